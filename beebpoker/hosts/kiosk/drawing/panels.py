"""A title, a picture and some paragraphs, on a board."""

import math
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from beebpoker.games.registry import GAMES
from beebpoker.hosts.kiosk.drawing import type as typeset
from beebpoker.hosts.kiosk.drawing.boxes import centred, cut_bottom, cut_side, cut_top, grid
from beebpoker.hosts.kiosk.drawing.sheet import Sheet, Words
from beebpoker.hosts.kiosk.panels import RANKS, Panel, Picture
from beebpoker.hosts.kiosk.photos import Photo
from beebpoker.screens.menu import art
from pokerref.cards import Cards, parse_cards
from pokerref.phrases import joined
from pokerref.ranking import category_of, strength
from pyknock.art import cards
from pyknock.ega import Box, Canvas, Colour

LADDER = (
    "Th 9h 8h 7h 6h",
    "Qc Qd Qh Qs 3c",
    "8c 8d 8s Kh Ks",
    "Ac Jc 9c 4c 2c",
    "Qd Js Th 9c 8d",
    "5c 5d 5h As 7c",
    "Kc Kd 9h 9s 4d",
    "Jh Js Ad 8c 3h",
    "Ks Td 7c 4h 2s",
)


class Article(NamedTuple):
    title: str
    paragraphs: Sequence[str] = ()
    picture: Picture = Picture()
    steps: bool = False  # to be read from the left, one by one

    @classmethod
    def of(cls, panel: Panel) -> "Article":
        """Whatever the operator says of a game, its panel says whose the original was."""
        credit = GAMES[panel.picture.name].credit if panel.picture.name in GAMES else ""
        return cls(panel.title, [*filter(None, (panel.text, credit))], panel.picture)


@cache
def _hand(example: str) -> Canvas:
    tokens = [cards.token(card) for card in parse_cards(example)]
    canvas = Canvas(len(tokens) * (tokens[0].width + 2) - 2, tokens[0].height)
    for place, token in enumerate(tokens):
        canvas.blit(token, place * (token.width + 2), 0)
    return canvas


@lru_cache(maxsize=1)
def row_of_cards(hand: Cards) -> Canvas:
    canvas = Canvas(len(hand) * (cards.CARD_WIDTH + 2), cards.CARD_HEIGHT)
    for place, card in enumerate(hand):
        canvas.blit(cards.face(card), place * (cards.CARD_WIDTH + 2), 0)
    return canvas


def source_of(picture: Picture) -> Canvas | Photo:
    if picture.name in GAMES:
        return art.emblem(GAMES[picture.name])
    return picture.photo or (
        _hand(LADDER[0]) if picture.name == RANKS else art.PICTURES[picture.name]
    )


def draw_article(sheet: Sheet, box: Box, article: Article, part: int | None = None) -> int:
    """Shrunk until it all fits, or else just that `part` of it. Returns how many parts it has."""
    face = Colour.PINE if article.picture.name in GAMES else Colour.NAVY
    room = sheet.board(box, face).inset(2 * sheet.gap, sheet.gap)
    if article.title:
        height = min(sheet.height_of(article.title, room.width, sheet.heading), 3 * sheet.line)
        title, room = cut_top(room, height, 2 * sheet.gap)
        sheet.text(article.title, title, sheet.heading, Colour.YELLOW)
    text = "\n\n".join(map(sheet.look.language, article.paragraphs))
    if article.picture.name == RANKS:
        words, ladder = cut_bottom(
            room, min(sheet.height_of(text, room.width), room.height // 3), sheet.gap
        )
        _draw_ladder(sheet, ladder)
        room = words
    elif article.picture:
        room = _draw_picture(sheet, room, article.picture, text, shrinking=part is None)
    if not text:
        return 1
    if part is None or sheet.height_of(text, room.width, sheet.heading) < room.height:
        size = sheet.body if article.picture.name == RANKS else sheet.heading
        if article.steps:
            room = centred(
                room, min(room.width, typeset.widest(text, room.width, size)), room.height
            )
        sheet.text(text, room, size, left=article.steps)
        sheet.words[-1] = sheet.words[-1]._replace(source=joined(" ", article.paragraphs))
        return 1
    return _draw_part(sheet, room, article, part)


def _draw_picture(sheet: Sheet, room: Box, picture: Picture, text: str, *, shrinking: bool) -> Box:
    """Beside the text or above it. Returns the room that is left."""
    source, gap = source_of(picture), 3 * sheet.gap
    if not text:
        sheet.picture(source, room)
        return room
    tall = isinstance(source, Photo) and source.size[0] < 1.5 * source.size[1]
    if room.width > 1.8 * room.height or (tall and room.width > room.height):
        place, rest = cut_side(room, room.width * 2 // 5, gap, left=True)
    else:
        spare = room.height - gap - sheet.height_of(text, room.width)
        most = room.height * (3 if isinstance(source, Photo) else 2) // 5
        place, rest = cut_top(room, min(most, max(spare, room.height // 4)), gap)
    if shrinking and not typeset.fitted(text, rest.width, rest.height, typeset.SMALLEST).fits:
        return room
    sheet.picture(source, place)
    return rest


def _draw_part(sheet: Sheet, room: Box, article: Article, part: int) -> int:
    """A paragraph is split only if it is longer than a page."""
    half = sheet.line // 2
    pages: list[list[tuple[str, tuple[str, ...]]]] = [[]]
    used = 0
    for paragraph in article.paragraphs:
        lines = typeset.wrapped(sheet.look.language(paragraph), room.width, sheet.body)
        most = math.ceil(len(lines) / math.ceil(len(lines) / max(1, room.height // sheet.line)))
        for start in range(0, len(lines), most):
            piece = lines[start : start + most]
            if pages[-1] and used + len(piece) * sheet.line > room.height:
                pages.append([])
                used = 0
            pages[-1].append((paragraph, piece))
            used += len(piece) * sheet.line + half
    page = pages[min(part, len(pages) - 1)]
    height = sum(len(piece) * sheet.line + half for _, piece in page) - half
    widest = max(typeset.width_of(line, sheet.body) for _, piece in page for line in piece)
    block = centred(room, widest, height)
    for paragraph, piece in page:
        sheet.lines(piece, block, sheet.body, Colour.WHITE, left=article.steps)
        sheet.words.append(Words(paragraph, " ".join(piece), sheet.body, False, False))
        block = block.moved(0, len(piece) * sheet.line + half)
    return len(pages)


def _draw_ladder(sheet: Sheet, room: Box) -> None:
    room = centred(
        room,
        min(room.width, round(1.7 * room.height) + 4 * sheet.line),
        min(room.height, room.width),
    )
    for example, row in zip(LADDER, grid(room, 1, len(LADDER), sheet.gap), strict=True):
        hand, name = cut_side(row, row.width // 2, sheet.gap, left=False)
        label = category_of(strength(parse_cards(example))).label
        sheet.text(
            label, name.inset(0, -sheet.gap // 2), sheet.heading, left=True, least=sheet.small
        )
        sheet.picture(_hand(example), hand)
