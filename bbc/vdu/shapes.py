"""Which pixels make up a line or a triangle."""

from bbc.vdu.variables import Point


def line(start: Point, end: Point) -> list[Point]:
    """Every pixel from start to end, one for each step along the longer axis."""
    (x, y), (dx, dy) = start, (end[0] - start[0], end[1] - start[1])
    width, height = abs(dx), abs(dy)
    across, up = (-1 if dx < 0 else 1), (-1 if dy < 0 else 1)
    if width > height:
        bias = width - 1 - width // 2
        return [(x + across * n, y + up * ((n * height + bias) // width)) for n in range(width + 1)]
    if not height:
        return [start]
    bias = height - 1 - height // 2
    return [(x + across * ((n * width + bias) // height), y + up * n) for n in range(height + 1)]


def triangle(*corners: Point) -> dict[int, tuple[int, int]]:
    """The leftmost and rightmost pixel of each row."""
    low, middle, high = sorted(corners, key=lambda corner: corner[1])
    rows: dict[int, tuple[int, int]] = {}
    for x, y in line(low, high) + line(low, middle) + line(middle, high):
        left, right = rows.get(y, (x, x))
        rows[y] = min(left, x), max(right, x)
    return rows
