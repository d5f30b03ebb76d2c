"""Hill climbing on a noisy slope: an evolution strategy with momentum."""

from collections.abc import Callable
from typing import TypeAlias

import numpy as np

from beebpoker.arena.tuning.spaces import DIMENSIONS, Point

Merit: TypeAlias = Callable[[Point], float]

PAIRS = 24  # of opposite nudges, in one step. Many short trials tell more than a few long ones
NUDGE = 0.05


def climb(
    trial: Callable[[], Merit], start: Point, steps: int, pace: float, random: np.random.Generator
) -> Point:
    """`trial` deals new cards, and both nudges of a pair are judged on them."""
    point, heading = start, np.zeros(DIMENSIONS)
    for _ in range(steps):
        slope = np.zeros(DIMENSIONS)
        for nudge in random.normal(0, NUDGE, (PAIRS, DIMENSIONS)):
            merit = trial()
            slope += nudge * (merit(point + nudge) - merit(point - nudge))
        heading = 0.7 * heading + 0.6 * slope / (np.sqrt((slope**2).mean()) or 1)
        point = (point + pace * heading).clip(0, 1)
    return point
