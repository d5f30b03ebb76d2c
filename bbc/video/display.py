"""The picture, always decoded from screen memory and the video registers."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from bbc.video import teletext
from bbc.video.crtc import CURSOR, H_DISPLAYED, START, Crtc
from bbc.video.ula import FAST_CLOCK, TELETEXT, WHITE, Ula

Pixels = NDArray[np.uint8]
Frame = tuple[Pixels, NDArray[np.uint8]]

PALETTE = np.array([[255 * (colour >> gun & 1) for gun in range(3)] for colour in range(8)], "u1")
PALETTE.flags.writeable = False

_RAM_SIZE = 0x8000
_ULA_SELECT = 0x20
_TELETEXT_ADDRESS = 0x2000
_LINES_IN_MEMORY = 8  # lower lines of a taller row are blank
_TELETEXT_FLASH_FIELDS, _TELETEXT_DARK_FIELDS = 64, 16
_TELETEXT_CURSOR_DELAY = 1

# Where the standard modes put the picture, after the sync pulses.
_TOP_MARGIN = 32
_FAST_LEFT_MARGIN, _SLOW_LEFT_MARGIN, _TELETEXT_LEFT_MARGIN = 30, 15, 13
_FULL_HEIGHT = 256
_TALLEST = 312


class Video:
    def __init__(self, memory: bytearray) -> None:
        self._ram = np.frombuffer(memory, np.uint8, _RAM_SIZE)
        self.crtc = Crtc()
        self.ula = Ula()
        self.wrap_size = 0x5000
        """How far an address past the end of RAM steps back, for hardware scrolling."""
        self.fields = 0
        """Fiftieths of a second so far, which time the cursor and teletext's flashing."""
        self._frame: Frame = (np.zeros((0, 0), np.uint8), PALETTE)
        self._drawn_from: object = None
        self._lowest_shown = 0  # RAM below the screen changes all the time

    def write(self, address: int, value: int) -> None:
        """A store to the CRTC at &FE00-&FE07 or the ULA at &FE20-&FE2F."""
        if address & _ULA_SELECT and address & 1:
            self.ula.set_palette(value)
        elif address & _ULA_SELECT:
            self.ula.control = value
        elif address & 1:
            self.crtc.set(self.crtc.selected, value)
        else:
            self.crtc.selected = value & 0x1F

    def read(self, address: int) -> int:
        return self.crtc.read() if address & (_ULA_SELECT | 1) == 1 else 0

    def state(self) -> dict[str, Any]:
        return {
            "crtc": [list(self.crtc.registers), self.crtc.selected],
            "ula": [self.ula.control, list(self.ula.palette)],
            "wrap_size": self.wrap_size,
            "fields": self.fields,
        }

    def restore(self, state: dict[str, Any]) -> None:
        self.crtc.registers[:], self.crtc.selected = state["crtc"]
        self.ula.control, self.ula.palette[:] = state["ula"]
        self.wrap_size = state["wrap_size"]
        self.fields = state["fields"]

    def frame(self) -> Frame:
        """Physical colours 0-7 and their RGB: the same object until the picture changes."""
        settings = (
            bytes(self.crtc.registers + self.ula.palette),
            (self.ula.control, self.wrap_size, self._flash_lit),
            self.crtc.cursor_lines(self.fields),
        )
        if (settings, self._ram[self._lowest_shown :].tobytes()) != self._drawn_from:
            pixels = self._draw()
            self._drawn_from = settings, self._ram[self._lowest_shown :].tobytes()
            if not np.array_equal(pixels, self._frame[0]):
                self._frame = (pixels, PALETTE)
        return self._frame

    @property
    def _teletext(self) -> bool:
        return bool(self.ula.control & TELETEXT)

    @property
    def _flash_lit(self) -> bool:
        return self.fields % _TELETEXT_FLASH_FIELDS >= _TELETEXT_DARK_FIELDS

    @property
    def _lines_per_row(self) -> int:
        return teletext.CELL_HEIGHT // 2 if self._teletext else self.crtc.lines_per_row

    @property
    def _cell_size(self) -> tuple[int, int]:
        """Height and width of what one CRTC address shows."""
        if self._teletext:
            return teletext.CELL_HEIGHT, teletext.CELL_WIDTH
        return self.crtc.lines_per_row, self.ula.pixels_per_byte

    def _draw(self) -> Pixels:
        crtc = self.crtc
        rows = np.arange(min(crtc.rows, _TALLEST // self._lines_per_row))
        starts = crtc.address(START) + rows * crtc.registers[H_DISPLAYED]
        addresses = (starts[:, None] + np.arange(crtc.columns)) & 0x3FFF
        if not addresses.size:
            return self._on_monitor(np.zeros((0, 0), np.uint8))
        cells = self._fetch(addresses)
        if self._teletext:
            picture = teletext.draw([row.tobytes() for row in cells[:, :, 0]], self._flash_lit)
        else:
            picture = self._bitmap(cells)
        self._add_cursor(picture, addresses)
        return self._on_monitor(picture)

    def _fetch(self, addresses: NDArray[np.intp]) -> NDArray[np.uint8]:
        """The eight bytes, one a scan line, behind each CRTC address."""
        lines = _LINES_IN_MEMORY
        wrapped = np.where(addresses & 0x1000, addresses - self.wrap_size // lines, addresses)
        wrapped &= 0xFFF
        cells = self._ram.reshape(-1, lines).take(wrapped, axis=0)
        linear = addresses >= _TELETEXT_ADDRESS
        lowest = wrapped * lines
        if linear.any():
            chosen = addresses[linear]
            lowest[linear] = 0x3C00 | (chosen & 0x800) << 3 | chosen & 0x3FF
            cells[linear] = self._ram[lowest[linear]][:, None]
        self._lowest_shown = int(lowest.min())
        return cells

    def _bitmap(self, cells: NDArray[np.uint8]) -> Pixels:
        height = self.crtc.lines_per_row
        pixels = self.ula.pixel_table().take(cells.transpose(0, 2, 1), axis=0, mode="clip")
        if height > _LINES_IN_MEMORY:
            pixels = np.pad(pixels, ((0, 0), (0, height - _LINES_IN_MEMORY), (0, 0), (0, 0)))
        return pixels[:, :height].reshape(len(cells) * height, -1)

    def _add_cursor(self, picture: Pixels, addresses: NDArray[np.intp]) -> None:
        height, width = self._cell_size
        lines = self.crtc.cursor_lines(self.fields)
        for row, column in np.argwhere(addresses == self.crtc.address(CURSOR)):
            band = picture[row * height : (row + 1) * height][lines.start : lines.stop]
            for offset in self.ula.cursor_bytes:
                left = (column + offset - _TELETEXT_CURSOR_DELAY * self._teletext) * width
                band[:, left : left + width] ^= WHITE

    def _on_monitor(self, picture: Pixels) -> Pixels:
        """Place the picture in the mode's full frame, where the sync pulses put it.

        A monitor has a border and the frame has none, so a shift stops at the edge.
        """
        height, width = self._cell_size
        lines_per_row = self._lines_per_row
        if self._teletext:
            margin = _TELETEXT_LEFT_MARGIN
        else:
            margin = _FAST_LEFT_MARGIN if self.ula.control & FAST_CLOCK else _SLOW_LEFT_MARGIN
        full_height = _FULL_HEIGHT // lines_per_row * height
        top = (self.crtc.lines_after_sync - _TOP_MARGIN) * height // lines_per_row
        left = (self.crtc.columns_after_sync - margin) * width
        spare_lines = max(0, full_height - picture.shape[0])
        spare_columns = max(0, self.ula.bytes_per_line * width - picture.shape[1])
        if not spare_lines and not spare_columns:
            return picture
        top, left = min(max(top, 0), spare_lines), min(max(left, 0), spare_columns)
        lines, columns = picture.shape
        frame = np.zeros((lines + spare_lines, columns + spare_columns), np.uint8)
        frame[top : top + lines, left : left + columns] = picture
        return frame
