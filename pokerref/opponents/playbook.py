"""How facts become a choice: each pair of facts gives points, and points give odds."""

from bisect import bisect_right
from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple, TypeAlias

from pokerref.opponents.facts import HOPELESS, SURE, Fact


class Choice(IntEnum):
    FOLD = 0
    CALL = 1  # or check
    SMALL_RAISE = 2
    LARGE_RAISE = 3


Points: TypeAlias = tuple[int, int, int]
"""For a call, a small raise and a large one. A fold has none."""

POINTS_TO_DOUBLE = 4
ODDS = tuple(round(255 / 2 ** (behind / POINTS_TO_DOUBLE)) for behind in range(28))
"""Of a choice, by how many points it is behind the best. One further behind is never made."""

SIZE_DICE = 4
ROUND_FIGURE, FIRST_ROUNDED = 5, 12


class Style(NamedTuple):
    lean: Points
    swagger: int  # added to the size of every raise


class Playbook(NamedTuple):
    """All that the opponents know of one game. Each number is one byte in the BASIC."""

    imagined_pot: int  # added to the real one, so that there is something to play for
    sizes: tuple[int, int]  # of the least small raise and large raise, in 16ths of the pot
    styles: tuple[Style, ...]  # from seat 1
    edges: tuple[tuple[int, ...], ...]  # by fact: its grade is how many of these it reaches
    pairs: tuple[tuple[Fact, Fact], ...]
    points: tuple[tuple[Points, ...], ...]  # by pair, for each grade of one with each of the other


def open_choices(holding: int, to_call: int, may_raise: bool) -> int:
    """A bit for each choice that is legal, and not plainly foolish."""
    may_fold = to_call > 0 and holding < SURE
    may_call = to_call == 0 or holding != HOPELESS
    return may_fold + 2 * may_call + 12 * may_raise


def odds_of(playbook: Playbook, seat: int, facts: Sequence[int], choices: int) -> list[int]:
    """By choice."""
    edges = playbook.edges
    grades = list(map(bisect_right, edges, facts))
    rows = [
        table[grades[first] * (len(edges[second]) + 1) + grades[second]]
        for (first, second), table in zip(playbook.pairs, playbook.points, strict=True)
    ]
    totals = [0, *map(sum, zip(playbook.styles[seat - 1].lean, *rows, strict=True))]
    points = {choice: total for choice, total in enumerate(totals) if choices >> choice & 1}
    best = max(points.values())
    odds = [0] * len(totals)
    for choice, total in points.items():
        if best - total < len(ODDS):
            odds[choice] = ODDS[best - total]
    return odds


def raise_to(bet: int, pot: int, size: int) -> int:
    """Just over `size` 16ths of the pot more than the bet. A large total is a round figure."""
    total = bet + pot * size // 16
    step = ROUND_FIGURE if total >= FIRST_ROUNDED else 1
    return total // step * step + step
