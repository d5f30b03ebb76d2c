"""Paths turned into pixel masks, with no smoothing.

A path is written as in SVG, with absolute M, L, Q, C and Z, and two more commands:
`R x y width height` is a rectangle and `O x y across down` an oval with those radii.
"""

import re
from itertools import pairwise
from math import comb

import numpy as np
from numpy.typing import NDArray

from .font import Mask

Points = NDArray[np.float64]

_POINTS_IN_SEGMENT = {"M": 1, "L": 1, "Q": 2, "C": 3}
_ALONG = np.linspace(0, 1, 13)[1:, None]
_AROUND = np.linspace(0, 2 * np.pi, 65)
_CIRCLE = np.column_stack([np.cos(_AROUND), np.sin(_AROUND)])
_SQUARE = np.array([[0, 0], [1, 0], [1, 1], [0, 1], [0, 0]])


def _bezier(controls: Points) -> Points:
    order = len(controls) - 1
    powers = np.arange(order + 1)
    weights = [comb(order, power) for power in range(order + 1)]
    return np.asarray(weights * _ALONG**powers * (1 - _ALONG) ** (order - powers) @ controls)


def polylines(path: str) -> list[Points]:
    lines: list[list[Points]] = []
    for command, numbers in re.findall(r"([A-Z])([^A-Z]*)", path):
        points = np.array(numbers.replace(",", " ").split(), np.float64).reshape(-1, 2)
        if command in "RO":
            lines.append(list(points[0] + points[1] * (_SQUARE if command == "R" else _CIRCLE)))
        elif command == "Z":
            lines[-1].append(lines[-1][0])
        elif command == "M":
            lines.append(list(points))
        elif command == "L":
            lines[-1].extend(points)
        else:
            for segment in points.reshape(-1, _POINTS_IN_SEGMENT[command], 2):
                lines[-1].extend(_bezier(np.vstack([lines[-1][-1], segment])))
    return [np.array(line) for line in lines]


def filled(path: str, width: int, height: int) -> Mask:
    """The pixels whose centres are inside the path, by the even-odd rule."""
    crossings = np.zeros((height, width + 1), np.intp)
    centres = np.arange(height)[:, None] + 0.5
    for line in polylines(path):
        (x0, y0), (x1, y1) = line.T, np.roll(line, -1, axis=0).T
        rows, edges = np.nonzero((y0 <= centres) != (y1 <= centres))
        along = (rows + 0.5 - y0[edges]) / (y1 - y0)[edges]
        x = x0[edges] + along * (x1 - x0)[edges]
        np.add.at(crossings, (rows, _nearest(x).clip(0, width)), 1)
    return np.asarray(crossings.cumsum(axis=1)[:, :width] % 2, np.bool_)


def stroked(path: str, width: int, height: int) -> Mask:
    """A line one pixel thick along the path."""
    mask = np.zeros((height, width), np.bool_)
    for line in polylines(path):
        for x, y in _thinned(line):
            if 0 <= x < width and 0 <= y < height:
                mask[y, x] = True
    return mask


def _nearest(values: Points) -> NDArray[np.intp]:
    # The nudge settles exact halves alike on every processor, whatever its rounding errors.
    return np.floor(values + 0.500001).astype(np.intp)


def _thinned(line: Points) -> list[list[int]]:
    """The pixels along a polyline, less the corners that would make it look two thick."""
    dots: list[list[int]] = [_nearest(line[0]).tolist()]
    for start, end in pairwise(line):
        steps = int(np.abs(end - start).max() + 0.999) or 1
        along = np.arange(1, steps + 1)[:, None] / steps
        for x, y in _nearest(start + (end - start) * along).tolist():
            if len(dots) > 1 and abs(x - dots[-2][0]) == abs(y - dots[-2][1]) == 1:
                dots.pop()
            if [x, y] != dots[-1]:
                dots.append([x, y])
    return dots


def edge(mask: Mask) -> Mask:
    """The outermost pixels of a shape, except where the shape runs off the picture."""
    around = np.pad(mask, 1, mode="edge")
    return mask & ~(around[:-2, 1:-1] & around[2:, 1:-1] & around[1:-1, :-2] & around[1:-1, 2:])


def rounded(width: int, height: int) -> Mask:
    """A rectangle with its corners taken off."""
    mask = np.ones((height, width), np.bool_)
    for row, cut in enumerate((2, 1)):
        mask[[row, -1 - row], :cut] = mask[[row, -1 - row], -cut:] = False
    return mask
