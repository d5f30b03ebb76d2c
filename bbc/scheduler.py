"""Emulated time: the devices' alarms, and the line on which they interrupt the 6502."""

import sys
from array import array
from collections.abc import Callable
from functools import partial
from heapq import heapify, heapreplace
from operator import setitem
from typing import Any

NEVER = 1 << 62

Action = Callable[[int], int]
"""Given the cycle at which it was due, it returns the one at which it is next due, or NEVER."""


class Scheduler:
    """The 6502 runs until `next`, and needs to know nothing else of the devices."""

    def __init__(self, counters: "array[int]", slot: int) -> None:
        """The count of cycles is kept by the 6502, in one slot of its state."""
        self.now: Callable[[], int] = partial(counters.__getitem__, slot)
        self.next = NEVER
        self._alarms: list[list[Any]] = []  # each is when it is due, its number and its action
        self._queue: list[list[Any]] = []  # the same, as a heap

    def alarm(self, action: Action) -> int:
        """A new alarm, not yet set. Those due together ring in order of age."""
        number = len(self._alarms)
        self._alarms.append([NEVER, number, action])
        self._queue.append(self._alarms[number])
        return number

    def set(self, alarm: int, cycle: int) -> None:
        if self._alarms[alarm][0] != cycle:
            self._alarms[alarm][0] = cycle
            heapify(self._queue)
            self.next = self._queue[0][0]

    def due(self, alarm: int) -> int:
        cycle: int = self._alarms[alarm][0]
        return cycle

    def next_besides(self, *alarms: int) -> int:
        cycles: list[int] = [cycle for cycle, number, _ in self._alarms if number not in alarms]
        return min(cycles)

    def ring(self, now: int) -> None:
        """Run every action that is due by `now`, earliest first."""
        queue = self._queue
        while (due := self.next) <= now:
            entry = queue[0]
            entry[0] = entry[2](due)
            if entry is queue[0]:
                heapreplace(queue, entry)
            else:  # the action has set another alarm
                heapify(queue)
            self.next = queue[0][0]


class IrqLine:
    """One device's connection to the line, which is asserted while any device asserts it.

    Each device has a byte of one slot to itself, so driving the line is a single store.
    """

    def __init__(self, levels: "array[int]", slot: int, mask: int) -> None:
        size = levels.itemsize
        byte = slot * size + mask.to_bytes(size, sys.byteorder).index(0xFF)
        self.drive: Callable[[int], None] = partial(setitem, memoryview(levels).cast("B"), byte)
