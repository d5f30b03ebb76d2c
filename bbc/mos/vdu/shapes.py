"""Which pixels make up a line or a triangle."""

from bbc.mos.vdu.variables import Point


def _between(first: int, last: int, steps: int) -> list[int]:
    """Evenly spaced whole numbers, ends included. A half rounds towards the first."""
    if not steps:
        return [first]
    sign, distance, bias = -1 if last < first else 1, abs(last - first), (steps - 1) // 2
    return [first + sign * ((n * distance + bias) // steps) for n in range(steps + 1)]


def _height(point: Point) -> int:
    return point[1]


def _edge(low: Point, high: Point) -> list[int]:
    """The x of each row."""
    return _between(low[0], high[0], high[1] - low[1])


def line(start: Point, end: Point) -> list[Point]:
    """One pixel for each step along the longer axis, in rising order whichever end is first."""
    width, height = abs(end[0] - start[0]), abs(end[1] - start[1])
    if width > height or (width == height and end[0] < start[0]):
        left, right = sorted((start, end))
        return list(enumerate(_between(left[1], right[1], right[0] - left[0]), left[0]))
    low, high = sorted((start, end), key=_height)
    return [(x, y) for y, x in enumerate(_edge(low, high), low[1])]


def triangle(*corners: Point) -> list[tuple[int, int, int]]:
    """The left end, right end and y of each row."""
    low, middle, high = sorted(corners, key=_height)
    if low[1] == high[1]:  # the real machine leaves the third corner out of a flat one
        return [(min(corners[:2])[0], max(corners[:2])[0], low[1])]
    bent = _edge(low, middle)[:-1] + _edge(middle, high)
    rows = enumerate(zip(_edge(low, high), bent, strict=True), low[1])
    return [(a, b, y) if a < b else (b, a, y) for y, (a, b) in rows]
