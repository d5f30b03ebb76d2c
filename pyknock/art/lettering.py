"""The gilded capitals of the titles."""

import numpy as np

from ..ega import Canvas, Colour, Pictures
from ..ega.canvas import shaded

_PICTURES = Pictures.load(__package__, "lettering")
_GOLD = [Colour.WHITE, Colour.YELLOW, Colour.YELLOW, Colour.TAN, Colour.BROWN]
_ARCH = 14


def lettering(words: str) -> Canvas:
    """Gilded letters along an arch, cut deep."""
    gap = np.zeros((_PICTURES["K"].height, 16), np.bool_)
    mask = np.hstack(
        [
            gap if letter == " " else np.pad(_PICTURES[letter].mask, ((0, 0), (0, 1)))
            for letter in words
        ]
    )
    height, width = mask.shape
    flat = Canvas(width, height + _ARCH)
    gilt = shaded(np.linspace(0, 1, height)[:, None].repeat(width, axis=1), _GOLD)
    flat.pixels[:height][mask] = gilt.pixels[mask]
    for x, drop in enumerate(np.linspace(-1, 1, width) ** 2 * _ARCH):
        flat.pixels[:, x] = np.roll(flat.pixels[:, x], round(drop))

    sign = Canvas(width + 12, flat.height + 10)
    for ink, reach, depth in (Colour.BLACK, 2, 6), (Colour.RED, 1, 5), (Colour.BLACK, 1, 1):
        for step in range(depth):
            for across, down in (-reach, 0), (reach, 0), (0, -1), (0, 1):
                sign.stencil(flat.mask, 2 + step + across, 2 + step + down, ink)
    sign.blit(flat, 2, 2)
    return sign
