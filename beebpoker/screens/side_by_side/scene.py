"""Side by side: one keyboard, or the script, plays the BBC game and the native table at once."""

import time

import numpy as np
from numpy.typing import NDArray

from beebpoker import games
from beebpoker.core.scene import Frame
from beebpoker.core.seeds import fresh_seed
from beebpoker.core.show import Panel, Show
from beebpoker.games.betting.cross_check.lockstep import Lockstep
from beebpoker.games.betting.cross_check.script import Script
from beebpoker.screens.buttons.offers import MOST_CHOICES, Choice, Offer, poker_offer
from beebpoker.screens.side_by_side import picture
from pokerref.events import Game
from pokerref.prompts import ESCAPE, NAMED_KEYS, AskAnotherGame, AskNextHand, AskWhich
from pyknock.betting.questions import Button
from pyknock.betting.table import ADVISER_KEY, KEY_HELP

SCRIPT_KEY, PAUSE_KEY, STEP_KEY = "s", " ", "."
WATCH_KEY_HELP = (
    ("S", "Let the script play, or take over"),
    ("Space", "Pause both"),
    (". or Right", "One move at a time"),
    *KEY_HELP,
)
KEY_SECONDS = 0.5  # the script's pace
RESULT_SECONDS = 2.5
CYCLES_A_READING = 500_000  # a counter that changed at every frame could not be read

_SILENCE = np.zeros(0, np.int16)


class SideBySide:
    """The script is that of `compare`. It plays `script_hands` and then hands over; None is all."""

    aspect = picture.ASPECT

    def __init__(
        self,
        build: games.BuiltGame,
        seed: int,
        level: int | None = None,
        script_hands: int | None = 0,
    ) -> None:
        self.pair = Lockstep(seed, build)
        self.scripted = script_hands != 0
        self.paused = False
        self._script, self._script_hands = Script(seed, level), script_hands
        self._step_to: int | None = None  # how many moves the 6502 may print before it stops
        self._waited = 0.0
        self._drawing_seconds = 0.0
        self._cycles_shown = 0
        self._native: Frame | None = None
        self._left = False
        self._heard = False
        self._picture = picture.Picture("BBC BASIC on the 6502", f"Python, also from seed {seed}")

    @property
    def finished(self) -> bool:
        return self._left or self.pair.table.finished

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
        elif key.lower() == ADVISER_KEY:
            pair.table.press(key)
        elif len(key) == 1 and key.isascii():
            self.scripted = False
            self._give(key)

    def release(self, key: str) -> None:
        """Only presses count."""

    def click(self, x: int, y: int) -> None:
        keys = ""
        if picture.NATIVE.contains(x, y):
            keys = self.pair.table.keys_for_click(*picture.native_position(x, y))
            if not keys:
                self.pair.hurry()
        for button in self._buttons():
            if button.box.contains(*picture.strip_position(x, y)):
                keys = button.keys
        for key in keys:
            self.press(key)

    def advance(self, seconds: float) -> None:
        pair, self._heard = self.pair, False
        if pair.difference or (self.paused and self._step_to is None and pair.session.prompt.keys):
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
        racing = pair.running and self._heard and not self.paused
        if not racing or pair.cycles - self._cycles_shown >= CYCLES_A_READING:
            self._cycles_shown = pair.cycles
        reading = picture.Reading(
            self.status,
            self._buttons(),
            pair.checker.events_checked,
            pair.hands,
            self._cycles_shown,
            pair.session.seconds,
            round(self._drawing_seconds, 1),
            pair.difference,
        )
        return self._picture.frame(pair.machine.frame(), native, reading)

    def sound(self) -> NDArray[np.int16]:
        """The BBC's alone, since the two together would be a din."""
        return self.pair.machine.sound() if self._heard else _SILENCE

    @property
    def status(self) -> str:
        if self.pair.difference:
            return f"*Stopped* after {self.pair.checker.events_checked:,} events"
        if self.paused:
            yours = self.pair.ready and not self.scripted
            return "*Paused.* Your key is the next step" if yours else "*Paused*"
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
        offer = poker_offer(pair.session)
        room = len(offer.choices) < MOST_CHOICES and not isinstance(pair.session.prompt, AskWhich)
        return offer._replace(choices=(*offer.choices, script)) if room else offer

    def _buttons(self) -> tuple[Button, ...]:
        faces = [
            (SCRIPT_KEY, "Take over" if self.scripted else "Script", "S"),
            (PAUSE_KEY, "Go on" if self.paused else "Pause", "Space"),
            (STEP_KEY, "Step", "→"),
            (ESCAPE, "Leave", "Esc"),
        ]
        return tuple(
            Button(
                key, picture.button_box(n), label, cap, key == ESCAPE or not self.pair.difference
            )
            for n, (key, label, cap) in enumerate(faces)
        )

    def _give(self, key: str) -> None:
        self.pair.give(key)
        self._waited, self._step_to = 0, 1 if self.paused else None

    def _step(self) -> None:
        self.paused = True
        if not self.pair.ready:
            self._step_to = max(self._step_to or 0, self.pair.moves_printed) + 1
        elif self.scripted:
            self._give(self._script.key_for(self.pair.session.prompt))

    def _let_the_script_think(self, seconds: float) -> None:
        prompt = self.pair.session.prompt
        self._waited += seconds
        lingers = isinstance(prompt, AskNextHand | AskAnotherGame)
        if self._script_hands and self.pair.hands >= self._script_hands:
            self.scripted, self._script_hands = False, None
        elif self._waited >= (RESULT_SECONDS if lingers else KEY_SECONDS):
            self._give(self._script.key_for(prompt))


def watch_show(
    game: Game, seed: int | None = None, level: int | None = None, script_hands: int | None = 0
) -> Show:
    scene = SideBySide(games.shipped_game(game), seed or fresh_seed(), level, script_hands)
    title = f"{game.value.title()} Poker, side by side"

    def look_inside() -> Panel:
        from beebpoker.micro.inspector.panel import Inspector

        return Inspector(scene, lambda: scene.pair.machine)

    size = picture.WINDOW_SIZE
    return Show(scene, title, key_help=WATCH_KEY_HELP, size=size, look_inside=look_inside)
