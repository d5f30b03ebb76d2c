"""Moving a highlight among boxes with four directions."""

from collections.abc import Sequence

from pyknock.ega import Box

DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


def moved(boxes: Sequence[Box], focus: int, direction: str) -> int:
    """Left and right go through them all in order, so that two buttons reach everything.

    Up and down go to the nearest box of the next row. All four wrap round.
    """
    across, down = DIRECTIONS[direction]
    if across:
        return (focus + across) % len(boxes)
    here = boxes[focus]
    rows = sorted({box.y for box in boxes})
    row = rows[(rows.index(here.y) + down) % len(rows)]
    in_row = [index for index, box in enumerate(boxes) if box.y == row]
    return min(in_row, key=lambda index: abs(boxes[index].centre[0] - here.centre[0]))


def box_at(boxes: Sequence[Box], x: int, y: int) -> int | None:
    return next((index for index, box in enumerate(boxes) if box.contains(x, y)), None)
