"""PLOT, CLG, POINT, the graphics window and the origin."""

from collections.abc import Callable
from functools import partial
from itertools import combinations

from bbc.mos.vdu import pace, shapes
from bbc.mos.vdu import variables as v
from bbc.mos.vdu.canvas import Canvas
from bbc.mos.vdu.inks import INVERT, NO_INK, Ink, ink
from bbc.mos.vdu.modes import MODES, PIXELS_HIGH
from bbc.mos.vdu.variables import POINT, Point, signed

OFF_SCREEN = 0xFF

_UNITS_WIDE = 1280
_UNITS_PER_LINE = 4
_TEXT_WIDE = 80  # the width in pixels of a mode that has no graphics
_MOVE, _FOREGROUND, _INVERSE, _BACKGROUND = range(4)
_ABSOLUTE, _END_TWICE, _DOTTED = 0x04, 0x08, 0x10
_FIRST_RESERVED = 32
_MOVES_ONLY = range(96, 128)


def foreground_ink(memory: bytearray) -> Ink:
    return ink(memory[v.FOREGROUND_ACTION], memory[v.GRAPHICS_FOREGROUND])


def background_ink(memory: bytearray) -> Ink:
    return ink(memory[v.BACKGROUND_ACTION], memory[v.GRAPHICS_BACKGROUND])


class Plotter:
    def __init__(self, memory: bytearray, unknown: Callable[[int], object]) -> None:
        self._memory = memory
        self._unknown = unknown
        self._figures: dict[int, Callable[[Point, Ink], int]] = {
            64: self._point,
            72: partial(self._fill, True),
            80: self._triangle,
            88: partial(self._fill, False),
        }

    @property
    def _pixels_wide(self) -> int:
        return MODES[self._memory[v.MODE] & 7].columns * 8

    @property
    def _units_per_pixel(self) -> int:
        return _UNITS_WIDE // (self._pixels_wide if self._memory[v.LAST_PIXEL] else _TEXT_WIDE)

    def _get(self, address: int) -> Point:
        return POINT.unpack_from(self._memory, address)

    def _set(self, address: int, x: int, y: int) -> None:
        POINT.pack_into(self._memory, address, signed(x), signed(y))

    def _pixel(self, x: int, y: int) -> Point:
        origin_x, origin_y = self._get(v.ORIGIN)
        units_per_pixel = self._units_per_pixel
        return signed(x + origin_x) // units_per_pixel, signed(y + origin_y) // _UNITS_PER_LINE

    def _units(self, x: int, y: int) -> Point:
        origin_x, origin_y = self._get(v.ORIGIN)
        units_per_pixel = self._units_per_pixel
        return signed(x * units_per_pixel - origin_x), signed(y * _UNITS_PER_LINE - origin_y)

    @property
    def pen(self) -> Point:
        """The graphics cursor, in pixels."""
        return self._get(v.PEN)

    def move_pen(self, x: int, y: int) -> None:
        """To a pixel, without remembering where it was."""
        self._set(v.PEN, x, y)
        self._set(v.PEN_UNITS, *self._units(x, y))

    def last_points(self) -> bytes:
        """The graphics cursor before last and now, in units."""
        return v.BOX.pack(*self._units(*self._get(v.OLD_PEN)), *self._units(*self.pen))

    def set_origin(self, x: int, y: int) -> int:
        self._set(v.ORIGIN, x, y)
        self.move_pen(*self.pen)
        return pace.ORIGIN

    def set_window(self, left: int, bottom: int, right: int, top: int) -> int:
        if signed(right - left) >= 0 and signed(top - bottom) >= 0:
            (left, bottom), (right, top) = self._pixel(left, bottom), self._pixel(right, top)
            if min(left, bottom) >= 0 and 0 <= right < self._pixels_wide and 0 <= top < PIXELS_HIGH:
                v.BOX.pack_into(self._memory, v.GRAPHICS_WINDOW, left, bottom, right, top)
        return pace.GRAPHICS_WINDOW

    def reset_window(self) -> None:
        memory = self._memory
        memory[v.ORIGIN : v.COLUMN] = bytes(v.COLUMN - v.ORIGIN)
        self._set(v.PEN, 0, 0)
        width = _UNITS_WIDE // self._units_per_pixel
        v.BOX.pack_into(memory, v.GRAPHICS_WINDOW, 0, 0, width - 1, PIXELS_HIGH - 1)

    def clear(self) -> int:
        if not self._memory[v.LAST_PIXEL]:
            return pace.IGNORED
        canvas, paint = Canvas(self._memory), background_ink(self._memory)
        rows = range(max(canvas.bottom, 0), min(canvas.top + 1, PIXELS_HIGH))
        sizes = canvas.spans([(canvas.left, canvas.right, y) for y in rows], paint)
        return pace.CLEAR_GRAPHICS + sum(map(pace.span, sizes))

    def colour_at(self, x: int, y: int) -> int:
        canvas, pixel = Canvas(self._memory), self._pixel(x, y)
        if not canvas.holds(*pixel):
            return OFF_SCREEN
        return canvas.colour(*pixel) if self._memory[v.LAST_PIXEL] else 0

    def plot(self, code: int, x: int, y: int) -> int:
        if not self._memory[v.LAST_PIXEL]:
            self._unknown(code)
            return pace.IGNORED
        if not code & _ABSOLUTE:
            pen_x, pen_y = self._get(v.PEN_UNITS)
            x, y = x + pen_x, y + pen_y
        self._set(v.PEN_UNITS, x, y)
        target = self._pixel(x, y)
        if code < _FIRST_RESERVED:
            cycles = self._line(target, code) if code != _ABSOLUTE | _MOVE else 0
            self._advance(target)
            return pace.MOVE + cycles
        if figure := self._figures.get(code & ~7):
            return pace.MOVE + figure(target, self._ink(code))
        if code in _MOVES_ONLY:
            self._set(v.PEN, *target)
        else:
            self._set(v.QUEUE_END - POINT.size, *target)
            self._unknown(code)
        return pace.MOVE

    def _ink(self, code: int) -> Ink:
        if code & 3 == _FOREGROUND:
            return foreground_ink(self._memory)
        if code & 3 == _BACKGROUND:
            return background_ink(self._memory)
        return INVERT if code & 3 == _INVERSE else NO_INK

    def _advance(self, target: Point) -> None:
        self._set(v.OLD_PEN, *self.pen)
        self._set(v.PEN, *target)

    def _line(self, target: Point, code: int) -> int:
        canvas, start = Canvas(self._memory), self.pen
        if canvas.misses(start, target):
            return pace.REJECTED
        points = shapes.line(start, target)
        if code & _DOTTED:
            points = points[::2]
        if code & _END_TWICE:
            points.append(target)
        drawn = canvas.points(points, self._ink(code))
        width, height = abs(target[0] - start[0]), abs(target[1] - start[1])
        if canvas.holds(*start) and canvas.holds(*target):
            return pace.line(width, height)
        return pace.clipped_line(width, height, drawn)

    def _point(self, target: Point, paint: Ink) -> int:
        self._advance(target)
        return pace.POINT + pace.POINT_DRAWN * Canvas(self._memory).points([target], paint)

    def _triangle(self, target: Point, paint: Ink) -> int:
        canvas = Canvas(self._memory)
        corners = self._get(v.OLD_PEN), self.pen, target
        rows = shapes.triangle(*corners)
        self._advance(target)
        edges = combinations(corners, 2)
        sideways = sum(
            max(0, abs(a[0] - b[0]) - abs(a[1] - b[1])) for a, b in edges if a[1] != b[1]
        )
        return pace.triangle(len(rows), sideways) + sum(map(pace.span, canvas.spans(rows, paint)))

    def _run_end(self, canvas: Canvas, start: Point, step: int, on_background: bool) -> int:
        """The first pixel, going one way, that is outside the window or ends the run."""
        x, y = start
        background = self._memory[v.GRAPHICS_BACKGROUND]
        while canvas.holds(x, y) and canvas.matches(x, y, background) == on_background:
            x += step
        return x

    def _fill(self, on_background: bool, target: Point, paint: Ink) -> int:
        """Both ways along the background, or to the right until the background is reached.

        The last two points become the ends of the run. If there is none, their y differ.
        """
        canvas, (x, y) = Canvas(self._memory), target
        right = self._run_end(canvas, target, 1, on_background) - 1
        if right < x and (on_background or not canvas.holds(x, y)):
            self._set(v.OLD_PEN, x, y + 1)
            self.move_pen(x, y)
            return pace.REJECTED
        left = self._run_end(canvas, target, -1, True) + 1 if on_background else x
        self._set(v.OLD_PEN, left, y)
        self.move_pen(right, y)
        [size] = canvas.spans([(left, right, y)], paint)
        return (
            pace.background_fill(size) if on_background else pace.foreground_fill(right - x, size)
        )
