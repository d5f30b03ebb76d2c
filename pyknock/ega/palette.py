"""Our sixteen of EGA's sixty-four colours, and the dithers that stand in for the rest."""

from enum import IntEnum
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray


class Colour(IntEnum):
    BLACK = 0
    NAVY = 1
    SKY = 2
    PINE = 3
    GREEN = 4
    MAROON = 5
    RED = 6
    SCARLET = 7
    BROWN = 8
    ROSE = 9
    TAN = 10
    PINK = 11
    YELLOW = 12
    SLATE = 13
    SILVER = 14
    WHITE = 15


CLEAR = 255
"""A sprite's transparent pixel. It never reaches the screen."""

# Red, green and blue at EGA's four levels, in the order of Colour.
_LEVELS = "000 002 123 010 020 100 200 300 210 211 321 322 331 111 222 333"
PALETTE = np.array([[0x55 * int(level) for level in rgb] for rgb in _LEVELS.split()], np.uint8)
PALETTE.flags.writeable = False


class Dither(NamedTuple):
    """`over` in so many sixteenths of the pixels, `under` in the rest. Either may be CLEAR."""

    under: int
    over: int
    sixteenths: int = 8


Ink = int | Dither

_BAYER = np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]], np.uint8)


def tiled(tile: NDArray[np.uint8], width: int, height: int) -> NDArray[np.uint8]:
    rows, columns = tile.shape
    return np.tile(tile, (height // rows + 1, width // columns + 1))[:height, :width]


def thresholds(width: int, height: int) -> NDArray[np.uint8]:
    """For each pixel, how many sixteenths a dither must exceed to colour it."""
    return tiled(_BAYER, width, height)


def spread(ink: Ink, width: int, height: int) -> NDArray[np.uint8]:
    """An area of this size covered in the ink."""
    if isinstance(ink, Dither):
        tile = np.where(ink.sixteenths > _BAYER, ink.over, ink.under).astype(np.uint8)
        return tiled(tile, width, height)
    return np.full((height, width), ink, np.uint8)


DARKER = np.arange(256, dtype=np.uint8)
"""What each colour becomes in shadow."""
for _shadow, _lit in {
    Colour.BLACK: (Colour.NAVY, Colour.PINE, Colour.MAROON, Colour.SLATE),
    Colour.NAVY: (Colour.SKY,),
    Colour.PINE: (Colour.GREEN,),
    Colour.MAROON: (Colour.RED, Colour.BROWN, Colour.ROSE),
    Colour.RED: (Colour.SCARLET,),
    Colour.BROWN: (Colour.TAN,),
    Colour.ROSE: (Colour.PINK,),
    Colour.TAN: (Colour.YELLOW,),
    Colour.SLATE: (Colour.SILVER,),
    Colour.SILVER: (Colour.WHITE,),
}.items():
    DARKER[list(_lit)] = _shadow
