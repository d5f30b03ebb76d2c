"""The attract loop's panels: a title, a picture and a few lines of the operator's text."""

from typing import NamedTuple

from beebpoker.hosts.kiosk.hand_rankings import draw_ladder
from beebpoker.hosts.kiosk.lettering import in_the_font
from beebpoker.screens.menu import art
from beebpoker.screens.menu.entries import GAMES
from pyknock.ega import LINE_HEIGHT, Box, Canvas, Colour, text_width, widgets, wrap

_GAME_PICTURES = [game.name for game in GAMES]
PICTURES = ("micro", "pc", *_GAME_PICTURES, "ranks", "none")
BOARD = Box(0, 0, 608, 332)
_MARGIN = 20
_TEXT_TOPS = {"none": 44, "ranks": 306}
_UNDER_A_PICTURE = 152


class Panel(NamedTuple):
    title: str
    text: str
    picture: str


def fitting_title(title: str) -> str:
    title = " ".join(in_the_font(title).split())
    if 2 * text_width(title) > BOARD.width - 2 * _MARGIN:
        raise ValueError("is too long for one line")
    return title


def fitting_text(text: str, picture: str) -> str:
    text = in_the_font(text).strip()
    if not _set(text, _text_box(picture))[0]:
        raise ValueError("is too long for the screen; share it between two panels")
    return text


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


def board(panel: Panel) -> Canvas:
    canvas = Canvas(BOARD.width, BOARD.height)
    is_a_game = panel.picture in _GAME_PICTURES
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
