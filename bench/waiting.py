"""Whole commands, left at a prompt in their window: the processor and the memory that they use."""

from collections.abc import Iterator
from functools import partial

from bench.figure import Figure
from bench.probe import cost_of
from bench.table import CALL, LEVEL, SEED, STAND_PAT

DRAW = f"draw --seed {SEED} --speed max --keys -"
KNOCK = f"knock --seed {SEED} --initials ME --delay 0"
SOME_HANDS = LEVEL + (CALL + STAND_PAT + "\n") * 10
TO_SETTLE, TO_WATCH = 8, 4  # seconds


def figures() -> Iterator[Figure]:
    watched = partial(cost_of, window_for=TO_SETTLE + TO_WATCH, watch_for=TO_WATCH)
    draw = watched(DRAW, keys=SOME_HANDS)
    knock = watched(KNOCK, title=True)
    name, measured = (
        "Waiting for the player: Draw and Knock",
        f"{draw.load:.1%} and {knock.load:.1%}",
    )
    yield Figure(name, measured, "", "under 5% of a core", max(draw.load, knock.load) < 0.05)
    plain = cost_of(DRAW, keys=SOME_HANDS, fast=False, window_for=TO_SETTLE)
    for name, peak, most in (
        (
            "Memory in play: the greater of Draw and Knock",
            max(draw.megabytes, knock.megabytes),
            250,
        ),
        ("Memory in play: Draw without the `fast` extra", plain.megabytes, 120),
    ):
        yield Figure(name, f"{peak:.0f} MB", "", f"under {most} MB", peak < most)
