"""The panel itself: tabs, a page that scrolls, and buttons."""

from collections.abc import Sequence
from functools import partial

from beebpoker.core.scene import Frame, QuietScene
from beebpoker.screens.buttons import strip
from beebpoker.screens.page import Action
from pyknock.ega import Box, Canvas, widgets

_BOARD = Box(4, 23, strip.WIDTH - 6, 279)
_PAGE = _BOARD.inset(6, 4)
_TABS, _UPPER, _LOWER = (Box(4, y, _BOARD.width, 21) for y in (1, 305, 327))
_ARROW_WIDTH = 26


def _across(actions: Sequence[Action], row: Box) -> list[Action]:
    pitch = (row.width + 2) // len(actions)
    return [
        action._replace(box=Box(row.x + pitch * place, row.y, pitch - 2, row.height))
        for place, action in enumerate(actions)
    ]


def _fitting(rows: Sequence[Canvas]) -> int:
    """How many of these, from the first, the page has room for."""
    used = 0
    for count, row in enumerate(rows):
        if (used := used + row.height) > _PAGE.height:
            return max(count, 1)
    return len(rows)


class SidePanel(QuietScene):
    """It takes only the mouse: its owner works the same actions by their keys."""

    aspect = strip.ASPECT

    def __init__(
        self, tabs: Sequence[Action], extras: Sequence[Action], ways_out: Sequence[Action]
    ) -> None:
        up = Box(_LOWER.x, _LOWER.y, _ARROW_WIDTH - 2, _LOWER.height)
        rest = Box(up.x + 2 * _ARROW_WIDTH, up.y, _LOWER.width - 2 * _ARROW_WIDTH, up.height)
        self._up = Action("↑", "", partial(self.turn, -1), up)
        self._down = Action("↓", "", partial(self.turn, 1), up.moved(_ARROW_WIDTH, 0))
        self.actions = [*_across(tabs, _TABS), *_across(extras, _UPPER), *_across(ways_out, rest)]
        self.actions += [self._up, self._down]
        self._rows: Sequence[Canvas] = ()
        self._top = 0
        self._lit: frozenset[str] = frozenset()
        self._frame: Frame | None = None

    @property
    def at_foot(self) -> bool:
        return self._top >= self._last_top

    def show(self, rows: Sequence[Canvas], *, from_foot: bool = False) -> None:
        self._rows, self._frame = rows, None
        self._top = self._last_top if from_foot else 0

    def light(self, labels: frozenset[str]) -> None:
        if labels != self._lit:
            self._lit, self._frame = labels, None

    def scroll(self, rows: int) -> None:
        self._top, self._frame = min(max(self._top + rows, 0), self._last_top), None

    def turn(self, way: int) -> None:
        """A page on, or back."""
        rows, top = self._rows, self._top
        self.scroll(way * _fitting(rows[top:] if way > 0 else rows[:top][::-1]))

    def click(self, x: int, y: int) -> None:
        for action in self.actions:
            if action.box.inset(-1, -1).contains(x, y):
                action.do()
                return

    def frame(self) -> Frame:
        if self._frame is None:
            self._frame = self._paint().frame()
        return self._frame

    @property
    def _last_top(self) -> int:
        return len(self._rows) - _fitting(self._rows[::-1])

    def _paint(self) -> Canvas:
        canvas, rows, y = strip.backdrop().copy(), self._rows[self._top :], _PAGE.y
        widgets.panel(canvas, _BOARD)
        for row in rows[: _fitting(rows)]:
            canvas.blit(row, _PAGE.x, y)
            y += row.height
        more = {self._up.label} if self._top else set()
        more |= set() if self.at_foot else {self._down.label}
        for action in self.actions:
            action.draw(canvas, lit=action.label in self._lit | more)
        return canvas
