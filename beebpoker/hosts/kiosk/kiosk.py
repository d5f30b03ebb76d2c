"""Who has the screen: the attract loop, a visitor, the staff or the night.

Timeouts run on the time that `advance` is given. The calendar only decides whether the museum is
open and which day gets the counts, so a change of the clock upsets nothing else.
"""

import math
from collections.abc import Callable
from datetime import datetime
from pathlib import Path
from random import Random

from beebpoker.core.scene import SILENCE, Sound
from beebpoker.hosts.kiosk.activity import Activity
from beebpoker.hosts.kiosk.counts import Counts, Plays
from beebpoker.hosts.kiosk.drawing.look import Look
from beebpoker.hosts.kiosk.drawing.sheet import Sheet
from beebpoker.hosts.kiosk.memory import give_back, share_one_heap
from beebpoker.hosts.kiosk.pages import staff
from beebpoker.hosts.kiosk.pages.attract import Attract
from beebpoker.hosts.kiosk.pages.notices import Closed, Countdown, Dark
from beebpoker.hosts.kiosk.pages.page import Page
from beebpoker.hosts.kiosk.pages.visitor import USUAL_LOUDNESS
from beebpoker.hosts.kiosk.settings import Settings
from beebpoker.hosts.kiosk.staff_choices import read_choices
from beebpoker.hosts.kiosk.visit import Visit
from beebpoker.hosts.kiosk.voice import Speech
from beebpoker.screens.buttons.focus import DIRECTIONS, moved
from pyknock.ega import Box

MENU_KEY = "home"  # a BBC Micro has none, so it works even where Escape and BREAK are the machine's
BACK_KEYS = ("escape", "\x1b", "f12")
SAVE_SECONDS = 60
NOTICE_SECONDS = 10  # for which a closed kiosk says so


class Kiosk:
    """Its host calls `stir` for every input, and passes the input on unless that used it up."""

    def __init__(
        self,
        settings: Settings,
        folder: Path,
        calendar: Callable[[], datetime],
        random: Random,
        *,
        can_speak: bool = False,
    ) -> None:
        share_one_heap()
        self.settings, self.size = settings, settings.screen_sizes[0]
        self.counts = Counts(folder)
        self.attract = Attract(settings, random)
        self.pin_pad = staff.PinPad(settings.pin, self._admit_staff, self._dismiss_staff)
        self.visit: Visit | None = None
        self.exit_status: int | None = None  # once staff have asked to leave or to restart
        self.lit = False  # a highlight shows the button that Select would press
        self._folder, self._calendar, self._random = folder, calendar, random
        self._can_speak = can_speak
        self._choices = read_choices(folder, settings.volume)
        self.open = self._open_now()
        self._staff_page: Page | None = None
        self._night: Page = Dark()
        self._countdown = Countdown()
        self._drawn: tuple[object, Sheet, Speech | None] | None = None
        self._held: dict[object, tuple[Box, Callable[[], None]]] = {}  # keys, by the finger on each
        self._idle = self._unsaved_for = 0.0
        self._samples = SILENCE
        self._game_on = 0

    @property
    def activity(self) -> Activity | None:
        return self.visit.activity if self.visit else None

    @property
    def countdown(self) -> int:
        """The seconds that it shows, or 0."""
        over = self._idle - self.settings.idle_seconds
        return math.ceil(self.settings.countdown_seconds - over) if self.visit and over >= 0 else 0

    @property
    def page(self) -> Page:
        if self._staff_page:
            return self._staff_page
        if not self.open:
            return self._night
        if self.countdown:
            self._countdown.seconds = self.countdown
            return self._countdown
        return self.visit.page if self.visit else self.attract

    @property
    def awake(self) -> bool:
        return not isinstance(self.page, Dark)

    @property
    def sheet(self) -> Sheet:
        return self._draw()[1]

    @property
    def speech(self) -> Speech | None:
        return self._draw()[2] if self.visit and self.visit.visitor.aloud else None

    @property
    def highlights(self) -> list[Box]:
        buttons, focus = self.sheet.buttons, self.page.focus
        focused = buttons[focus : focus + 1] if self.lit and focus is not None else []
        return [button.box for button in focused] + [box for box, _ in self._held.values()]

    @property
    def volume(self) -> float:
        if not self.visit:
            return self.settings.attract_volume / 100
        return min(1, self._choices.volume / 100 * self.visit.visitor.loudness / USUAL_LOUDNESS)

    def stir(self, *, steering: bool = False) -> bool:
        """Somebody is there, `steering` if with keys or a pad. True if that uses the input up."""
        counting, idle, self._idle = self.countdown, self._idle, 0
        if self._staff_page:
            return False
        now = self._calendar()
        if not self.open:
            self._night = Closed(
                self.settings.languages, now, self.settings.hours.next_opening(now)
            )
            return True
        if not self.visit:
            self.visit = Visit(self.settings, self._plays, self._random, can_speak=self._can_speak)
            self.lit = steering
            self.attract.next_item()
            return True
        self.visit.count_time(idle)  # so the minutes after a visitor's last input are not counted
        return bool(counting)

    def call_staff(self) -> None:
        if self.settings.pin and not self._staff_page:
            self._idle, self._staff_page, self.lit = 0, self.pin_pad, False
            self.pin_pad.clear()

    def press(self, key: str) -> None:
        """A key of a real keyboard."""
        if key == MENU_KEY:
            self.act("menu")
        elif not (key == "return" and self.lit) and self.page.press(key):
            self.lit = False
        elif key in BACK_KEYS:
            self.act("menu")
        elif key in DIRECTIONS or key == "return":
            self.act("select" if key == "return" else key)

    def release(self, key: str) -> None:
        if self.activity:
            self.activity.play.scene.release(key)

    def act(self, action: str) -> None:
        """One of the settings' buttons."""
        page, sheet = self.page, self.sheet
        if action == "menu":
            if self._staff_page:
                self._dismiss_staff()
            elif self.visit and not page.back():
                self.visit.visitor.go_back()
        elif action in ("help", "hint"):
            (page.help if action == "help" else page.hint)()
        elif action.startswith("choice_"):
            page.choose(int(action.removeprefix("choice_")) - 1, sheet)
        elif sheet.buttons:
            self._steer(action, page, sheet)

    def touch(self, finger: object, x: int, y: int) -> None:
        self.lift(finger)
        self.lit, sheet, page = False, self.sheet, self.page
        if button := next((each for each in sheet.buttons if each.box.contains(x, y)), None):
            button.action()
            if button.release:
                self._held[finger] = button.box, button.release
        elif (live := sheet.live) and live.contains(x, y) and (frame := page.frame()):
            rows, columns = frame[0].shape
            across, down = (x - live.x) * columns, (y - live.y) * rows
            page.click_picture(across // live.width, down // live.height)

    def lift(self, finger: object) -> None:
        if finger in self._held:
            self._held.pop(finger)[1]()

    def advance(self, seconds: float) -> None:
        self._keep_time(seconds)
        if self.visit and not self.visit.counted and len(self.visit.visitor.pages) > 1:
            self.visit.counted = True  # not before, or every passing sleeve would be a visit
            self.counts.add_visit(self._calendar())
        page = self.page
        self._samples = (self.visit if self.visit and page is self.visit.page else page).advance(
            seconds
        )
        del page
        was_on, self._game_on = self._game_on, id(self.activity or self.attract.demo)
        if was_on not in (self._game_on, id(None)):
            self._drawn = None
            for finger in list(self._held):
                self.lift(finger)
        if was_on != self._game_on:  # at a start too: a page of results may have held the last game
            give_back()

    def sound(self) -> Sound:
        return self._samples

    def _draw(self) -> tuple[object, Sheet, Speech | None]:
        page, look = self.page, self._look()
        if not self._drawn or self._drawn[0] != (page, page.state(), look, self.size):
            page.draw(sheet := Sheet(self.size, look))
            said = "\n".join(map(look.language, filter(None, page.speech(sheet))))
            speech = Speech(look.language.code, said) if said and not self._staff_page else None
            self._drawn = (page, page.state(), look, self.size), sheet, speech
        return self._drawn

    def _look(self) -> Look:
        if self.page is self.attract:
            return self.attract.look
        if self.visit and not self._staff_page:
            return self.visit.visitor.look
        return Look(self.settings.languages[0])

    def _steer(self, action: str, page: Page, sheet: Sheet) -> None:
        was_lit, self.lit = self.lit, True
        focus = page.focus if page.focus is not None and page.focus < len(sheet.buttons) else None
        if action != "select":
            boxes = [button.box for button in sheet.buttons]
            page.focus = (
                moved(boxes, focus, action) if was_lit and focus is not None else focus or 0
            )
        elif focus is not None:
            button = sheet.buttons[focus]
            button.action()
            if button.release:
                button.release()

    def _open_now(self) -> bool:
        now = self._calendar()
        return self._choices.open_on == now.date() or self.settings.hours.open_at(now)

    def _keep_time(self, seconds: float) -> None:
        self._idle += seconds
        self.open = self._open_now()
        self.pin_pad.wait(seconds)
        if self._idle >= staff.PATIENCE:
            self._dismiss_staff()
        if self._idle >= NOTICE_SECONDS and isinstance(self._night, Closed):
            self._night = Dark()
        gone = self._idle >= self.settings.idle_seconds + self.settings.countdown_seconds
        if self.visit and (gone or self.visit.finished or not self.open):
            self.visit = None
        self._unsaved_for += seconds
        if self._unsaved_for >= SAVE_SECONDS:
            self._unsaved_for = 0
            self.counts.save()

    def _plays(self, name: str) -> Plays:
        return self.counts.plays(self._calendar().date(), name)

    def _admit_staff(self) -> None:
        today, tally = self._calendar().date(), self.counts.so_far()
        self._staff_page = staff.StaffMenu(
            self._choices, self._folder, today, tally, self._dismiss_staff
        )

    def _dismiss_staff(self, exit_status: int | None = None) -> None:
        self._staff_page, self.exit_status = None, exit_status or self.exit_status
