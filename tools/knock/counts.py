"""What has been counted in self-play, and how the counts are smoothed into experience."""

from collections import defaultdict
from collections.abc import Hashable
from itertools import product

from pokerref.knock.experience import (
    CHANCE_STEPS,
    GROUPS,
    LONGEST,
    MOST_HELD,
    Experience,
    Role,
    Row,
)
from pokerref.knock.grades import GRADES

_TURNS, _HELD, _STEPS = range(LONGEST + 1), range(MOST_HELD + 1), range(len(CHANCE_STEPS) + 1)
_PRIOR_WEIGHT = 8  # in observations
# How much an observation counts for a player one turn, or one upcard, away from it.
_NEXT_TURN, _NEXT_HELD = 0.03, 0.005


class Counts:
    """A key is the name of one of the experience's tables, and then a place in it."""

    def __init__(self) -> None:
        self._totals: dict[Hashable, float] = defaultdict(float)
        self._counts: dict[Hashable, float] = defaultdict(float)

    def note(self, key: Hashable, value: float = 1) -> None:
        self._totals[key] += value
        self._counts[key] += 1

    def fade(self, weight: float) -> None:
        for key in self._counts:
            self._totals[key] *= weight
            self._counts[key] *= weight

    def experience(self) -> Experience:
        return Experience(
            grades=tuple(
                tuple(tuple(self._grades(role, turns, held) for held in _HELD) for turns in _TURNS)
                for role in Role
            ),
            matching=tuple(round(1000 * self._mean(("matching", group), 0.5)) for group in GROUPS),
            worth=tuple(map(self._worth, _TURNS)),
            waiting=tuple(map(self._waiting, _TURNS)),
            staying=tuple(round(1000 * self._mean(("staying", turns), 0.7)) for turns in _TURNS),
        )

    def _mean(self, key: Hashable, prior: float) -> float:
        return (self._totals[key] + prior * _PRIOR_WEIGHT) / (self._counts[key] + _PRIOR_WEIGHT)

    def _grades(self, role: Role, turns: int, held: int) -> Row:
        """A situation seldom met borrows from its neighbours, and no grade is ruled out."""
        counts = [0.01] * len(GRADES)
        for other_turns, other_held in product(_TURNS, _HELD):
            likeness = _NEXT_TURN ** abs(turns - other_turns) * _NEXT_HELD ** abs(held - other_held)
            for grade in GRADES:
                counts[grade] += (
                    likeness * self._counts["grades", role, other_turns, other_held, grade]
                )
        return tuple(max(round(1000 * count / sum(counts)), 1) for count in counts)

    def _worth(self, turns: int) -> Row:
        """A hundredth of a chip a grade keeps the better of two pooled hands ahead."""
        priors = [11 * (grade / len(GRADES)) ** 2 - 2 for grade in GRADES]
        return tuple(map(sum, enumerate(self._rising("worth", turns, priors))))

    def _waiting(self, turns: int) -> Row:
        return self._rising("waiting", turns, [0.8 * step for step in _STEPS])

    def _rising(self, table: str, turns: int, priors: list[float]) -> Row:
        """A row of means, with neighbours pooled until none is less than the one before."""
        pools: list[tuple[float, float, int]] = []
        for place, prior in enumerate(priors):
            key = table, turns, place
            mean, weight, size = self._mean(key, prior), self._counts[key] + _PRIOR_WEIGHT, 1
            while pools and pools[-1][0] > mean:
                last_mean, last_weight, last_size = pools.pop()
                mean = (mean * weight + last_mean * last_weight) / (weight + last_weight)
                weight, size = weight + last_weight, size + last_size
            pools.append((mean, weight, size))
        return tuple(round(100 * mean) for mean, _, size in pools for _ in range(size))
