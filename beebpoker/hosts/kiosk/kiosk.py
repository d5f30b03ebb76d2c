"""Who has the screen: the attract loop, a visitor, the staff or the night.

Timeouts run on the time that `advance` is given. The calendar only decides whether the museum is
open and which day gets the counts, so a change of the clock upsets nothing else.
"""

import gc
import math
from collections.abc import Callable
from datetime import datetime
from random import Random

from beebpoker.core.game import Entry
from beebpoker.core.scene import SILENCE, Sound
from beebpoker.hosts.kiosk import staff
from beebpoker.hosts.kiosk.activity import Activity
from beebpoker.hosts.kiosk.attract import Attract
from beebpoker.hosts.kiosk.counts import Counts
from beebpoker.hosts.kiosk.pictures import Pictures, blank
from beebpoker.hosts.kiosk.settings import Settings
from beebpoker.hosts.kiosk.visit import Visit
from pokerref.rnd import MAX_SEED

TO_THE_MENU = ("escape", "\x1b", "f12")
SAVE_SECONDS = 60


class Kiosk:
    """Its host calls `stir` for every input, and passes the input on unless that used it up."""

    def __init__(
        self, settings: Settings, counts: Counts, calendar: Callable[[], datetime], random: Random
    ) -> None:
        self.settings = settings
        self.attract = Attract(settings, random)
        self.pin_pad = staff.PinPad(settings.pin)
        self.visit: Visit | None = None
        self.open = settings.hours.open_at(calendar())
        self._counts, self._calendar, self._random = counts, calendar, random
        self._idle = self._unsaved_for = 0.0
        self._samples = SILENCE
        self._game_on = False

    @property
    def finished(self) -> bool:
        return self.pin_pad.unlocked

    @property
    def activity(self) -> Activity | None:
        return self.visit.activity if self.visit else None

    @property
    def countdown(self) -> int:
        """The seconds that it shows, or 0."""
        over = self._idle - self.settings.idle_seconds
        return math.ceil(self.settings.countdown_seconds - over) if self.visit and over >= 0 else 0

    @property
    def volume(self) -> float:
        return (self.settings.volume if self.visit else self.settings.attract_volume) / 100

    def stir(self, *, deliberate: bool = True) -> bool:
        """Somebody is there. True if that is all that the input should do.

        A mouse that merely moves is not deliberate, and leaves the help open.
        """
        counting, idle, self._idle = self.countdown, self._idle, 0
        if self.pin_pad.showing:
            return False
        if not self.open:
            return True
        if not self.visit:
            self.visit = Visit(self.settings, self._count_play)
            self.attract.next_item()
            return True
        if self.activity:  # so the minutes after a visitor's last input are not counted
            self._counts.add(self._calendar().date(), self.activity.entry.name, seconds=idle)
        if deliberate and self.visit.helping and not counting:
            self.visit.helping = False
            return True
        return bool(counting)

    def call_staff(self) -> None:
        if self.settings.pin:
            self._idle = 0
            self.pin_pad.open()

    def press(self, key: str) -> None:
        """A key of a real keyboard."""
        if key in TO_THE_MENU:
            self.act("menu")
        elif holder := self._holder:
            holder.press(key)

    def release(self, key: str) -> None:
        if self.activity:
            self.activity.scene.release(key)

    def act(self, action: str) -> None:
        """One of the settings' buttons."""
        if holder := self._holder:
            holder.act(action)

    def click(self, x: int, y: int) -> None:
        if holder := self._holder:
            holder.click(x, y)

    def click_strip(self, x: int, y: int) -> None:
        if self.activity and not self.pin_pad.showing:
            self.activity.strip.light(False)
            self.activity.strip.click(x, y)

    def point(self, x: int, y: int) -> None:
        if self.visit and not self.activity:
            self.visit.menu.point(x, y)

    def advance(self, seconds: float) -> None:
        self._keep_time(seconds)
        if self.pin_pad.showing or not self.open or self.countdown:
            self._samples = SILENCE
        else:
            self._samples = (self.visit or self.attract).advance(seconds)
        was_on, self._game_on = self._game_on, bool(self.activity or self.attract.demo)
        if was_on and not self._game_on:
            gc.collect()  # a machine's parts refer to each other, and Python would take hours

    def sound(self) -> Sound:
        return self._samples

    def pictures(self) -> Pictures:
        if self.pin_pad.showing:
            return Pictures(self.pin_pad.frame())
        if not self.open:
            return blank()
        return self.visit.pictures(self.countdown) if self.visit else self.attract.pictures()

    @property
    def _holder(self) -> staff.PinPad | Visit | None:
        """Whoever takes the input."""
        return self.pin_pad if self.pin_pad.showing else self.visit

    def _keep_time(self, seconds: float) -> None:
        self._idle += seconds
        self.open = self.settings.hours.open_at(self._calendar())
        self.pin_pad.advance(seconds)
        self.pin_pad.showing &= self._idle < staff.PATIENCE
        gone = self._idle >= self.settings.idle_seconds + self.settings.countdown_seconds
        if gone or not self.open:
            self.visit = None
        self._unsaved_for += seconds
        if self._unsaved_for >= SAVE_SECONDS:
            self._unsaved_for = 0
            self._counts.save()

    def _count_play(self, entry: Entry) -> int:
        self._counts.add(self._calendar().date(), entry.name, plays=1)
        return self._random.randint(1, MAX_SEED)
