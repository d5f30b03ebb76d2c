"""Text at the graphics cursor, after VDU 5."""

from bbc.mos.vdu import font, pace
from bbc.mos.vdu import variables as v
from bbc.mos.vdu.canvas import Canvas, graphics_window
from bbc.mos.vdu.inks import Ink, ink
from bbc.mos.vdu.plotter import Plotter, foreground_ink

_CELL = 8


class Lettering:
    """Moves as TextScreen does, but wraps round the graphics window and never scrolls."""

    def __init__(self, memory: bytearray, plotter: Plotter) -> None:
        self._memory = memory
        self._plotter = plotter

    @property
    def _window(self) -> tuple[int, int, int, int]:
        return graphics_window(self._memory)

    def draw(self, code: int) -> int:
        return self._stamp(code, foreground_ink(self._memory))

    def erase(self) -> int:
        return self._stamp(font.DELETE, ink(0, self._memory[v.GRAPHICS_BACKGROUND]))

    def _stamp(self, code: int, paint: Ink) -> int:
        shape = font.shape(self._memory, code)
        return pace.letter(shape, Canvas(self._memory).stamp(shape, *self._plotter.pen, paint))

    def _step(self, across: int, up: int) -> bool:
        """Move by cells. True if that took the cursor out of the window."""
        canvas, (x, y) = Canvas(self._memory), self._plotter.pen
        self._plotter.move_pen(x + across * _CELL, y + up * _CELL)
        return canvas.holds(x, y) and not canvas.holds(*self._plotter.pen)

    def right(self) -> int:
        if self._step(1, 0):
            self.carriage_return()
            self.down()
        return pace.LETTER_STEP

    def left(self) -> int:
        if self._step(-1, 0):
            self._plotter.move_pen(self._window[2] - (_CELL - 1), self._plotter.pen[1])
            self.up()
        return pace.LETTER_STEP

    def down(self) -> int:
        if self._step(0, -1):
            self._plotter.move_pen(self._plotter.pen[0], self._window[3])
        return pace.LETTER_STEP

    def up(self) -> int:
        if self._step(0, 1):
            self._plotter.move_pen(self._plotter.pen[0], self._window[1] + _CELL - 1)
        return pace.LETTER_STEP

    def carriage_return(self) -> int:
        self._plotter.move_pen(self._window[0], self._plotter.pen[1])
        return pace.LETTER_RETURN

    def tab(self, column: int, row: int) -> int:
        return pace.IGNORED

    def home(self) -> int:
        left, _, _, top = self._window
        self._plotter.move_pen(left, top)
        return pace.LETTER_RETURN

    def clear(self) -> int:
        return self.home() + self._plotter.clear()
