"""What each of the panel's pages says, as strips of picture to be stacked and scrolled."""

import re
from collections.abc import Iterable, Iterator

from beebpoker.core.log import LogLine, Tone
from beebpoker.core.results import Results
from beebpoker.core.scorecard import Scorecard
from beebpoker.screens.ending import draw_standings
from beebpoker.screens.hand_rankings import LADDER
from beebpoker.screens.money_graph import draw_money_graph
from pokerref.cards import DECK, Card, card_name, parse_cards
from pokerref.ranking import category_of, strength
from pyknock.art import cards
from pyknock.art.chips import SEAT_COLOURS
from pyknock.ega import LINE_HEIGHT, Box, Canvas, Colour, text_width, wrap

WIDTH = 194
_INDENT = 7
_TOKEN_PITCH = 27
_SPACE = text_width(" ")
_INKS = {
    Tone.PLAIN: Colour.WHITE,
    Tone.QUIET: Colour.SILVER,
    Tone.STRONG: Colour.YELLOW,
    Tone.RESULT: Colour.YELLOW,
}
_CARDS = {card_name(card): card for card in DECK}
_CARD = re.compile("|".join(_CARDS))
# A run of cards stays together.
_WORD = re.compile(f"(?:the )?(?:(?:{_CARD.pattern})(?:, )?)+|\\S+")


def _row(height: int = LINE_HEIGHT) -> Canvas:
    return Canvas(WIDTH, height)


def heading(text: str) -> Canvas:
    row = _row(LINE_HEIGHT + 3)
    end = row.text(text, 0, 3, Colour.TAN)
    row.fill(Box(end + 4, 10, WIDTH, 1), Colour.BROWN)
    return row


def paragraphs(texts: Iterable[str], ink: Colour = Colour.WHITE) -> Iterator[Canvas]:
    for text in texts:
        lines = wrap(text, WIDTH)
        row = _row(len(lines) * LINE_HEIGHT + 5)
        for number, line in enumerate(lines):
            row.text(line, 0, 2 + number * LINE_HEIGHT, ink)
        yield row


def help_rows(title: str, rules: Iterable[str]) -> list[Canvas]:
    """The rankings are one row, so that they are always seen whole."""
    pitch, top = 2 * LINE_HEIGHT, heading("The hands, best first")
    ladder = _row(top.height + pitch * len(LADDER))
    ladder.blit(top, 0, 0)
    for place, example in enumerate(LADDER):
        hand, y = parse_cards(example), top.height + pitch * place
        ladder.text(f"{place + 1}  {category_of(strength(hand)).label}", 0, y)
        _draw_cards(ladder, hand, WIDTH - len(hand) * _TOKEN_PITCH, y + LINE_HEIGHT - 1)
    return [heading(title), *paragraphs(rules), ladder]


def log_rows(title: str, lines: Iterable[LogLine]) -> list[Canvas]:
    rows = [heading(title)]
    for line in lines:
        rows.append(heading(line.text) if line.tone is Tone.HEADING else _log_row(line))
    return rows


def score_rows(card: Scorecard | None, results: Results | None) -> list[Canvas]:
    rows = [heading(f"After {card.length()}" if card else "The score")]
    if card:
        table, graph = _row(len(card.names) * LINE_HEIGHT + 4), _row(84)
        draw_standings(table, Box(0, 2, WIDTH, LINE_HEIGHT), card)
        draw_money_graph(graph, Box(0, 0, WIDTH, graph.height), card)
        rows += [table, graph, *paragraphs(card.moments())]
    else:
        rows += paragraphs(["No hand has been dealt yet."], Colour.SILVER)
    for level, tally in sorted((results or {}).items()):
        rows += [
            heading(f"All time{level and ': '}{level.lower()}"),
            *paragraphs([tally.sentence()]),
        ]
    return rows


def _draw_cards(canvas: Canvas, hand: Iterable[Card], x: int, y: int) -> None:
    for place, card in enumerate(hand):
        canvas.blit(cards.token(card), x + place * _TOKEN_PITCH, y)


def _log_row(line: LogLine) -> Canvas:
    """With a picture in place of each card's name, and the seat's colour in the margin."""
    pitch = LINE_HEIGHT + bool(_CARD.search(line.text))
    placed, x, y = [], _INDENT, 0
    for word in _WORD.findall(line.text):
        hand = [_CARDS[name] for name in _CARD.findall(word)]
        width = len(hand) * _TOKEN_PITCH or text_width(word)
        if x + width > WIDTH and x > _INDENT:
            x, y = _INDENT, y + pitch
        placed.append((word, hand, x, y))
        x += width + _SPACE
    row = _row(y + pitch)
    if line.tone is Tone.RESULT:
        row.fill(Box(0, 0, WIDTH, row.height), Colour.PINE)
    if line.seat is not None:
        row.fill(Box(0, 2, 4, row.height - 4), SEAT_COLOURS[line.seat].face)
    for word, hand, x, y in placed:
        if hand:
            _draw_cards(row, hand, x, y)
        else:
            row.text(word, x, y, _INKS[line.tone])
    return row
