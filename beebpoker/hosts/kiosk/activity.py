"""One visitor at one game. Its journal keeps nothing, so nothing can reach a file."""

from collections.abc import Callable

from beebpoker.core.game import Entry
from beebpoker.core.journal import Journal
from beebpoker.core.request import Request
from beebpoker.core.scene import SILENCE, Frame, Sound, tap
from beebpoker.hosts.kiosk import sheets
from beebpoker.screens.buttons.focus import DIRECTIONS
from beebpoker.screens.buttons.strip import Strip

LOADING_STEP = 0.5  # emulated seconds a frame, while the title is skipped


class Activity:
    def __init__(self, entry: Entry, seed: int, level: int, on_help: Callable[[], None]) -> None:
        self.entry = entry
        self.play = entry.start(Request(seed=seed, level=level, public=True), Journal())
        self.scene, self.loading = self.play.scene, self.play.loading
        self.strip = Strip(self.play, on_help)

    @property
    def finished(self) -> bool:
        return self.play.finished or self.strip.finished

    def press(self, key: str) -> None:
        """A key of a real keyboard. Its arrows work the strip, and then so does Return."""
        if self.play.whole_keyboard:
            self.scene.press(key)
        elif key in DIRECTIONS or (key == "return" and self.strip.keypad.lit):
            self.strip.press(key)
        elif not self.loading and self.play.takes_from_visitor(key):
            self.strip.light(False)
            tap(self.scene, key)

    def advance(self, seconds: float) -> None:
        if self.loading:
            seconds = max(seconds, LOADING_STEP)
            self.loading = self.play.loading  # so one more step, in which it wipes the title
        self.scene.advance(seconds)
        self.strip.advance(seconds)

    def frame(self) -> Frame:
        return sheets.shuffling() if self.loading else self.scene.frame()

    def sound(self) -> Sound:
        return SILENCE if self.loading else self.scene.sound()
