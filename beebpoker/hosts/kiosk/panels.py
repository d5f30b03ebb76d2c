"""The attract loop's panels: a title, a picture and a few lines of the operator's text."""

from msgspec import Struct

from beebpoker.core.schema import must_be, one_of
from beebpoker.games.registry import GAMES
from beebpoker.hosts.kiosk.hand_rankings import draw_ladder
from beebpoker.hosts.kiosk.lettering import in_the_font
from beebpoker.screens.menu import art
from pyknock.ega import LINE_HEIGHT, Box, Canvas, Colour, text_width, widgets, wrap

BOARD = Box(0, 0, 608, 332)
_MARGIN = 20
_TEXT_TOPS = {"none": 44, "ranks": 306}
_UNDER_A_PICTURE = 152
_LONGEST_TEXT = 8000  # more than can fit, so there is no need to set it


class Panel(Struct, forbid_unknown_fields=True):
    """What is made has been put into the font's characters, and fits the screen."""

    title: str = ""
    text: str = ""
    picture: str = "none"

    def __post_init__(self) -> None:
        pictures = ("micro", "pc", *GAMES, "ranks", "none")
        if (picture := self.picture.strip().lower()) not in pictures:
            raise ValueError(f"picture {must_be(one_of(pictures), self.picture)}")
        self.picture = picture
        self.title = " ".join(in_the_font(self.title, "title").split())
        if 2 * text_width(self.title) > BOARD.width - 2 * _MARGIN:
            raise ValueError("title is too long for one line")
        self.text = in_the_font(self.text, "text").strip()
        if len(self.text) > _LONGEST_TEXT or not _set(self.text, _text_box(picture))[0]:
            raise ValueError("text is too long for the screen; share it between two panels")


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
    is_a_game = panel.picture in GAMES
    widgets.panel(canvas, BOARD, Colour.PINE if is_a_game else Colour.NAVY)
    middle = BOARD.centre[0]
    canvas.text(panel.title, middle, 9, Colour.YELLOW, align="centre", shadow=Colour.BLACK, scale=2)
    if panel.picture == "ranks":
        draw_ladder(canvas, Box(52, 42, BOARD.width - 100, 261), scale=2)
    elif is_a_game:
        picture = art.emblem(GAMES[panel.picture])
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
