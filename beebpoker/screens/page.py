"""A whole EGA screen with buttons, for the mouse, the keys and a gamepad alike."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

from beebpoker.core.scene import Frame, QuietScene
from beebpoker.screens.buttons.focus import DIRECTIONS, box_at, moved
from pyknock.art import room
from pyknock.ega import ASPECT, HEIGHT, WIDTH, Box, Canvas, Colour, text_width, widgets

BODY = Box(8, 62, WIDTH - 16, 256)
FOOT = Box(0, 322, WIDTH, 29)
_RAIL = Box(0, 44, WIDTH, 10)
_CAPS = {"escape": "Esc", "return": "Enter", "pageup": "PgUp", "pagedown": "PgDn"}
_WIDEST_BUTTON = 150


class Action(NamedTuple):
    label: str  # one with none is drawn by its page
    key: str
    do: Callable[[], object]
    box: Box = Box(0, 0, 0, 0)

    @property
    def cap(self) -> str:
        return _CAPS.get(self.key, self.key.upper())

    def draw(self, canvas: Canvas, *, lit: bool = False) -> None:
        """The key is named where there is room for it."""
        fits = text_width(f"{self.cap} {self.label}") <= self.box.width - 6
        widgets.button(canvas, self.box, self.label, self.cap * fits, lit=lit)


def in_a_row(actions: Sequence[Action], row: Box = FOOT.inset(4, 3)) -> list[Action]:  # noqa: B008
    pitch = min(row.width // len(actions), _WIDEST_BUTTON)
    left = row.centre[0] - pitch * len(actions) // 2
    return [
        action._replace(box=Box(left + pitch * place + 2, row.y, pitch - 4, row.height))
        for place, action in enumerate(actions)
    ]


@cache
def _room() -> Canvas:
    canvas = Canvas(ink=Colour.BLACK)
    room.wall(canvas, Box(0, 0, WIDTH, _RAIL.y))
    room.baize(canvas, Box(0, _RAIL.bottom, WIDTH, HEIGHT - _RAIL.bottom))
    for rail in _RAIL, FOOT:
        room.rail(canvas, rail)
    return canvas


def headed(heading: str) -> Canvas:
    """The card room, with a sign on its wall."""
    canvas, reach = _room().copy(), text_width(heading) + 22
    widgets.panel(canvas, Box(WIDTH // 2 - reach, 4, 2 * reach, 37), Colour.MAROON)
    canvas.text(heading, WIDTH // 2, 9, Colour.YELLOW, align="centre", shadow=Colour.BLACK, scale=2)
    return canvas


class Page(QuietScene):
    """A subclass gives its `actions` and `paint`s the rest."""

    aspect = ASPECT
    focus: int | None = None  # with none, a stray Return does nothing
    _frame: Frame | None = None

    def actions(self) -> Sequence[Action]:
        raise NotImplementedError

    def paint(self) -> Canvas:
        raise NotImplementedError

    def leave(self) -> None:
        self.finished = True

    def redraw(self) -> None:
        self._frame = None

    def press(self, key: str) -> None:
        actions = self.actions()
        if keyed := [action for action in actions if action.key == key.lower()]:
            self._do(keyed[0])
        elif key in DIRECTIONS or key == "tab":
            boxes, way = [action.box for action in actions], key.replace("tab", "right")
            self.light(0 if self.focus is None else moved(boxes, self.focus, way))
        elif key in ("return", " ") and self.focus is not None:
            self._do(actions[self.focus])
        else:
            self.press_other(key)

    def press_other(self, key: str) -> None:
        pass

    def point(self, x: int, y: int) -> None:
        if (place := self._at(x, y)) is not None:
            self.light(place)

    def click(self, x: int, y: int) -> None:
        if (place := self._at(x, y)) is not None:
            self.light(place)
            self._do(self.actions()[place])

    def light(self, place: int) -> None:
        if place != self.focus:
            self.focus, self._frame = place, None

    def frame(self) -> Frame:
        if self._frame is None:
            canvas = self.paint()
            for place, action in enumerate(self.actions()):
                if action.label:
                    action.draw(canvas, lit=place == self.focus)
            self._frame = canvas.frame()
        return self._frame

    def _at(self, x: int, y: int) -> int | None:
        return box_at([action.box for action in self.actions()], x, y)

    def _do(self, action: Action) -> None:
        if not self.finished:
            action.do()
            self._frame = None
