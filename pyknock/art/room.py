"""The card room: baize under a lamp, a wooden rail and a papered wall."""

import numpy as np

from ..ega import Box, Canvas, Colour, Dither, Ink, Pictures
from ..ega.canvas import shaded
from ..ega.palette import CLEAR, tiled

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
