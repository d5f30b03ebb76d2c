"""Cutting a box into parts."""

from itertools import pairwise

from pyknock.ega import Box


def cut_top(box: Box, height: int, gap: int = 0) -> tuple[Box, Box]:
    """The part that is cut off, and the rest."""
    rest = Box(box.x, box.y + height + gap, box.width, box.height - height - gap)
    return box._replace(height=height), rest


def cut_bottom(box: Box, height: int, gap: int = 0) -> tuple[Box, Box]:
    rest, part = cut_top(box, box.height - height - gap, gap)
    return part, rest


def cut_side(box: Box, width: int, gap: int = 0, *, left: bool) -> tuple[Box, Box]:
    rest = box.width - width - gap
    if left:
        return box._replace(width=width), box._replace(x=box.right - rest, width=rest)
    return box._replace(x=box.right - width, width=width), box._replace(width=rest)


def grid(box: Box, columns: int, rows: int, gap: int) -> list[Box]:
    """By rows."""
    across = [box.x + column * (box.width + gap) // columns for column in range(columns + 1)]
    down = [box.y + row * (box.height + gap) // rows for row in range(rows + 1)]
    return [
        Box(left, top, right - left - gap, bottom - top - gap)
        for top, bottom in pairwise(down)
        for left, right in pairwise(across)
    ]


def centred(box: Box, width: int, height: int) -> Box:
    return Box(box.x + (box.width - width) // 2, box.y + (box.height - height) // 2, width, height)


def largest(box: Box, aspect: float) -> Box:
    """Of that shape, in the middle."""
    width = max(1, min(box.width, round(box.height * aspect)))
    return centred(box, width, max(1, min(box.height, round(width / aspect))))
