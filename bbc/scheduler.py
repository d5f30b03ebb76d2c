"""Emulated time: the devices' alarms, and the line on which they interrupt the 6502."""

from array import array
from collections.abc import Callable
from functools import partial

NEVER = 1 << 62

Action = Callable[[int], int]
"""Given the cycle at which it was due, it returns the one at which it is next due, or NEVER."""


class Scheduler:
    """The 6502 runs until `next`, and needs to know nothing else of the devices."""

    def __init__(self, counters: "array[int]", slot: int) -> None:
        """The count of cycles is kept by the 6502, in one slot of its state."""
        self.now: Callable[[], int] = partial(counters.__getitem__, slot)
        self.next = NEVER
        self._dues: list[int] = []
        self._actions: list[Action] = []

    def alarm(self, action: Action) -> int:
        """A new alarm, not yet set. Those due together ring in order of age."""
        self._dues.append(NEVER)
        self._actions.append(action)
        return len(self._dues) - 1

    def set(self, alarm: int, cycle: int) -> None:
        self._dues[alarm] = cycle
        self.next = min(self._dues)

    def ring(self, now: int) -> None:
        """Run every action that is due by `now`, earliest first."""
        dues = self._dues
        while (due := self.next) <= now:
            alarm = dues.index(due)
            dues[alarm] = self._actions[alarm](due)
            self.next = min(dues)


class IrqLine:
    """One device's connection to the line, which is asserted while any device asserts it."""

    def __init__(self, levels: "array[int]", slot: int, bit: int) -> None:
        self._levels, self._slot, self._bit = levels, slot, bit

    def drive(self, asserted: int) -> None:
        if asserted:
            self._levels[self._slot] |= self._bit
        else:
            self._levels[self._slot] &= ~self._bit
