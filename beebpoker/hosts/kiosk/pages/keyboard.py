"""A BBC Micro's keyboard, for a finger."""

from collections.abc import Callable
from functools import partial

from beebpoker.core.scene import Scene
from beebpoker.hosts.kiosk.drawing.boxes import grid
from beebpoker.hosts.kiosk.drawing.sheet import Button, Sheet
from pyknock.ega import Box

# As on the machine, and its SHIFT gives the same signs. A width follows a name.
_ROWS = (
    "1 2 3 4 5 6 7 8 9 0 - ^ \\",
    "Q W E R T Y U I O P @ [ _",
    "A S D F G H J K L ; : ] ↑",
    "Z X C V B N M , . / ← → ↓",
    "SHIFT*2 CAPS*2 CTRL*2 SPACE*3 DELETE*2 RETURN*2",
)
_COLUMNS = 13
_SHIFTED = dict(zip("123456789-^\\[_;:],./", "!\"#$%&'()=~|{£+*}<>?", strict=True))
_KEYS = {"↑": "up", "↓": "down", "←": "left", "→": "right", "SPACE": " ", "CAPS": "capslock"}


class Keyboard:
    """A key stays down for as long as it is touched, as a game needs. SHIFT lasts for one key."""

    def __init__(self, machine: Callable[[], Scene]) -> None:
        self.shifted = False
        self._machine = machine

    def draw(self, sheet: Sheet, room: Box) -> None:
        for row, box in zip(_ROWS, grid(room, 1, len(_ROWS), sheet.gap // 2), strict=True):
            cells = grid(box, _COLUMNS, 1, sheet.gap // 2)
            for legend, _, width in (name.partition("*") for name in row.split()):
                own, cells = cells[: int(width or 1)], cells[int(width or 1) :]
                place = own[0]._replace(width=own[-1].right - own[0].x)
                sheet.button(self._button(legend), place, sheet.body if width else sheet.heading)

    def _button(self, legend: str) -> Button:
        if legend == "SHIFT":
            return Button(legend, self._shift, quiet=True, chosen=self.shifted)
        legend = _SHIFTED.get(legend, legend) if self.shifted else legend
        key = _KEYS.get(legend, legend.lower())
        release = partial(self._release, key)
        return Button(legend, partial(self._press, key), quiet=len(legend) > 1, release=release)

    def _shift(self) -> None:
        self.shifted = not self.shifted

    def _press(self, key: str) -> None:
        self.shifted = False
        self._machine().press(key)

    def _release(self, key: str) -> None:
        self._machine().release(key)
