"""Side by side: one keyboard, or the script, plays the BBC game and the native table at once."""

import time

from bbc.cpu import HZ
from beebpoker.core.buttons import MOST_CHOICES, Choice, Offer
from beebpoker.core.scene import SILENCE, Frame, Sound
from beebpoker.core.trials import ACTIVITIES, Pair
from beebpoker.screens.side_by_side import picture
from pokerref.prompts import ESCAPE, NAMED_KEYS

SCRIPT_KEY, PAUSE_KEY, STEP_KEY = "s", " ", "."
KEY_HELP = (
    ("S", "Let the script play, or take over"),
    ("Space", "Pause both"),
    (". or Right", "One move at a time"),
)
KEY_SECONDS = 0.5  # the script's pace
RESULT_SECONDS = 2.5


class SideBySide:
    """The script is that of `compare`. It plays `script_hands` and then hands over; None is all."""

    aspect = picture.ASPECT

    def __init__(
        self, pair: Pair, seed: int, script_hands: int | None, *, bare: bool = False
    ) -> None:
        self.pair = pair
        self._bare = bare  # its host has buttons of its own
        self.scripted = script_hands != 0
        self.paused = False
        self._script_hands = script_hands
        self._step_to: int | None = None  # how many moves the 6502 may print before it stops
        self._waited = 0.0
        self._drawing_seconds = 0.0
        self._native: Frame | None = None
        self._left = False
        self._heard = False
        self._picture = picture.Picture("BBC BASIC on the 6502", f"Python, also from seed {seed}")

    @property
    def finished(self) -> bool:
        return self._left or self.pair.table.finished

    @property
    def waiting(self) -> bool:
        return self.pair.ready and not self.scripted

    def press(self, key: str) -> None:
        key, pair = NAMED_KEYS.get(key, key), self.pair
        if pair.difference:
            self._left |= key == ESCAPE
        elif key.lower() == SCRIPT_KEY:
            self.scripted, self._waited = not self.scripted, RESULT_SECONDS
        elif key == PAUSE_KEY:
            self.paused, self._step_to = not self.paused, None
        elif key in (STEP_KEY, "right"):
            self._step()
        elif len(key) == 1 and key.isascii():
            self.scripted = False
            pair.give(key)
            self._after_a_key()

    def release(self, key: str) -> None:
        """Only presses count."""

    def click(self, x: int, y: int) -> None:
        keys = ""
        if picture.NATIVE.contains(x, y):
            keys = self.pair.keys_for_click(*picture.native_position(x, y))
        for button in self._buttons():
            if button.box.contains(*picture.strip_position(x, y)):
                keys = button.keys
        for key in keys:
            self.press(key)

    def advance(self, seconds: float) -> None:
        pair, self._heard = self.pair, False
        if pair.difference or (self.paused and self._step_to is None and pair.offer().choices):
            return
        if self._step_to is None or pair.moves_printed < self._step_to:
            pair.advance_6502(seconds)
            self._heard = seconds > 0  # the look inside stops the clock
        pair.table.advance(seconds)
        if self._step_to is not None:
            if pair.ready or (pair.moves_printed >= self._step_to and pair.level):
                self._step_to = None
        elif self.scripted and pair.ready:
            self._let_the_script_think(seconds)

    def frame(self) -> Frame:
        pair, start = self.pair, time.perf_counter()
        native = pair.table.frame()
        if native is not self._native:
            self._native = native
            self._drawing_seconds += time.perf_counter() - start
        met = pair.outcome().met
        reading = picture.Reading(
            self.status,
            () if self._bare else self._buttons(),
            met["events"],
            met["hands"],
            tuple(round(met[activity] / HZ, 1) for activity in ACTIVITIES),
            met["python_microseconds"] / 1e6,
            round(self._drawing_seconds, 1),
            pair.difference,
        )
        return self._picture.frame(pair.machine.frame(), native, reading)

    def sound(self) -> Sound:
        """The BBC's alone, since the two together would be a din."""
        return self.pair.machine.sound() if self._heard else SILENCE

    @property
    def status(self) -> str:
        if self.pair.difference:
            return f"*Stopped* after {self.pair.outcome().met['events']:,} events"
        if self.paused:
            return "*Paused.* Your key is the next step" if self.waiting else "*Paused*"
        if self.scripted and self.pair.testing:
            return "*The script* tries wrong keys too"
        return "*The script* is playing both" if self.scripted else "*You* are playing both"

    def offer(self) -> Offer:
        """The buttons for a finger or a gamepad."""
        pair = self.pair
        if pair.difference:
            return Offer("Stopped", "The two differ")
        script, pause, step, _ = (Choice(b.label, (b.keys,)) for b in self._buttons())
        if self.scripted or (self.paused and not pair.ready):
            return Offer("Side by side", self.status.replace("*", ""), (pause, step, script))
        if not pair.ready:
            return Offer("Please wait", "Watch the tables", busy=True)
        offer = pair.offer()
        room = len(offer.choices) < MOST_CHOICES and all(c.card is None for c in offer.choices)
        return offer._replace(choices=(*offer.choices, script)) if room else offer

    def _buttons(self) -> tuple[picture.Button, ...]:
        faces = [
            (SCRIPT_KEY, "Take over" if self.scripted else "Script", "S"),
            (PAUSE_KEY, "Go on" if self.paused else "Pause", "Space"),
            (STEP_KEY, "Step", "→"),
            (ESCAPE, "Leave", "Esc"),
        ]
        return tuple(
            picture.Button(
                key, picture.button_box(n), label, cap, key == ESCAPE or not self.pair.difference
            )
            for n, (key, label, cap) in enumerate(faces)
        )

    def _give_script_key(self) -> None:
        self.pair.give_script_key()
        self._after_a_key()

    def _after_a_key(self) -> None:
        self._waited, self._step_to = 0, 1 if self.paused else None

    def _step(self) -> None:
        self.paused = True
        if not self.pair.ready:
            self._step_to = max(self._step_to or 0, self.pair.moves_printed) + 1
        elif self.scripted:
            self._give_script_key()

    def _let_the_script_think(self, seconds: float) -> None:
        self._waited += seconds
        if self._script_hands and self.pair.outcome().met["hands"] >= self._script_hands:
            self.scripted, self._script_hands = False, None
        elif self._waited >= (RESULT_SECONDS if self.pair.between_hands else KEY_SECONDS):
            self._give_script_key()
