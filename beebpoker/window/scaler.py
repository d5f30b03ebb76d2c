"""Enlarges a frame so that its pixels stay crisp and all look the same size."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from beebpoker.scene import Frame

Pixels = NDArray[np.uint32]

# A whole multiple is sharpest, and worth this much of the picture's height.
WHOLE_MULTIPLE_COST = 0.1


def fit(window: tuple[int, int], aspect: float, rows: int) -> tuple[int, int, int, int]:
    """The left, top, width and height of the largest picture that suits the window."""
    window_width, window_height = window
    height = max(1, min(window_height, int(window_width / aspect + 0.5)))
    if height % rows <= height * WHOLE_MULTIPLE_COST and height >= rows:
        height -= height % rows
    width = max(1, min(window_width, round(height * aspect)))
    return (window_width - width) // 2, (window_height - height) // 2, width, height


def scale(frame: Frame, out: Pixels) -> None:
    """Fill `out` with the frame, as 0x00RRGGBB."""
    pixels, palette = frame
    colours = palette.astype(np.uint32) @ np.array([1 << 16, 1 << 8, 1], np.uint32)
    rows, columns = pixels.shape
    width = out.shape[1]
    if width % columns == 0:
        runs = colours[:, None].repeat(width // columns, axis=1)
        wide = runs.take(pixels, axis=0, mode="clip").reshape(rows, width)
    else:
        wide = np.empty((rows, width), np.uint32)
        _stretch(colours.take(pixels, mode="clip"), 1, wide)
    _stretch(wide, 0, out)


def _stretch(source: Pixels, axis: int, out: Pixels) -> None:
    picks, straddled = _samples(source.shape[axis], out.shape[axis])
    if straddled.size:
        first, second = (source.take(side, axis) for side in straddled)
        average = first & second
        first ^= second
        first &= 0xFEFEFE
        first >>= 1
        average += first
        source = np.concatenate((source, average), axis)
    source.take(picks, axis, out, mode="clip")


@lru_cache(maxsize=8)
def _samples(size: int, new_size: int) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """Which old pixel each new one shows. One that straddles two shows their average.

    The averages are numbered from `size` on, and the second array holds their pairs.
    """
    quarters = 4 * np.arange(new_size)
    first, second = ((quarters + offset) * size // (4 * new_size) for offset in (1, 3))
    straddles = first != second
    pairs = np.stack((first[straddles], second[straddles]))
    first[straddles] = size + np.arange(pairs.shape[1])
    return first, pairs
