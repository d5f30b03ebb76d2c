"""The card room: baize under a lamp, a wooden rail, a papered wall and the furniture."""

import numpy as np

from ..ega import WIDTH, Box, Canvas, Colour, Dither, Ink, Pictures, widgets
from ..ega.canvas import shaded
from ..ega.palette import CLEAR, tiled

WALL = Box(0, 0, WIDTH, 95)
FAR_RAIL = Box(0, 95, WIDTH, 22)
BAIZE = Box(0, 117, WIDTH, 212)
NEAR_RAIL = Box(0, 329, WIDTH, 22)
LAMP_WIDTH = 64

_PICTURES = Pictures.load(__package__, "room")


def _paper(canvas: Canvas, box: Box, tile: str) -> None:
    canvas.blit(Canvas.of(tiled(_PICTURES[tile].pixels, box.width, box.height)), box.x, box.y)


def baize(canvas: Canvas, box: Box) -> None:
    """Green cloth, brightest in the middle."""
    down, across = np.ogrid[-1 : 1 : box.height * 1j, -1 : 1 : box.width * 1j]
    light = (0.8 - 0.62 * np.hypot(across, down * 0.85)).clip(0, 0.5)
    canvas.blit(shaded(np.round(light * 8) / 8, [Colour.PINE, Colour.GREEN]), box.x, box.y)


def rail(canvas: Canvas, box: Box) -> None:
    """A length of polished wood."""
    _paper(canvas, box, "grain")
    lines: list[tuple[int, Ink]] = [
        (box.y, Colour.BLACK),
        (box.y + 1, Colour.TAN),
        (box.y + 2, Dither(Colour.BROWN, Colour.TAN)),
        (box.bottom - 3, Dither(Colour.BROWN, Colour.MAROON)),
        (box.bottom - 2, Colour.MAROON),
        (box.bottom - 1, Colour.BLACK),
    ]
    for y, ink in lines:
        canvas.fill(Box(box.x, y, box.width, 1), ink)


def wall(canvas: Canvas, box: Box) -> None:
    """Flock wallpaper that fades into the dark overhead."""
    _paper(canvas, box, "flock")
    canvas.gradient(Box(box.x, box.y, box.width, box.height // 3), [Colour.BLACK, CLEAR])


def lamp(canvas: Canvas, x: int, y: int) -> None:
    canvas.blit(_PICTURES["lamp"], x, y)


def dish(canvas: Canvas, x: int, y: int) -> None:
    """For the pot, centred on x, y."""
    canvas.blit(_PICTURES["dish"], x - 56, y - 21)


def chair(canvas: Canvas, sitter: Canvas | None, x: int, rail_top: int) -> None:
    """Centred on x, behind a rail, with the portrait of whoever is in it."""
    canvas.blit(_PICTURES["chair"], x - 46, rail_top - 51)
    if sitter:
        canvas.blit(sitter, x - 56, rail_top - 95)


def cleaned_out(canvas: Canvas, x: int) -> None:
    """The notice on an empty chair."""
    widgets.tag(canvas, "Cleaned out", x, 72, Colour.MAROON, Colour.TAN)


def name_plate(canvas: Canvas, box: Box, name: str, *, lit: bool = False) -> None:
    widgets.plate(canvas, box, Colour.YELLOW if lit else Colour.MAROON)
    canvas.text(name, box.centre[0], box.y + 2, Colour.BLACK if lit else Colour.TAN, align="centre")
