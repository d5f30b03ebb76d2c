"""The EGA font at many sizes. A size is in halves: at 2, each of the font's dots is one pixel.

No size is under that, since a letter that loses a column becomes another: "may" reads "nay".
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pyknock.ega import LINE_HEIGHT, text_width, wrap
from pyknock.ega.font import text_mask

SMALLEST = 2
_NARROWING = 0.75  # EGA's pixels were taller than they were wide


class Setting(NamedTuple):
    size: int
    lines: Sequence[str]
    fits: bool

    @property
    def height(self) -> int:
        return len(self.lines) * line_height(self.size)


def _across(size: int) -> int:
    return max(SMALLEST, round(size * _NARROWING))


def line_height(size: int) -> int:
    return (LINE_HEIGHT + 1) * size // 2


def width_of(line: str, size: int, *, fixed: bool = False) -> int:
    dots = text_mask(line, fixed).shape[1] if fixed else text_width(line)
    return (dots * _across(size) + 1) // 2


@lru_cache(maxsize=256)
def wrapped(text: str, width: int, size: int) -> tuple[str, ...]:
    return tuple(wrap(text, max(1, 2 * width // _across(size))))


def widest(text: str, width: int, size: int) -> int:
    """The least width that leaves its lines as they are."""
    return max(width_of(line, size) for line in wrapped(text, width, size)) + size


def fitted(text: str, width: int, height: int, size: int) -> Setting:
    """As large as will fit with no word cut. What fits in no size loses its end."""
    longest = max(text.split(), key=text_width, default="")
    for smaller in range(size, SMALLEST - 1, -1):
        setting = Setting(smaller, wrapped(text, width, smaller), True)
        if setting.height <= height + smaller and width_of(longest, smaller) <= width:
            return setting
    lines = list(wrapped(text, width, SMALLEST))
    if len(lines) > (room := max(1, (height + SMALLEST) // line_height(SMALLEST))):
        lines[room - 1 :] = [lines[room - 1][:-1] + "…"]
    return Setting(SMALLEST, lines, False)


def coverage(line: str, size: int, *, fixed: bool = False) -> NDArray[np.uint8]:
    """How much of each pixel is ink, from 0 to 255."""
    dots = text_mask(line, fixed).view(np.uint8)
    halves = np.pad(dots.repeat(_across(size), axis=1), ((0, 0), (0, 1)))
    columns = (halves[:, :-1:2] + halves[:, 1::2]).repeat(size, axis=0)
    levels: NDArray[np.uint8] = _QUARTERS.take(columns[::2] + columns[1::2])
    return levels


_QUARTERS = np.array([0, 70, 140, 200, 255], np.uint8)
