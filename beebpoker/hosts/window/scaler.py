"""Enlarges a frame so that its pixels stay crisp and all look the same size."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from beebpoker.core.scene import Frame

Pixels = NDArray[np.uint32]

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


def scale(frame: Frame, out: Pixels, before: Frame | None = None) -> range:
    """Fill `out` with the frame, as 0x00RRGGBB, and say which of its rows were written.

    If it holds the frame `before`, only the rows from the first change to the last are.
    """
    pixels, palette = frame
    upper, lower = _samples(len(pixels), len(out))
    rows = range(len(out))
    if before and before[0].shape == pixels.shape and np.array_equal(before[1], palette):
        changed = (before[0] != pixels).any(axis=1)
        stale = np.flatnonzero(changed[upper] | changed[lower])
        if not stale.size:
            return range(0)
        rows = range(stale[0], stale[-1] + 1)
    band = slice(rows.start, rows.stop)
    upper, lower = upper[band], lower[band]

    # Each distinct row is made once, at the frame's own width, and then widened and repeated.
    fresh = np.diff(upper + lower, prepend=-1) > 0
    upper, lower = upper[fresh], lower[fresh]
    count = len(palette)
    kind = np.min_scalar_type(count * count - 1).type
    blends = pixels[upper] * kind(count) + pixels[lower]
    wide = _widen(blends, palette.tobytes(), out.shape[1])
    wide.take(fresh.cumsum() - 1, 0, out[band], mode="clip")
    return rows


def _widen(blends: NDArray[np.integer], palette: bytes, width: int) -> Pixels:
    columns = blends.shape[1]
    if width % columns == 0:
        return _runs(blends, palette, width // columns)
    narrow = _runs(blends, palette, 1)
    left, right = _samples(columns, width)
    straddles = left != right
    between = _average(narrow.take(left[straddles], 1), narrow.take(right[straddles], 1))
    picks = np.where(straddles, columns + straddles.cumsum() - 1, left)
    return np.concatenate((narrow, between), 1).take(picks, 1, mode="clip")


def _runs(blends: NDArray[np.integer], palette: bytes, length: int) -> Pixels:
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
def _samples(size: int, new_size: int) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """The old pixels under each new one's two halves. Where they differ it shows their average."""
    quarters = 4 * np.arange(new_size)
    first, second = ((quarters + offset) * size // (4 * new_size) for offset in (1, 3))
    return first, second
