"""A record played on a reel, with pause and step, above a bar that says where it has got to."""

import numpy as np
from numpy.typing import NDArray

from beebpoker.core.scene import Frame
from beebpoker.records.format import KNOCK
from beebpoker.records.reader import Record
from beebpoker.records.reel import Reel, Step, playable_hands
from beebpoker.screens.playback import bar
from pokerref import events
from pokerref.history import sentence
from pyknock.knock import words

STEP_SECONDS = 0.7
HAND_SECONDS = 3.0
KEY_HELP = (
    ("Space", "Pause, or play on"),
    ("Right", "One move on"),
    ("Left", "One move back"),
    ("Down, Up", "The next hand; this or the last from its start"),
    ("Home, End", "The first hand; the last"),
    ("Esc", "Leave"),
)


class Playback:
    """`hand` and `step`, from 0, are the latest that the reel was given."""

    def __init__(self, record: Record, reel: Reel) -> None:
        self.finished = self.paused = False
        self.hand = self.step = 0
        self.reel = reel
        self._knock = record.header.game == KNOCK
        self._hands = playable_hands(record)
        self._rested = 0.0
        self._bar = bar.Bar()
        self._go_to(0, 0)

    @property
    def aspect(self) -> float:
        return bar.aspect_with_bar(self.reel.aspect, self.reel.frame())

    @property
    def at_end(self) -> bool:
        return self.hand == len(self._hands) - 1 and self._last_step

    @property
    def caption(self) -> str:
        if self.reel.fault:
            return self.reel.fault
        step: Step = self._hands[self.hand][self.step]
        if not self.step:
            return "The deal"
        if self._knock:
            return words.sentence(step[0], None).removesuffix(".")
        told = (
            step[-1] if isinstance(step[-1], events.GameEnded) and not self.reel.busy else step[0]
        )
        return sentence(told) or ""

    def press(self, key: str) -> None:
        last = len(self._hands) - 1
        match key:
            case "escape":
                self.finished = True
            case " ":
                self.paused = not self.paused
            case "right":
                self.paused = True
                self.reel.finish()
                self._step_on()
            case "left":
                self.paused = True
                self._step_back()
            case "down" | "pagedown" if self.hand < last:
                self._go_to(self.hand + 1, 0)
            case "up" | "pageup":
                self._go_to(max(self.hand - (not self.step), 0), 0)
            case "home" | "end":
                self._go_to(0 if key == "home" else last, 0)

    def release(self, key: str) -> None:
        """Only presses count."""

    def click(self, x: int, y: int) -> None:
        if key := bar.key_at(x, y, self.reel.frame()):
            self.press(key)

    def advance(self, seconds: float) -> None:
        """A pause lets the move under way come to rest."""
        self.reel.advance(seconds)
        if not self.reel.busy and not self.paused:
            self._rested += seconds
            if self._rested >= (HAND_SECONDS if self._last_step else STEP_SECONDS):
                self._step_on()

    def frame(self) -> Frame:
        state = "The end" if self.at_end and not self.reel.busy else "Paused" * self.paused
        place = f"Hand {self.hand + 1} of {len(self._hands)}"
        return self._bar.under(
            self.reel.frame(), bar.Words(place, self.caption, state, self.paused)
        )

    def sound(self) -> NDArray[np.int16]:
        return self.reel.sound()

    @property
    def _last_step(self) -> bool:
        return self.step == len(self._hands[self.hand]) - 1

    def _step_on(self) -> None:
        self._rested = 0
        if self.at_end or self.reel.fault:
            return
        if self._last_step:
            self._go_to(self.hand + 1, 0)
        else:
            self.step += 1
            self.reel.perform(self._hands[self.hand][self.step])

    def _step_back(self) -> None:
        if self.step:
            self._go_to(self.hand, self.step - 1)
        elif self.hand:
            self._go_to(self.hand - 1, len(self._hands[self.hand - 1]) - 1)
        self.reel.finish()

    def _go_to(self, hand: int, step: int) -> None:
        self.hand, self._rested = hand, 0
        first = self.reel.start(hand + 1, step)
        for self.step in range(first, step + 1):
            self.reel.finish()
            self.reel.perform(self._hands[hand][self.step])
