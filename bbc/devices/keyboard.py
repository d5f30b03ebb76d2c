"""The keyboard's matrix of switches.

The host sends characters, not positions, so that every layout types what its keycaps say. Each
closes the switch of the key that bears it, and is noted for whoever turns keys into codes.
"""

from collections.abc import Callable
from typing import NamedTuple

from bbc.cpu import HZ
from bbc.scheduler import NEVER, Scheduler

SHIFT, CTRL, CAPS_LOCK = 0x00, 0x01, 0x40
FIRST_KEY = 0x10  # the row before it has SHIFT, CTRL and the start-up links, and cannot interrupt
# A tap can begin and end between two frames, and a program that scans should still see it.
_SHORTEST_PRESS = HZ // 25

# A key's number is sixteen times its row plus its column. A word is a name; otherwise each
# character is one of the key's legends.
_MATRIX = r"""
shift    ctrl
qQ       3#  4$  5%  f4  8(  f7  -=  ^~         left
f10      wW  eE  tT  7'  iI  9)  0   _£`        down
1!       2"  dD  rR  6&  uU  oO  pP  [{         up
capslock aA  xX  fF  yY  jJ  kK  @   :*         return
-        sS  cC  gG  hH  nN  lL  ;+  ]}         backspace
tab      zZ  -   vV  bB  mM  ,<  .>  /?         end
escape   f1  f2  f3  f5  f6  f8  f9  \|         right
"""
_NAMES = {
    *("shift", "ctrl", "capslock", "tab", "escape", "return", "backspace"),
    *("left", "right", "up", "down", "end"),
    *(f"f{number}" for number in range(1, 11)),
}

NUMBERS = {" ": 0x62, "delete": 0x59} | {
    key: row * 16 + column
    for row, line in enumerate(_MATRIX.strip().splitlines())
    for column, cap in enumerate(line.split())
    if cap != "-"
    for key in ([cap] if cap in _NAMES else cap)
}
NUMBERS |= {chr(code): NUMBERS[chr(code + 0x40)] for code in range(32)}


class Stroke(NamedTuple):
    key: str
    shift: bool
    ctrl: bool


class KeyboardMatrix:
    def __init__(self, scheduler: Scheduler) -> None:
        self.held: dict[str, int] = {}  # numbers by the host's names, in the order pressed
        self.down: set[int] = set()
        self.strokes: list[Stroke] = []  # not yet taken; each is lost when its key comes up
        self.on_change: Callable[[], None] = lambda: None
        self._scheduler, self._alarm = scheduler, scheduler.alarm(self._settle)
        self._columns: set[int] = set()
        self._lingering: dict[int, int] = {}  # the cycle until which each number stays down

    def stroke(self, key: str) -> Stroke:
        return Stroke(key, SHIFT in self.down, CTRL in self.down)

    def press(self, key: str) -> None:
        number, now = NUMBERS.get(key), self._scheduler.now()
        if number is None or key in self.held:
            return
        self.held[key] = number
        if number >= FIRST_KEY:
            self._lingering[number] = now + _SHORTEST_PRESS
            self.strokes.append(self.stroke(key))
        self._scheduler.set(self._alarm, self._settle(now))

    def release(self, key: str) -> None:
        if self.held.pop(key, None) is not None:
            self._scheduler.set(self._alarm, self._settle(self._scheduler.now()))

    def any_down(self, column: int | None = None) -> bool:
        """Of the keys that can interrupt."""
        return bool(self._columns) if column is None else column in self._columns

    def _settle(self, now: int) -> int:
        self._lingering = {key: until for key, until in self._lingering.items() if until > now}
        self.down = {*self.held.values(), *self._lingering}
        self._columns = {key % 16 for key in self.down if key >= FIRST_KEY}
        self.strokes = [each for each in self.strokes if NUMBERS[each.key] in self.down]
        self.on_change()
        return min(self._lingering.values(), default=NEVER)
