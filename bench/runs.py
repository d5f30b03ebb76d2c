"""`compare` and `arena` as whole commands, start-up included."""

import os
from collections.abc import Iterator

from bench.figure import Figure
from bench.probe import Cost, cost_of

COMPARE, COMPARE_HANDS = "compare draw --level 3 --hands", 400
COMPARE_STUD, STUD_HANDS = "compare stud --level 3 --hands", 200
ARENA, ARENA_HANDS = "arena draw --against shark --hands", 10_000
SLACK = 1.1  # what "ten times" and "the same" allow for noise


def figures() -> Iterator[Figure]:
    few, many = _tenfold(COMPARE, COMPARE_HANDS)
    yield _rate("stud", STUD_HANDS, cost_of(f"{COMPARE_STUD} {STUD_HANDS}", one_core=True))
    yield _rate("draw", COMPARE_HANDS, many)
    alone = COMPARE_HANDS / many.seconds
    shared = COMPARE_HANDS / cost_of(f"{COMPARE} {COMPARE_HANDS}").seconds
    name, holds = "The same on every core, by the wall clock", shared > alone * SLACK
    measurable = (os.cpu_count() or 1) > 1
    baseline = f"one core, {alone:.1f}"
    yield Figure(name, f"{shared:.1f}", baseline, "more", holds if measurable else None)
    yield _growth("compare", COMPARE_HANDS, few, many)
    yield _growth("arena", ARENA_HANDS, *_tenfold(ARENA, ARENA_HANDS))


def _rate(game: str, hands: int, cost: Cost) -> Figure:
    name, rate = f"`compare {game}`, level 3, {hands} hands on one core", hands / cost.processor
    return Figure(name, f"{rate:.1f} hands a second", "", "10", rate >= 10)


def _tenfold(command: str, hands: int) -> list[Cost]:
    return [cost_of(f"{command} {count}", one_core=True) for count in (hands // 10, hands)]


def _growth(name: str, hands: int, few: Cost, many: Cost) -> Figure:
    return Figure(
        f"`{name}` at {hands:,} hands",
        f"{many.processor:.1f} s, {many.megabytes:.0f} MB",
        f"at {hands // 10:,}: {few.processor:.1f} s, {few.megabytes:.0f} MB",
        "ten times the time, the same memory (within 10%)",
        many.processor <= 10 * SLACK * few.processor and many.megabytes <= SLACK * few.megabytes,
    )
