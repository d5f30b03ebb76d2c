"""A record played with pause and step, above a bar that says where it has got to."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any, cast

import click

from beebpoker.core.game import GameDescription
from beebpoker.core.record import Header, ReplayDriver, Step
from beebpoker.core.request import Side
from beebpoker.core.scene import Frame, QuietScene, Sound
from beebpoker.core.show import Show
from beebpoker.records.reader import Record
from beebpoker.screens.playback import bar
from beebpoker.screens.playback.review import Reviewed

STEP_SECONDS = 0.7
HAND_SECONDS = 3.0
KEY_HELP = (
    ("Space", "Pause, or play on"),
    ("Right", "One move on"),
    ("Left", "One move back"),
    ("Down, Up", "The next hand; this or the last from its start"),
    ("Home, End", "The first hand; the last"),
    ("F", "Every card face up, or as you saw them"),
    ("Esc", "Leave"),
)


class Playback(QuietScene):
    """`hand` and `step`, from 0, are the latest that the driver was given."""

    def __init__(self, record: Record, driver: ReplayDriver) -> None:
        self.finished = self.paused = False
        self.hand = self.step = 0
        self.driver, self.view = driver, driver.view
        self._hands, self._numbers = _playable_hands(record, driver), record.numbers
        if not self._hands:
            raise click.UsageError("the record holds no hand to play back")
        self._rested = 0.0
        self._bar = bar.Bar()
        self._go_to(0, 0)

    @property
    def aspect(self) -> float:
        return bar.aspect_with_bar(self.view.aspect, self.view.frame())

    @property
    def at_end(self) -> bool:
        return self.hand == len(self._hands) - 1 and self._last_step

    @property
    def steps(self) -> list[Step]:
        """Of this hand."""
        return self._hands[self.hand]

    @property
    def caption(self) -> str:
        if self.driver.fault:
            return self.driver.fault
        step = self._hands[self.hand][self.step]
        return self.driver.caption(step) if self.step else "The deal"

    @property
    def buttons(self) -> tuple[bar.Button, ...]:
        several = len(self._hands) > 1
        return (
            bar.Button("up", "Prev hand" if several else "Again"),
            bar.Button("left", "Back"),
            bar.Button(" ", "Play" if self.paused else "Pause", self.paused),
            bar.Button("right", "Step"),
            *[bar.Button("down", "Next hand")] * several,
            bar.Button("f", "Face up", self.driver.face_up),
            bar.Button("escape", "Leave" if several else "Done"),
        )

    def press(self, key: str) -> None:
        last = len(self._hands) - 1
        match key:
            case "escape":
                self.finished = True
            case "return":  # a gamepad's one button
                self.finished = len(self._hands) == 1
            case " ":
                self.paused = not self.paused
            case "f" | "F":
                self.driver.face_up = not self.driver.face_up
                self._go_to(self.hand, self.step)
                self.view.finish()
            case "right":
                self.paused = True
                self.view.finish()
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

    def click(self, x: int, y: int) -> None:
        if key := bar.key_at(x, y, self.view.frame(), self.buttons):
            self.press(key)

    def advance(self, seconds: float) -> None:
        """A pause lets the move under way come to rest."""
        self.view.advance(seconds)
        if not self.view.busy and not self.paused:
            self._rested += seconds
            if self._rested >= (HAND_SECONDS if self._last_step else STEP_SECONDS):
                self._step_on()

    def frame(self) -> Frame:
        state = "The end" if self.at_end and not self.view.busy else "Paused" * self.paused
        place = f"Hand {self.hand + 1} of {len(self._hands)}"
        if len(self._hands) == 1:
            place = f"Hand {self._numbers[0]}"
        words = bar.Words(place, self.caption, state, self.buttons)
        return self._bar.under(self.view.frame(), words)

    def sound(self) -> Sound:
        return self.view.sound()

    @property
    def _last_step(self) -> bool:
        return self.step == len(self._hands[self.hand]) - 1

    def _step_on(self) -> None:
        self._rested = 0
        if self.at_end or self.driver.fault:
            return
        if self._last_step:
            self._go_to(self.hand + 1, 0)
        else:
            self.step += 1
            self.view.show(self._hands[self.hand][self.step])

    def _step_back(self) -> None:
        if self.step:
            self._go_to(self.hand, self.step - 1)
        elif self.hand:
            self._go_to(self.hand - 1, len(self._hands[self.hand - 1]) - 1)
        self.view.finish()

    def _go_to(self, hand: int, step: int) -> None:
        self.hand, self._rested = hand, 0
        first = self.driver.start(hand, self._numbers[hand], step)
        for self.step in range(first, step + 1):
            self.view.finish()
            self.view.show(self._hands[hand][self.step])


def _playable_hands(record: Record, driver: ReplayDriver) -> list[list[Step]]:
    """Cut into steps, and without a last hand that breaks off in the deal."""
    hands = []
    for hand in record.hands:
        if any(isinstance(event, driver.dealt) for event in hand):
            steps: list[Step] = [[]]
            for event in hand:
                if driver.is_decision(event):
                    steps.append([])
                steps[-1].append(event)
            hands.append(steps)
    return hands


def replay_show(record: Record, side: Side, *, face_up: bool = False) -> Show:
    driver = record.game.replay(record.header, side)
    driver.face_up = face_up
    playback = Playback(record, driver)
    return Show(
        playback,
        f"{record.game.title}: replay",
        key_help=KEY_HELP,
        greeting=record.warning or "",
        look_inside=driver.look_inside and partial(driver.look_inside, playback),
    )


def review_show(record: Record, side: Side, *, face_up: bool = False) -> Show:
    show = replay_show(record, side, face_up=face_up)
    scene = Reviewed(cast(Playback, show.scene), partial(record.game.review, record.header))
    return replace(show, scene=scene, title=f"{record.game.title}: review", close=scene.close)


def last_hand_show(
    game: GameDescription, header: Header, hand: Sequence[Any], reviewed: bool
) -> Show:
    """On the EGA table where there is one, which starts at once and names each hand."""
    side = Side.NATIVE if Side.NATIVE in game.sides else header.side
    record = Record(game, header, [list(hand)], [header.hand])
    return (review_show if reviewed else replay_show)(record, side, face_up=True)


def replay_unseen(record: Record, side: Side) -> None:
    """Refuses a record from which that side's own reckoning departs."""
    driver = record.game.replay(record.header, side)
    for hand, steps in enumerate(_playable_hands(record, driver)):
        driver.start(hand, record.numbers[hand], 0)
        for step in steps:
            driver.view.show(step)
            driver.view.finish()
            if driver.fault:
                raise click.UsageError(f"hand {hand + 1}: {driver.fault}")
