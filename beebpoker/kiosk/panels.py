"""The attract loop's panels: a title, a picture and a few lines of the operator's text."""

import unicodedata
from typing import NamedTuple

from beebpoker.menu import art
from pokerref.cards import parse_cards
from pokerref.ranking import category_of, strength
from pyknock.art import cards
from pyknock.ega import LINE_HEIGHT, Box, Canvas, Colour, text_width, widgets, wrap
from pyknock.ega.font import glyphs

PICTURES = ("micro", "pc", "draw", "stud", "knock", "ranks", "none")
BOARD = Box(0, 0, 608, 332)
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
_MARGIN = 20
_TEXT_TOPS = {"none": 44, "ranks": 306}
_UNDER_A_PICTURE = 152
_PLAINER = str.maketrans(
    dict.fromkeys("\u2018\u2019", "'")
    | dict.fromkeys("\u201c\u201d\u201e\u00ab\u00bb", '"')
    | dict.fromkeys("\u2010\u2011\u2013\u2014", "-")
    | {
        "\u00df": "ss",
        "\u00e6": "ae",
        "\u0153": "oe",
        "\u00f8": "o",
        "\u00a9": "(c)",
        "\u00d7": "x",
    }
)


class Panel(NamedTuple):
    title: str
    text: str
    picture: str


def fitting_title(title: str) -> str:
    title = " ".join(_in_the_font(title).split())
    if 2 * text_width(title) > BOARD.width - 2 * _MARGIN:
        raise ValueError("is too long for one line")
    return title


def fitting_text(text: str, picture: str) -> str:
    text = _in_the_font(text).strip()
    if not _set(text, _text_box(picture))[0]:
        raise ValueError("is too long for the screen; share it between two panels")
    return text


def _in_the_font(text: str) -> str:
    """A word processor's marks are made plain, and accents are dropped."""
    letters = unicodedata.normalize("NFKD", text.translate(_PLAINER))
    plain = "".join(letter for letter in letters if not unicodedata.combining(letter))
    for letter in plain:
        if letter not in glyphs() and not letter.isspace():
            name = unicodedata.name(letter, f"U+{ord(letter):04X}").lower()
            raise ValueError(f"has a character that the font lacks ({name})")
    return plain


def _text_box(picture: str) -> Box:
    top = _TEXT_TOPS.get(picture, _UNDER_A_PICTURE)
    return Box(_MARGIN, top, BOARD.width - 2 * _MARGIN, BOARD.height - 8 - top)


def _set(text: str, box: Box) -> tuple[int, list[str]]:
    """The largest scale at which the text fits, or 0, and its lines."""
    for scale in 2, 1:
        lines = wrap(text, box.width // scale)
        if len(lines) * LINE_HEIGHT * scale <= box.height:
            return scale, lines
    return 0, []


def draw_ladder(canvas: Canvas, box: Box, scale: int) -> None:
    """The nine kinds of hand, each with an example."""
    for row, example in enumerate(LADDER):
        hand, y = parse_cards(example), box.y + row * box.height // len(LADDER)
        canvas.text(category_of(strength(hand)).label, box.x, y, scale=scale)
        for place, card in enumerate(hand):
            token = cards.token(card)
            token = token.resized(token.width * scale, token.height * scale)
            canvas.blit(token, box.right - (len(hand) - place) * (token.width + 2 * scale), y)


def board(panel: Panel) -> Canvas:
    canvas = Canvas(BOARD.width, BOARD.height)
    is_a_game = panel.picture in ("draw", "stud", "knock")
    widgets.panel(canvas, BOARD, Colour.PINE if is_a_game else Colour.NAVY)
    middle = BOARD.centre[0]
    canvas.text(panel.title, middle, 9, Colour.YELLOW, align="centre", shadow=Colour.BLACK, scale=2)
    if panel.picture == "ranks":
        draw_ladder(canvas, Box(52, 42, BOARD.width - 100, 261), scale=2)
    elif is_a_game:
        picture = art.emblem(panel.picture)
        frame = Box(middle - picture.width // 2, 55, picture.width, picture.height)
        widgets.panel(canvas, frame.inset(-4, -3))
        canvas.blit(picture, frame.x, frame.y)
    elif panel.picture != "none":
        picture = art.PICTURES[panel.picture]
        canvas.blit(
            picture.resized(2 * picture.width, 2 * picture.height), middle - picture.width, 43
        )
    box = _text_box(panel.picture)
    scale, lines = _set(panel.text, box)
    top = box.y + (box.height - len(lines) * LINE_HEIGHT * scale) // 2
    for row, line in enumerate(lines):
        y = top + row * LINE_HEIGHT * scale
        canvas.text(line, middle, y, align="centre", shadow=Colour.BLACK, scale=scale)
    return canvas
