"""Enlarges a frame so that its pixels stay crisp and all look the same size."""

from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from beebpoker.core.scene import Frame

Pixels = NDArray[np.uint32]
Numbers = NDArray[np.integer[Any]]

# A whole multiple is sharpest, and worth this much of the picture's height.
WHOLE_MULTIPLE_COST = 0.1
SHORT_RUN = 2


def fit(window: tuple[int, int], aspect: float, rows: int) -> tuple[int, int, int, int]:
    """The left, top, width and height of the largest picture that suits the window."""
    window_width, window_height = window
    height = max(1, min(window_height, int(window_width / aspect + 0.5)))
    if height % rows <= height * WHOLE_MULTIPLE_COST and height >= rows:
        height -= height % rows
    width = max(1, min(window_width, round(height * aspect)))
    return (window_width - width) // 2, (window_height - height) // 2, width, height


def changed_rows(frame: Frame, before: Frame | None, height: int) -> range:
    """In a picture of that height, those from the first change to the last."""
    pixels, palette = frame
    if not (before and before[0].shape == pixels.shape and np.array_equal(before[1], palette)):
        return range(height)
    upper, lower = _samples(len(pixels), height)
    changed = (before[0] != pixels).any(axis=1)
    stale = np.flatnonzero(changed[upper] | changed[lower])
    return range(stale[0], stale[-1] + 1) if stale.size else range(0)


def scale(frame: Frame, out: Pixels, top: int, height: int) -> None:
    """Fill `out`, as 0x00RRGGBB, with the rows from `top` of the frame enlarged to `height`."""
    pixels, palette = frame
    (rows, columns), width = pixels.shape, out.shape[1]
    upper, lower = (each[top : top + len(out)] for each in _samples(rows, height))
    first = upper[0]
    pixels, upper, lower = pixels[first : lower[-1] + 1], upper - first, lower - first
    # Each of the frame's rows is widened once, and then repeated or blended with the next.
    if width % columns:
        left, right = (pixels.T.take(each, 0) for each in _samples(columns, width))
        wide = _runs(_blends(left, right, len(palette)).T.copy(), palette.tobytes(), 1)
    else:
        wide = _runs(_blends(pixels, pixels, len(palette)), palette.tobytes(), width // columns)
    wide.take(upper, 0, out, mode="clip")
    if (mixed := np.flatnonzero(upper != lower)).size:
        out[mixed] = _average(wide[upper[mixed]], wide[lower[mixed]])


def _blends(first: Numbers, second: Numbers, colours: int) -> Numbers:
    """One number for each two colours."""
    return np.asarray(first * np.min_scalar_type(colours * colours - 1).type(colours) + second)


def _runs(blends: Numbers, palette: bytes, length: int) -> Pixels:
    """Each blend as a run of pixels. A look-up costs more than a short run, so those go in twos."""
    in_twos = length <= SHORT_RUN and blends.itemsize == 1 and blends.shape[1] % 2 == 0
    keys = np.ascontiguousarray(blends).view(np.uint16) if in_twos else blends
    return _table(palette, length, in_twos).take(keys, 0, mode="clip").reshape(len(blends), -1)


@lru_cache(maxsize=4)
def _table(palette: bytes, length: int, in_twos: bool) -> Pixels:
    """The run for each blend of two colours or, in twos, for each sixteen-bit pair of blends."""
    guns = np.frombuffer(palette, np.uint8).reshape(-1, 3)
    colours = guns.astype(np.uint32) @ np.array([1 << 16, 1 << 8, 1], np.uint32)
    runs = _average(colours[:, None], colours).reshape(-1, 1).repeat(length, axis=1)
    if not in_twos:
        return runs
    pairs = np.arange(1 << 16, dtype=np.uint16).view(np.uint8).reshape(-1, 2)
    return runs.take(pairs, 0, mode="clip").reshape(len(pairs), -1)


def _average(first: Pixels, second: Pixels) -> Pixels:
    return np.asarray((first & second) + (((first ^ second) & 0xFEFEFE) >> 1))


@lru_cache(maxsize=8)
def _samples(size: int, new_size: int) -> tuple[Numbers, Numbers]:
    """The old pixels under each new one's two halves. Where they differ it shows their average."""
    quarters = 4 * np.arange(new_size)
    first, second = ((quarters + offset) * size // (4 * new_size) for offset in (1, 3))
    return first, second
