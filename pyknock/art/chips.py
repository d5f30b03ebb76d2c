"""Chips: single, stacked, heaped as a pot, and racked in a player's box."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from ..ega import Box, Canvas, Colour, Pictures
from ..ega.widgets import bevel, plate

CHIP_WIDTH, CHIP_HEIGHT = 27, 11
BOX_WIDTH, BOX_HEIGHT = 92, 20
_THICKNESS = 3

_PICTURES = Pictures.load(__package__, "chips")


class ChipColour(NamedTuple):
    face: Colour
    rim: Colour
    spots: Colour


BLUE = ChipColour(Colour.SKY, Colour.NAVY, Colour.WHITE)
RED = ChipColour(Colour.SCARLET, Colour.RED, Colour.WHITE)
YELLOW = ChipColour(Colour.YELLOW, Colour.BROWN, Colour.RED)
WHITE = ChipColour(Colour.WHITE, Colour.SLATE, Colour.NAVY)
GREEN = ChipColour(Colour.GREEN, Colour.PINE, Colour.WHITE)
PINK = ChipColour(Colour.PINK, Colour.ROSE, Colour.MAROON)
SEAT_COLOURS = (BLUE, RED, YELLOW, WHITE, GREEN, PINK)


@cache
def chip(colour: ChipColour) -> Canvas:
    return _PICTURES["chip"].recoloured(dict(zip(RED, colour, strict=True)))


def stack(canvas: Canvas, colours: Sequence[ChipColour], x: int, y: int) -> None:
    """Chips one on another, the lowest at x, y."""
    if colours:
        canvas.shadow(chip(RED).mask, x + 3, y + 1)
    for height, colour in enumerate(colours):
        canvas.blit(chip(colour), x + (0, 1, 0, -1)[height % 4], y - _THICKNESS * height)


def heap(canvas: Canvas, colours: Sequence[ChipColour], x: int, y: int) -> None:
    """A pot centred on x, y: loose chips at first, which grow into five stacks."""
    places = [(-15, -5), (16, -6), (-30, 5), (31, 4), (1, 8)]
    for index, (across, down) in enumerate(places):
        left, top = x + across - CHIP_WIDTH // 2, y + down - CHIP_HEIGHT // 2
        stack(canvas, colours[index :: len(places)], left, top)


def chip_box(
    canvas: Canvas, colour: ChipColour, label: str, fullness: float, x: int, y: int
) -> None:
    """A box in the player's colour: a roll of chips on edge, 0 to 1 full, and their number."""
    box = Box(x, y, BOX_WIDTH, BOX_HEIGHT)
    plate(canvas, box, Colour.BLACK)
    bevel(canvas, box.inset(1, 1), colour.face, Colour.WHITE, colour.rim)
    trough = Box(x + 4, y + 3, BOX_WIDTH - 10 - 7 * max(len(label), 3), BOX_HEIGHT - 6)
    canvas.fill(trough, Colour.BLACK)
    ink = Colour.WHITE if colour in (RED, GREEN) else Colour.BLACK
    canvas.text(label, (trough.right + box.right) // 2, y + 3, ink, align="centre")
    room = trough.width // 2 - 1
    count = min(room, max(round(fullness * room), fullness > 0))
    canvas.blit(_roll(colour, count), x + 5, y + 4)


@cache
def _roll(colour: ChipColour, count: int) -> Canvas:
    edgeways = _PICTURES["edgeways"].recoloured(dict(zip(RED, colour, strict=True)))
    return Canvas.of(np.tile(edgeways.pixels, count))
