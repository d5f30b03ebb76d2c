"""One visitor at one game. Nothing here is given a path, so nothing can reach a file."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from bbc import Machine
from beebpoker.core.scene import Frame
from beebpoker.games import poker_cassette
from beebpoker.games.betting.emulated import EmulatedGame
from beebpoker.hosts.headless import tap
from beebpoker.hosts.kiosk import sheets
from beebpoker.screens.buttons.focus import DIRECTIONS
from beebpoker.screens.buttons.quiet import SILENCE
from beebpoker.screens.buttons.strip import Strip
from beebpoker.screens.menu.entries import BASIC, KNOCK, Entry
from pokerref.session import Session
from pyknock.knock.table import KnockTable

LOADING_STEP = 0.5  # emulated seconds a frame, while the title is skipped
MOST_TAPE_FILES = 200  # a program that saves without end would fill the host's memory
POKER_KEYS = ("return", "backspace", "delete")  # besides characters


class Sitting:
    def __init__(self, entry: Entry, seed: int, level: int, on_help: Callable[[], None]) -> None:
        self.entry = entry
        self.scene: KnockTable | EmulatedGame | Machine
        self._tape = poker_cassette()
        if entry == KNOCK:
            self.scene = KnockTable(seed, skip_title=True)
        elif entry == BASIC:
            self.scene = Machine(tape=self._tape)
        else:
            self.scene = EmulatedGame(Machine(tape=self._tape), Session(entry.name, seed))
            self.scene.type("")
            tap(self.scene, str(level))  # a key pressed early cuts the title's tune short too
        self.strip = Strip(self.scene, on_help)
        self.loading = isinstance(self.scene, EmulatedGame)

    @property
    def finished(self) -> bool:
        left = (
            not self.scene.playing if isinstance(self.scene, EmulatedGame) else self.scene.finished
        )
        return left or self.strip.finished or len(self._tape.files) > MOST_TAPE_FILES

    def press(self, key: str) -> None:
        """A key of a real keyboard. Its arrows work the strip, and then so does Return."""
        if isinstance(self.scene, Machine):
            self.scene.press(key)
        elif key in DIRECTIONS or (key == "return" and self.strip.keypad.lit):
            self.strip.press(key)
        elif self.entry == KNOCK or (not self.loading and (len(key) == 1 or key in POKER_KEYS)):
            self.strip.light(False)
            tap(self.scene, key)

    def advance(self, seconds: float) -> None:
        if self.loading:
            seconds = max(seconds, LOADING_STEP)
            # One more step after the game has taken its level, in which it wipes the title.
            self.loading = isinstance(self.scene, EmulatedGame) and not self.scene.session.keys
        self.scene.advance(seconds)
        self.strip.advance(seconds)

    def frame(self) -> Frame:
        return sheets.shuffling() if self.loading else self.scene.frame()

    def sound(self) -> NDArray[np.int16]:
        return SILENCE if self.loading else self.scene.sound()
