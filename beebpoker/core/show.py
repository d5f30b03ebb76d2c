"""A scene together with what a window may do for it."""

import math
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from beebpoker.core.scene import Frame, Scene

FULL_SPEED = math.inf
SHORTCUT_NAME = "Cmd" if sys.platform == "darwin" else "Alt"
# SDL's menus on a Mac take Cmd+H to hide, Cmd+M to minimise and Cmd+W to close. The last two
# make way for those.
_ON_A_MAC = {"h": "k", "m": "u", "w": "t", "k": "j", "t": "y"}


def shortcut_key(letter: str) -> str:
    """The letter that stands for this one on the computer in use."""
    return _ON_A_MAC.get(letter, letter) if sys.platform == "darwin" else letter


@dataclass(frozen=True)
class Shortcut:
    """Alt (Cmd on a Mac) with a letter. The action may return a line to show."""

    letter: str
    label: str
    action: Callable[[], str | None]

    @property
    def key(self) -> str:
        return shortcut_key(self.letter)


@dataclass(frozen=True)
class Copy:
    """A shortcut that puts text on the clipboard. `text` may raise a ClickException."""

    letter: str
    what: str
    text: Callable[[], str]


class Panel(Protocol):
    """A look inside the scene, beside it. It exists only while it is open."""

    @property
    def shortcuts(self) -> Sequence[Shortcut]: ...

    @property
    def asking(self) -> bool:
        """It wants the keys for itself."""

    def press(self, key: str) -> None: ...

    def close(self) -> None: ...

    def advance(self, seconds: float) -> bool:
        """True if it has taken over the scene's clock."""

    def click(self, x: int, y: int) -> None: ...

    def frame(self, width: int, height: int) -> Frame: ...


class Companion(Protocol):
    """What a window adds to a game: a panel beside its table, and screens in front of it."""

    @property
    def at_table(self) -> bool:
        """If not, it has nothing to add just now."""

    @property
    def panel(self) -> Scene | None: ...

    @property
    def cover(self) -> Scene | None:
        """It takes the table's place, its input and its clock."""

    def takes(self, key: str) -> bool:
        """Acts on a key that is its own, and says whether it was."""

    def point(self, x: int, y: int) -> None:
        """The mouse has moved over the cover."""

    def scroll(self, rows: int) -> None: ...

    def toggle(self) -> None:
        """Show the panel, or hide it."""

    def update(self) -> None:
        """At every frame."""


@dataclass
class Show:
    scene: Scene
    title: str
    speed: float = 1
    size: tuple[int, int] | None = None  # of window, where the usual one would not suit
    shortcuts: Sequence[Shortcut] = ()
    key_help: Sequence[tuple[str, str]] = ()  # the scene's own keys, for the help overlay
    copies: Sequence[Copy] = ()
    paste: Callable[[str], None] | None = None
    pasting: Callable[[], bool] = lambda: False  # it runs at full speed meanwhile
    idle: Callable[[], bool] = lambda: False  # it only waits for a key
    drop: Callable[[Path], None] | None = None
    # Given right, down, fire and the pad's number. The pads work the strip only while that shows.
    joystick: Callable[[float, float, bool, int], None] | None = None
    look_inside: Callable[[], Panel] | None = None
    notices: Callable[[], Sequence[str]] = tuple  # new lines to tell the user
    greeting: str | None = None  # the first notice, in place of the usual one
    hint: str | None = None  # shown whenever no notice is, until the first line has been typed
    point: Callable[[int, int], None] | None = None  # the mouse has moved over this pixel
    strip: Scene | None = None  # buttons for touch or a gamepad; when it finishes, so does the show
    companion: Companion | None = None
    close: Callable[[], None] = lambda: None  # called once, however the show ends
    sequel: Callable[[], "Show | None"] | None = None  # what follows, once the scene has finished

    @property
    def front(self) -> Scene:
        """What is on view."""
        return (self.companion and self.companion.cover) or self.scene
