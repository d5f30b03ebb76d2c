"""Skips the passes of a loop that does nothing but ask for the time or a key.

If the registers and all of RAM are the same at two such calls, and nothing else has happened in
between, the loop will go round unchanged until the next alarm. Skipping whole passes up to
there changes nothing that a program can see.
"""

from typing import TYPE_CHECKING

from bbc.cpu.kernel import CYCLES, ROM

if TYPE_CHECKING:
    from bbc.mos.kernel import Mos

_REMEMBERED = 4  # calls in one pass of the longest loop that is recognised


class Polls:
    def __init__(self) -> None:
        self.stops = 0  # the machine counts here everything else that may matter
        self._last_stop = -1
        self._seen: list[tuple[object, int]] = []

    def note(self, os: "Mos") -> None:
        if self.stops != self._last_stop + 1:
            self._seen.clear()
        self._last_stop = self.stops
        now, alarm = os.state[CYCLES], os.hardware.scheduler.next
        sight = alarm, os.state[:CYCLES], os.memory[:ROM]
        for earlier, then in self._seen:
            if earlier == sight:
                period = now - then
                os.charge(max(alarm - now, 0) // period * period)
                self._seen.clear()
                return
        self._seen.append((sight, now))
        del self._seen[:-_REMEMBERED]
