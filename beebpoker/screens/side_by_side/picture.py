"""Two screens and the strip under them, as one frame.

Each pixel of either screen becomes a whole block of the frame's, so the window scales it just as it
would scale that screen alone. At 1280x720 the BBC's pixels, and the strip's, are exactly 2x2.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from beebpoker.core.scene import Frame
from beebpoker.core.trials import Difference
from pyknock.art import room
from pyknock.ega import HEIGHT, LINE_HEIGHT, WIDTH, Box, Canvas, Colour, widgets, wrap
from pyknock.ega.palette import PALETTE
from pyknock.ega.shapes import rounded

WINDOW_SIZE = 1280, 720
ASPECT = WINDOW_SIZE[0] / WINDOW_SIZE[1]

_ACROSS, _DOWN = 2, 3  # the block for a pixel of the headings and the strip
_NATIVE_DOWN = 2
HEADINGS = Box(0, 0, 1280, 18 * _DOWN)
BBC = Box(0, HEADINGS.bottom, WIDTH, 256 * _DOWN)
NATIVE = Box(WIDTH, BBC.centre[1] - HEIGHT * _NATIVE_DOWN // 2, WIDTH, HEIGHT * _NATIVE_DOWN)
STRIP = Box(0, BBC.bottom, 1280, 86 * _DOWN)
_BOARD = Box(2, 30, WIDTH - 4, 54)


class Button(NamedTuple):
    keys: str
    box: Box
    label: str
    cap: str  # the key's name
    enabled: bool


class Reading(NamedTuple):
    """All that the strip says."""

    status: str
    buttons: tuple[Button, ...]
    events: int
    hands: int
    seconds: tuple[float, ...]  # the 6502's, at each of its activities
    rules_seconds: float
    drawing_seconds: float
    difference: Difference | None


def button_box(index: int) -> Box:
    return Box(WIDTH - 98 * (4 - index), 3, 96, 22)


def strip_position(x: int, y: int) -> tuple[int, int]:
    return x // _ACROSS, (y - STRIP.y) // _DOWN


def native_position(x: int, y: int) -> tuple[int, int]:
    return x - NATIVE.x, (y - NATIVE.y) // _NATIVE_DOWN


class Picture:
    """Draws again only the parts that have changed."""

    def __init__(self, left_heading: str, right_heading: str) -> None:
        self._pixels = np.zeros((STRIP.bottom, STRIP.width), np.uint8)
        self._bbc: Frame | None = None
        self._native: Frame | None = None
        self._reading: Reading | None = None
        self._frame: Frame = self._pixels, PALETTE
        headings = Canvas(WIDTH, HEADINGS.height // _DOWN, Colour.BLACK)
        for x, heading in (WIDTH // 4, left_heading), (WIDTH * 3 // 4, right_heading):
            headings.text(heading, x, 2, Colour.TAN, align="centre")
        self._put(headings.pixels, HEADINGS)

    def frame(self, bbc: Frame, native: Frame, reading: Reading) -> Frame:
        if bbc is self._bbc and native is self._native and reading == self._reading:
            return self._frame
        self._pixels = self._pixels.copy()
        if bbc is not self._bbc:
            self._put(bbc[0] + np.uint8(len(PALETTE)), BBC)
        if native is not self._native:
            self._put(native[0], NATIVE)
        if reading != self._reading:
            self._put(_strip(reading).pixels, STRIP)
        self._bbc, self._native, self._reading = bbc, native, reading
        self._frame = self._pixels, np.vstack([PALETTE, bbc[1]])
        return self._frame

    def _put(self, pixels: NDArray[np.uint8], box: Box) -> None:
        rows, columns = pixels.shape
        wide = pixels.take(np.arange(box.width) * columns // box.width, axis=1)
        tall = wide.take(np.arange(box.height) * rows // box.height, axis=0)
        self._pixels[box.y : box.bottom, box.x : box.right] = tall


def _strip(reading: Reading) -> Canvas:
    canvas = Canvas(WIDTH, STRIP.height // _DOWN, Colour.BLACK)
    room.rail(canvas, Box(0, 0, WIDTH, 28))
    status = Box(3, 4, button_box(0).x - 7, 20)
    widgets.plate(canvas, status, Colour.MAROON)
    widgets.accented(canvas, reading.status, 10, 7, Colour.WHITE, Colour.YELLOW)
    for _, box, label, cap, enabled in reading.buttons:
        widgets.button(canvas, box, label, cap)
        if not enabled:
            canvas.shadow(rounded(box.width, box.height), box.x, box.y)
    if reading.difference:
        _difference(canvas, reading.difference)
    else:
        _figures(canvas, reading)
    return canvas


def _figures(canvas: Canvas, reading: Reading) -> None:
    thinking, drawing, pausing = reading.seconds
    boards = {
        Colour.NAVY: [
            f"6502: *{thinking:,.1f} s* thinking",
            f"*{drawing:,.1f} s* drawing",
            f"{pausing:,.1f} s pausing, for you",
        ],
        Colour.PINE: [
            "*No difference*",
            f"Events checked: *{reading.events:,}*",
            f"Hands: *{reading.hands:,}*",
        ],
        Colour.BLACK: [
            f"Python: *{reading.rules_seconds * 1000:,.1f} ms* thinking",
            f"*{reading.drawing_seconds:,.1f} s* drawing",
            "on this computer",
        ],
    }
    width = _BOARD.width // len(boards)
    for index, (face, lines) in enumerate(boards.items()):
        box = Box(_BOARD.x + width * index + 1, _BOARD.y, width - 2, _BOARD.height)
        widgets.panel(canvas, box, face)
        for row, line in enumerate(lines):
            widgets.centred(canvas, line, box.centre[0], box.y + 6 + LINE_HEIGHT * row)


def _difference(canvas: Canvas, difference: Difference) -> None:
    widgets.panel(canvas, _BOARD, Colour.RED)
    rows = {"Difference": difference.what, "6502": difference.emulated, "Python": difference.engine}
    for row, (name, text) in enumerate(rows.items()):
        y = _BOARD.y + 6 + LINE_HEIGHT * row
        first, *rest = wrap(text, _BOARD.width - 120)
        canvas.text(f"{name}:", 90, y, Colour.YELLOW, align="right")
        canvas.text(first + "..." * bool(rest), 98, y)
