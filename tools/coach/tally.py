"""What the coach said, beside what happened."""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

import numpy as np

Z_95 = 1.96


class Estimate(NamedTuple):
    mean: float
    margin: float  # half the width of its 95% interval

    @classmethod
    def of(cls, values: Sequence[float], hands: Sequence[int] | None = None) -> "Estimate":
        """Values from one of the `hands` share its luck, so they count as one trial."""
        errors = np.subtract(values, mean := float(np.mean(values)))
        by_hand = errors if hands is None else np.bincount(hands, errors)
        return cls(mean, Z_95 * float(np.linalg.norm(by_hand)) / len(values))

    def __str__(self) -> str:
        return f"{self.mean:+.2f} ± {self.margin:.2f}"


class Tally:
    def __init__(self) -> None:
        self.seconds: list[float] = []  # of processor time, for each decision
        self._chances: list[tuple[float, float, int]] = []
        self._surprises: list[tuple[float, int]] = []
        self._hand = 0

    @contextmanager
    def timing(self) -> Iterator[None]:
        start = time.process_time()
        yield
        self.seconds.append(time.process_time() - start)

    def note(self, stated: float, happened: float) -> None:
        self._chances.append((stated, happened, self._hand))

    def end_hand(self, money: int, foretold: Sequence[float]) -> None:
        """What the player ended with, and what the price of each of his moves led him to expect."""
        self._surprises += [(money - each, self._hand) for each in foretold]
        self._hand += 1

    @property
    def surprise(self) -> Estimate:
        """What a move went on to win, less its price."""
        return Estimate.of(*zip(*self._surprises, strict=True))

    def tenths(self) -> Iterator[tuple[int, int, Estimate]]:
        """Each tenth of the stated chances, how many, and what happened less that, in points."""
        stated, happened, hands = np.array(self._chances).T
        tenths = np.minimum(stated * 10, 9).astype(int)
        for tenth in np.unique(tenths).tolist():
            within = tenths == tenth
            errors = 100 * (happened - stated)[within]
            yield tenth, int(within.sum()), Estimate.of(errors, hands[within].astype(int))
