"""Buttons and other things to click, as the title, the table and each dialog offer them."""

from typing import NamedTuple, Protocol

from pyknock.ega import Box, Canvas, widgets

_KEY_CAPS = {"return": "Enter", "escape": "Esc", "pageup": "PgUp", "pagedown": "PgDn", " ": "Space"}
_KEY_CAPS |= {"up": "↑", "down": "↓", "left": "←", "right": "→", "tab": "Tab", "backspace": "Bksp"}


class Choice(NamedTuple):
    """Something that may be done now, and the key that does it."""

    label: str
    key: str


class Control(NamedTuple):
    """A choice with its place on the screen. One with a `caption` is drawn as a button."""

    label: str
    key: str
    box: Box
    caption: str | None = None


def button(label: str, key: str, box: Box) -> Control:
    return Control(label, key, box, label)


def draw_buttons(canvas: Canvas, controls: list[Control]) -> None:
    for _, key, box, caption in controls:
        if caption is not None:
            widgets.button(canvas, box, caption, _KEY_CAPS.get(key, key.upper()))


class Dialog(Protocol):
    """It stops the game, and is drawn over it."""

    def controls(self) -> list[Control]: ...

    def press(self, key: str) -> bool:
        """Act on the key, and say whether to close."""

    def paint(self, canvas: Canvas) -> None: ...
