"""All that is known of one visitor: the menu, and the game that was chosen from it."""

from collections.abc import Callable

from beebpoker.core.game import Entry
from beebpoker.core.scene import SILENCE, Sound
from beebpoker.hosts.kiosk import sheets
from beebpoker.hosts.kiosk.activity import Activity
from beebpoker.hosts.kiosk.pictures import Pictures, covered
from beebpoker.hosts.kiosk.settings import Settings
from beebpoker.screens.menu.scene import Menu

FOOTNOTE = "Choose a game. It is free, and the money is not real."


class Visit:
    """`on_choice` hears of each game that is chosen, and answers with its seed."""

    def __init__(self, settings: Settings, on_choice: Callable[[Entry], int]) -> None:
        self.menu = Menu(settings.entries, FOOTNOTE, numbered=False)
        self.activity: Activity | None = None
        self.helping = False
        self._skill_level, self._on_choice = settings.skill_level, on_choice
        self._covered: tuple[int, Pictures] | None = None  # by the countdown, or at 0 the help

    def press(self, key: str) -> None:
        """A key of a real keyboard."""
        (self.activity or self.menu).press(key)

    def act(self, action: str) -> None:
        """One of the settings' buttons."""
        key = "return" if action == "select" else action
        _, direct, number = action.partition("choice_")
        if action == "menu":
            self._stand_up()
        elif action == "help":
            self._help()
        elif not self.activity:
            self.menu.press(number or key)
            self._sit_down(lit=not direct)
        elif direct:
            self.activity.strip.choose(int(number) - 1)
        else:
            self.activity.strip.press(key)

    def click(self, x: int, y: int) -> None:
        (self.activity.scene if self.activity else self.menu).click(x, y)

    def advance(self, seconds: float) -> Sound:
        """Returns the sound of that time."""
        if self.helping:
            return SILENCE
        self._sit_down(lit=False)
        scene = self.activity or self.menu
        scene.advance(seconds)
        if self.activity and self.activity.finished:
            self._stand_up()
        return scene.sound()

    def pictures(self, countdown: int) -> Pictures:
        if not countdown and not self.helping:
            self._covered = None
            return self._uncovered()
        if not self._covered or self._covered[0] != countdown:
            helped = None if countdown else self.activity
            sheet = sheets.how_to_play(helped.entry) if helped else sheets.countdown(countdown)
            self._covered = countdown, covered(self._uncovered(), sheet)
        return self._covered[1]

    def _uncovered(self) -> Pictures:
        if self.activity:
            return Pictures(self.activity.frame(), self.activity.scene.aspect, self.activity.strip)
        return Pictures(self.menu.frame())

    def _help(self) -> None:
        self.helping = bool(self.activity)

    def _sit_down(self, *, lit: bool) -> None:
        """Start the game that has been chosen, if one has."""
        if entry := self.menu.chosen:
            self.menu.reopen()
            self.activity = Activity(entry, self._on_choice(entry), self._skill_level, self._help)
            self.activity.strip.light(lit)

    def _stand_up(self) -> None:
        self.activity, self.helping = None, False
