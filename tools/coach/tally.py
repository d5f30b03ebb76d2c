"""What the coach said, beside what happened."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np

Z_95 = 1.96


class Tally:
    def __init__(self) -> None:
        self.seconds: list[float] = []  # of processor time, for each decision
        self.surprises: list[float] = []  # what each move went on to win, less its price
        self._chances: list[tuple[float, float]] = []

    @contextmanager
    def timing(self) -> Iterator[None]:
        start = time.process_time()
        yield
        self.seconds.append(time.process_time() - start)

    def note(self, stated: float, happened: float) -> None:
        self._chances.append((stated, happened))

    def tenths(self) -> Iterator[tuple[int, float, float]]:
        """For each tenth of the stated chances: how many, their mean, and what happened."""
        stated, happened = np.array(self._chances).T
        tenth = np.minimum(stated * 10, 9).astype(int)
        for within in (tenth == number for number in np.unique(tenth)):
            yield int(within.sum()), stated[within].mean(), happened[within].mean()
