"""The one interface between whatever is on screen and whatever hosts it.

It is made of plain values, so `bbc` and `pyknock` meet it without importing it.
"""

from typing import Protocol

import numpy as np
from numpy.typing import NDArray

SAMPLE_RATE = 44_100
SILENCE = np.zeros(0, np.int16)
KEY_NAMES = {"\n": "return", "\r": "return", "\x1b": "escape", "\t": "tab"}
KEY_NAMES |= {"\x7f": "backspace", "\b": "backspace"}

Sound = NDArray[np.int16]
Frame = tuple[NDArray[np.uint8], NDArray[np.uint8]]
"""Colour numbers by row and column, and a palette with one RGB row for each number."""


class Scene(Protocol):
    """A BBC Micro, a native table or a menu.

    A key is the character it types ("a", "£", " ", or a control code) or one of these names:
    return, escape, backspace, delete, tab, up, down, left, right, home, end, pageup,
    pagedown, insert, shift, ctrl, alt, capslock, f1 to f12.
    """

    @property
    def aspect(self) -> float:
        """The picture's width over its height on the monitor."""

    @property
    def finished(self) -> bool:
        """The player has left."""

    def press(self, key: str) -> None: ...

    def release(self, key: str) -> None: ...

    def click(self, x: int, y: int) -> None:
        """A click or a tap, in the frame's own pixels."""

    def advance(self, seconds: float) -> None: ...

    def frame(self) -> Frame:
        """The picture now: the very same object for as long as nothing has changed."""

    def sound(self) -> Sound:
        """Mono samples for the last `advance`; empty if it was silent throughout."""


class WaitingScene(Scene, Protocol):
    @property
    def waiting(self) -> bool:
        """Nothing more happens until the player presses a key."""


class QuietScene:
    """A base that is silent, and takes no input but what a subclass does."""

    finished = False

    def press(self, key: str) -> None:
        pass

    def release(self, key: str) -> None:
        pass

    def click(self, x: int, y: int) -> None:
        pass

    def advance(self, seconds: float) -> None:
        pass

    def sound(self) -> Sound:
        return SILENCE


def tap(scene: Scene, character: str) -> None:
    """Press and release a key, or the key that types a control character."""
    key = KEY_NAMES.get(character, character)
    scene.press(key)
    scene.release(key)
