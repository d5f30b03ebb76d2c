"""A row of the table, and the stopwatch."""

import time
from collections.abc import Callable
from typing import NamedTuple


class Figure(NamedTuple):
    name: str
    measured: str
    baseline: str
    target: str
    holds: bool | None  # None: it could not be measured here


def seconds(work: Callable[[], object], clock: Callable[[], float] = time.process_time) -> float:
    start = clock()
    work()
    return clock() - start
