"""Skips the passes of a loop that does nothing but ask for the time, a key or a device's register.

If the registers, the RAM and the VIAs are the same at two such polls, and nothing else has happened
in between, the loop will go round unchanged until the next alarm. Skipping whole passes up to
there changes nothing that a program can see.
"""

from typing import TYPE_CHECKING

from bbc.cpu.kernel import CYCLES, ROM, WRITABLE_END
from bbc.scheduler import NEVER

if TYPE_CHECKING:
    from bbc.mos.kernel import Mos

_WORTH_SKIPPING = 100  # cycles
_EARLY = 2  # cycles: a timer's flag can be read just before its alarm


def _out_of_sight(os: "Mos") -> object:
    """What a harmless stop may change, besides the registers and the RAM."""
    hardware, callers = os.hardware, [frame.registers for frame in os.frames]
    sound = hardware.sound_chip.changes
    return hardware.system_via.contents(), hardware.user_via.contents(), sound, callers


class Polls:
    """Each poll is compared with one earlier, which is renewed ever less often (Brent's method)."""

    def __init__(self) -> None:
        self.stops = 0  # the machine counts here all that may matter
        self._harmless = self._last_harmless = 0
        self._since: tuple[int, int] | None = None  # how many had mattered, and the alarm
        self._earlier: tuple[object, int, bytearray, object] | None = None
        self._alone = False  # something that matters came between the last poll and the one before
        self._expiry = 0
        self._polls = 0  # since the earlier one
        self._patience = self._polls_in_last_loop = 1

    def excuse(self) -> None:
        """This stop is harmless: it would do the same at any time before the next alarm."""
        self._harmless += self._last_harmless != self.stops
        self._last_harmless = self.stops

    def note(self, os: "Mos", expiry: int = NEVER) -> None:
        """This stop is a poll, and harmless. What it reads may change, unbidden, at `expiry`."""
        if expiry != NEVER and (expiry != self._expiry or expiry < os.now + _WORTH_SKIPPING):
            self._expiry = expiry
            return
        self.excuse()
        alarm, was_alone = os.hardware.scheduler.next, self._alone
        self._alone = self._since != (since := (self.stops - self._harmless, alarm))
        if self._alone:
            self._since, self._patience, self._earlier = since, self._polls_in_last_loop, None
            if was_alone:  # as is usual for a program that is busy, so do not copy its RAM
                return
        now = os.state[CYCLES]
        registers = os.state[:CYCLES], now & 1  # the 1 MHz bus stretches an odd cycle more
        if self._earlier:
            self._polls += 1
            earlier, then, ram, rest = self._earlier
            if registers == earlier and os.memory.startswith(ram) and _out_of_sight(os) == rest:
                period, end = now - then, min(alarm, self._expiry) if self._expiry > then else alarm
                os.charge(max(end - _EARLY - now, 0) // period * period)
                self._since, self._polls_in_last_loop = None, self._polls
                return
            if self._polls < self._patience:
                return
            self._patience *= 2
        ram = os.memory[: max(ROM, os.state[WRITABLE_END])]  # sideways too, if it is paged in
        self._earlier, self._polls = (registers, now, ram, _out_of_sight(os)), 0
