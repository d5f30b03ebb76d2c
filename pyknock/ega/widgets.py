"""Panels, buttons and speech bubbles, so that every screen has the same finish."""

import re
from functools import lru_cache

import numpy as np

from .canvas import Box, Canvas
from .font import LINE_HEIGHT, Mask, text_width, wrap
from .palette import Colour, Ink
from .shapes import edge, rounded


def plate(canvas: Canvas, box: Box, ink: Ink, border: Ink = Colour.BLACK) -> None:
    """A flat shape with round corners and a thin border."""
    shape, rim = _plate_masks(box.width, box.height)
    canvas.stencil(shape, box.x, box.y, ink)
    canvas.stencil(rim, box.x, box.y, border)


@lru_cache(maxsize=128)
def _plate_masks(width: int, height: int) -> tuple[Mask, Mask]:
    shape = rounded(width, height)
    return shape, edge(np.pad(shape, 1))[1:-1, 1:-1]


def bevel(canvas: Canvas, box: Box, face: Ink, light: Ink, dark: Ink) -> None:
    """A slab lit from the top left. Swap `light` and `dark` to sink it."""
    canvas.fill(box, dark)
    canvas.fill(Box(box.x, box.y, box.width - 1, box.height - 1), light)
    canvas.fill(box.inset(1, 1), face)


def panel(canvas: Canvas, box: Box, face: Ink = Colour.BLACK, title: str = "") -> None:
    """A brass-framed board that casts a shadow, with its title on a plaque over the top edge."""
    canvas.shadow(rounded(box.width, box.height), box.x + 4, box.y + 2)
    plate(canvas, box, Colour.BLACK)
    bevel(canvas, box.inset(1, 1), Colour.TAN, Colour.YELLOW, Colour.BROWN)
    bevel(canvas, box.inset(3, 2), face, Colour.BROWN, Colour.YELLOW)
    if title:
        width = text_width(title) + 24
        plaque = Box(box.centre[0] - width // 2, box.y - 7, width, 18)
        plate(canvas, plaque, Colour.BLACK)
        bevel(canvas, plaque.inset(1, 1), Colour.TAN, Colour.YELLOW, Colour.BROWN)
        canvas.text(title, box.centre[0], plaque.y + 2, Colour.MAROON, align="centre")


def button(canvas: Canvas, box: Box, label: str, key: str = "", *, lit: bool = False) -> None:
    """A push button. `key` names the key that does the same, and is written first, in red."""
    plate(canvas, box, Colour.BLACK)
    face, dark = (Colour.YELLOW, Colour.BROWN) if lit else (Colour.SILVER, Colour.SLATE)
    bevel(canvas, box.inset(1, 1), face, Colour.WHITE, dark)
    lead = f"{key} " if key and label else key
    x = box.centre[0] - text_width(lead + label) // 2
    y = box.y + (box.height - LINE_HEIGHT + 1) // 2
    canvas.text(label, canvas.text(lead, x, y, Colour.RED), y, Colour.BLACK)


def paragraph(canvas: Canvas, text: str, box: Box, ink: Ink = Colour.WHITE) -> None:
    """Text wrapped to the box and centred in it both ways."""
    lines = wrap(text, box.width)
    top = box.y + (box.height - len(lines) * LINE_HEIGHT + 1) // 2
    for row, line in enumerate(lines):
        canvas.text(line, box.centre[0], top + row * LINE_HEIGHT, ink, align="centre")


def accented(canvas: Canvas, text: str, x: int, y: int, ink: Ink, accent: Ink) -> int:
    """One line in which *starred* words take the accent colour. Returns where it ends."""
    for index, part in enumerate(re.split(r"\*(.+?)\*", text)):
        x = canvas.text(part, x, y, accent if index % 2 else ink)
    return x


def centred(canvas: Canvas, text: str, x: int, y: int) -> None:
    """One white line centred on x, with its *starred* words in yellow."""
    left = x - text_width(text.replace("*", "")) // 2
    accented(canvas, text, left, y, Colour.WHITE, Colour.YELLOW)


def bubble(canvas: Canvas, text: str, room: Box) -> None:
    """Speech from someone below and to the left of `room`, as small as the words allow."""
    lines = wrap(text, room.width - 8)
    width, height = max(map(text_width, lines)) + 9, len(lines) * LINE_HEIGHT + 4
    box = Box(room.x, room.bottom - height, width, height)
    canvas.shadow(rounded(width, height), box.x + 3, box.y + 2)
    plate(canvas, box, Colour.WHITE)
    for row in range(6):
        tail = Box(box.x + 4 - 2 * row, box.bottom - 1 + row, 13 - 2 * row, 1)
        canvas.fill(tail.inset(-2, 0), Colour.BLACK)
        if row < 5:
            canvas.fill(tail.inset(1, 0), Colour.WHITE)
    paragraph(canvas, "\n".join(lines), box, Colour.BLACK)


def tag(canvas: Canvas, text: str, x: int, y: int, ink: Colour, face: Colour) -> None:
    """A few words on a plate that fits them, centred on x."""
    width = text_width(text) + 9
    plate(canvas, Box(x - width // 2, y, width, 16), face)
    canvas.text(text, x + 1, y + 1, ink, align="centre")


def sign(canvas: Canvas, title: str, text: str, x: int, y: int) -> None:
    """Big news, centred on x, y."""
    reach = text_width(text) + 22
    panel(canvas, Box(x - reach, y - 20, 2 * reach, 42), Colour.RED, title)
    canvas.text(text, x, y - 9, Colour.YELLOW, align="centre", shadow=Colour.BLACK, scale=2)
