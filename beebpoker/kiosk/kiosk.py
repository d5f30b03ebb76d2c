"""What the visitor sees, and what becomes of his input.

Timeouts run on the time that `advance` is given. The calendar only decides whether the museum is
open and which day gets the counts, so a change of the clock upsets nothing else.
"""

import math
from collections.abc import Callable
from datetime import datetime
from random import Random

import numpy as np
from numpy.typing import NDArray

from beebpoker.kiosk import sheets, staff
from beebpoker.kiosk.attract import Attract
from beebpoker.kiosk.counts import Counts
from beebpoker.kiosk.settings import Settings
from beebpoker.kiosk.sitting import Sitting
from beebpoker.kiosk.still import Still, blank, dimmed, laid_over
from beebpoker.menu.scene import Menu
from beebpoker.scene import Frame, Scene
from pokerref.rnd import MAX_SEED
from pyknock.ega import ASPECT

FOOTNOTE = "Choose a game. It is free, and the money is not real."
TO_THE_MENU = ("escape", "\x1b", "f12")
SAVE_SECONDS = 60
_SILENCE = np.zeros(0, np.int16)

Pictures = tuple[Frame, float, Scene | None]
"""The frame, its aspect, and the strip beside it."""


class Visit:
    """All that is known of one visitor."""

    def __init__(self, settings: Settings) -> None:
        self.menu = Menu(settings.entries, FOOTNOTE, numbered=False)
        self.sitting: Sitting | None = None
        self.helping = False
        self.covered: tuple[int, Pictures] | None = None  # by the help (0) or the countdown

    def help(self) -> None:
        self.helping = bool(self.sitting)

    def pictures(self) -> Pictures:
        if self.sitting:
            return self.sitting.frame(), self.sitting.scene.aspect, self.sitting.strip
        return self.menu.frame(), self.menu.aspect, None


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
        self._samples = _SILENCE

    @property
    def finished(self) -> bool:
        return self.pin_pad.unlocked

    @property
    def sitting(self) -> Sitting | None:
        return self.visit.sitting if self.visit else None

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
            self.visit = Visit(self.settings)
            self.attract.next_item()
            return True
        if self.sitting:  # so the minutes after a visitor's last input are not counted
            self._counts.add(self._calendar().date(), self.sitting.entry.name, seconds=idle)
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
        elif self.pin_pad.showing:
            self.pin_pad.press(key)
        elif self.visit:
            (self.sitting or self.visit.menu).press(key)

    def release(self, key: str) -> None:
        if self.sitting:
            self.sitting.scene.release(key)

    def act(self, action: str) -> None:
        """One of the settings' buttons."""
        key = "return" if action == "select" else action
        _, direct, number = action.partition("choice_")
        if self.pin_pad.showing:
            self.pin_pad.showing = action != "menu"
            self.pin_pad.steer(key)
        elif not self.visit:
            return
        elif action == "menu":
            self._stand_up()
        elif action == "help":
            self.visit.help()
        elif not self.sitting:
            self.visit.menu.press(number or key)
            self._sit_down(lit=not direct)
        elif direct:
            self.sitting.strip.choose(int(number) - 1)
        else:
            self.sitting.strip.press(key)

    def click(self, x: int, y: int) -> None:
        if self.pin_pad.showing:
            self.pin_pad.click(x, y)
        elif self.visit:
            (self.sitting.scene if self.sitting else self.visit.menu).click(x, y)

    def click_strip(self, x: int, y: int) -> None:
        if self.sitting and not self.pin_pad.showing:
            self.sitting.strip.light(False)
            self.sitting.strip.click(x, y)

    def point(self, x: int, y: int) -> None:
        if self.visit and not self.sitting:
            self.visit.menu.point(x, y)

    def advance(self, seconds: float) -> None:
        self._idle += seconds
        self._keep_time(seconds)
        self._samples = _SILENCE
        if self.pin_pad.showing or not self.open:
            return
        if not self.visit:
            self.attract.advance(seconds)
            self._samples = self.attract.sound()
        elif not self.visit.helping and not self.countdown:
            self._sit_down(lit=False)
            scene = self.sitting or self.visit.menu
            scene.advance(seconds)
            self._samples = scene.sound()
            if self.sitting and self.sitting.finished:
                self._stand_up()

    def sound(self) -> NDArray[np.int16]:
        return self._samples

    def pictures(self) -> Pictures:
        if self.pin_pad.showing:
            return self.pin_pad.frame(), ASPECT, None
        if not self.open:
            return blank(), ASPECT, None
        visit, seconds = self.visit, self.countdown
        if not visit:
            return self.attract.pictures()
        if not seconds and not (visit.helping and visit.sitting):
            visit.covered = None
            return visit.pictures()
        if not visit.covered or visit.covered[0] != seconds:
            frame, aspect, strip = visit.pictures()
            helped = None if seconds else visit.sitting
            sheet = sheets.how_to_play(helped.entry) if helped else sheets.countdown(seconds)
            strip = strip and Still(dimmed(strip.frame()), strip.aspect)
            visit.covered = seconds, (laid_over(frame, sheet), aspect, strip)
        return visit.covered[1]

    def _keep_time(self, seconds: float) -> None:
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

    def _sit_down(self, *, lit: bool) -> None:
        """Start the game that has been chosen, if one has."""
        if self.visit and (entry := self.visit.menu.chosen):
            self.visit.menu.reopen()
            seed = self._random.randint(1, MAX_SEED)
            self.visit.sitting = Sitting(entry, seed, self.settings.skill_level, self.visit.help)
            self.visit.sitting.strip.light(lit)
            self._counts.add(self._calendar().date(), entry.name, plays=1)

    def _stand_up(self) -> None:
        if self.visit:
            self.visit.sitting, self.visit.helping = None, False
