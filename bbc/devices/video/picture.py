"""Turns the scan lines of one field into pixels, and puts them where a monitor would."""

from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from bbc.devices.video import teletext, ula
from bbc.devices.video.crtc import ADDRESSES, Strip
from bbc.devices.video.ula import FAST_CLOCK, TELETEXT, WHITE

Pixels = NDArray[np.uint8]
_Numbers = NDArray[np.intp]

RAM_SIZE = 0x8000
_TELETEXT_ADDRESS, _WRAPPING_ADDRESS = 0x2000, 0x1000
_LINES_IN_MEMORY = 8  # lower lines of a taller row are blank
_TELETEXT_CURSOR_DELAY = 1

# Where the standard modes put the picture: in lines and cycles, from the sync pulses.
_TOP_MARGIN, _FULL_HEIGHT, _TALLEST = 32, 256, 312
_LEFT_MARGIN, _TELETEXT_LEFT_MARGIN, _FULL_WIDTH, _WIDEST = 26, 22, 80, 128
_FINEST = 640  # pixels across


class Look(NamedTuple):
    """The settings that decide how a scan line looks."""

    columns: int
    stride: int  # from one row's address to the next
    height: int  # of a row
    left: int  # cycles from the horizontal sync
    control: int
    palette: bytes
    wrap_size: int

    @property
    def is_teletext(self) -> bool:
        return bool(self.control & TELETEXT)

    @property
    def column_cycles(self) -> int:
        return 1 if self.control & FAST_CLOCK else 2

    @property
    def column_pixels(self) -> int:
        return teletext.CELL_WIDTH if self.is_teletext else ula.pixels_per_byte(self.control)

    @property
    def full_width(self) -> int:
        """Pixels across a picture of the usual width."""
        return _FULL_WIDTH // self.column_cycles * self.column_pixels

    @property
    def shown_columns(self) -> int:
        return min(self.columns, _WIDEST // self.column_cycles)


@dataclass(slots=True)
class Band:
    strip: Strip
    look: Look
    ram: bytes | None = None  # as the beam found it, if that was noted


class Blinking(NamedTuple):
    cursor: int
    cursor_lines: range
    flash_lit: bool


class _Patch(NamedTuple):
    top: int
    look: Look
    pixels: Pixels


def is_split(bands: list[Band]) -> bool:
    """Whether any setting or the start address changed part way down."""
    for above, below in pairwise(bands):
        rows = (above.strip.scan + above.strip.lines) // above.look.height
        next_address = (above.strip.address + rows * above.look.stride) % ADDRESSES
        if above.look != below.look or below.strip.address != next_address:
            return True
    return False


@cache
def _ram_addresses(wrap_size: int) -> NDArray[np.uint16]:
    """By scan line and CRTC address: the bytes from there on, for the longest row."""
    addresses = np.arange(ADDRESSES + _WIDEST) % ADDRESSES
    stepped_back = addresses - wrap_size // _LINES_IN_MEMORY
    cells = np.where(addresses & _WRAPPING_ADDRESS, stepped_back, addresses) % _WRAPPING_ADDRESS
    bitmap = cells * _LINES_IN_MEMORY + np.arange(_LINES_IN_MEMORY)[:, None]
    linear = 0x3C00 | (addresses & 0x800) << 3 | addresses & 0x3FF
    table = np.where(addresses >= _TELETEXT_ADDRESS, linear, bitmap).astype(np.uint16)
    return sliding_window_view(table, _WIDEST, axis=1)


def _lines(bands: list[Band]) -> tuple[_Numbers, _Numbers, NDArray[np.uint16]]:
    """For each line of some bands that look alike: its row's address, its scan line, its bytes."""
    look = bands[0].look
    counts = [band.strip.lines for band in bands]
    firsts = np.cumsum([0, *counts[:-1]])
    places = np.arange(sum(counts)) + np.repeat(
        [band.strip.scan for band in bands] - firsts, counts
    )
    rows, scans = np.divmod(places, look.height)
    starts = np.repeat([band.strip.address for band in bands], counts)
    addresses = (starts + rows * look.stride) % ADDRESSES
    table = _ram_addresses(look.wrap_size)
    return addresses, scans, table[scans % _LINES_IN_MEMORY, addresses, : look.shown_columns]


def lowest_shown(bands: list[Band]) -> int:
    """Of bands that look alike."""
    return int(_lines(bands)[2].min(initial=RAM_SIZE)) if bands else RAM_SIZE


def _patch(bands: list[Band], ram: memoryview, blinking: Blinking) -> _Patch:
    look = bands[0].look
    addresses, scans, places = _lines(bands)
    data, done = np.empty(places.shape, np.uint8), 0
    for band in bands:
        lines = slice(done, done := done + band.strip.lines)
        np.frombuffer(band.ram or ram, np.uint8).take(places[lines], out=data[lines], mode="clip")
    if look.is_teletext:
        starts_row = scans == 0
        starts_row[0] = True
        rows = teletext.draw([row.tobytes() for row in data[starts_row]], blinking.flash_lit)
        tops = (starts_row.cumsum() - 1).repeat(2) * teletext.CELL_HEIGHT
        addresses, scans = addresses.repeat(2), np.add.outer(2 * scans, np.arange(2)).ravel()
        pixels = rows[tops + scans % teletext.CELL_HEIGHT]
    else:
        pixels = ula.pixel_table(look.control, look.palette).take(data, axis=0, mode="clip")
        pixels = pixels.reshape(len(data), -1)
        if look.height > _LINES_IN_MEMORY:
            pixels[scans & _LINES_IN_MEMORY > 0] = 0
    if blinking.cursor_lines:
        _add_cursor(pixels, look, (blinking.cursor - addresses) % ADDRESSES, scans, blinking)
    return _Patch(bands[0].strip.line, look, pixels)


def _add_cursor(
    pixels: Pixels, look: Look, columns: _Numbers, scans: _Numbers, blinking: Blinking
) -> None:
    for line in np.flatnonzero(columns < look.columns):
        if int(scans[line]) in blinking.cursor_lines:
            for offset in ula.cursor_bytes(look.control):
                column = columns[line] + offset - _TELETEXT_CURSOR_DELAY * look.is_teletext
                pixels[line, column * look.column_pixels :][: look.column_pixels] ^= WHITE


def draw(bands: list[Band], present: Look, blinking: Blinking, ram: memoryview) -> Pixels:
    """A band whose memory was not noted shows `ram`."""
    runs: list[list[Band]] = []  # neighbours that can be drawn together
    look, line = None, 0
    for band in bands:
        if band.look.columns:
            if (band.look, band.strip.line) != (look, line):
                runs.append([])
            runs[-1].append(band)
            look, line = band.look, band.strip.line + band.strip.lines
    return _on_monitor([_patch(run, ram, blinking) for run in runs], present)


def _on_monitor(patches: list[_Patch], present: Look) -> Pixels:
    """Place them in the finest of their modes' full frames, where the sync pulses put them.

    A monitor has a border and the frame has none, so a shift stops at the edge.
    """
    looks = [patch.look for patch in patches] or [present]
    kinds = {look.is_teletext for look in looks}
    scale = 1 + max(kinds)  # teletext has both fields' lines
    width = _FINEST if len(kinds) > 1 else max(look.full_width for look in looks)
    height = _FULL_HEIGHT // looks[0].height * looks[0].height * scale
    if not patches:
        return np.zeros((height, width), np.uint8)
    placed = []
    for top, look, pixels in patches:
        if look.full_width != width:
            wanted = pixels.shape[1] * width // look.full_width
            pixels = pixels.take(np.arange(wanted) * look.full_width // width, axis=1)
        if scale > 1 and not look.is_teletext:
            pixels = pixels.repeat(scale, axis=0)
        margin = _TELETEXT_LEFT_MARGIN if look.is_teletext else _LEFT_MARGIN
        left = min(max(look.left - margin, -_WIDEST), _WIDEST) * width // _FULL_WIDTH
        placed.append(((top - _TOP_MARGIN) * scale, left, pixels))
    down, height = _fit([(top, len(pixels)) for top, _, pixels in placed], height)
    across, width = _fit([(left, pixels.shape[1]) for _, left, pixels in placed], width)
    frame = np.zeros((height, width), np.uint8)
    for top, left, pixels in placed:
        frame[top + down :, left + across :][: len(pixels), : pixels.shape[1]] = pixels
    return frame[: _TALLEST * scale]


def _fit(spans: list[tuple[int, int]], size: int) -> tuple[int, int]:
    """How far to move some starts and lengths to bring them inside, and the size that they need."""
    first, last = min(start for start, _ in spans), max(map(sum, spans))
    size = max(size, last - first)
    return max(-first, min(size - last, 0)), size
