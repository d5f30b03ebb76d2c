"""The 6845 CRTC: its registers, and the counters that make the frame.

The counters move a scan line at a time, and only when someone asks where they have got to.
"""

from dataclasses import dataclass, replace
from typing import Annotated, NamedTuple

from msgspec import Meta

from bbc.saved import Byte, Count, Cycle, Word

H_TOTAL, H_DISPLAYED, H_SYNC, SYNC_WIDTHS = 0, 1, 2, 3
V_TOTAL, V_ADJUST, V_DISPLAYED, V_SYNC = 4, 5, 6, 7
INTERLACE, LAST_SCAN_LINE, CURSOR_START, CURSOR_END = 8, 9, 10, 11
START, CURSOR = 12, 14  # pairs, high byte first
REGISTER_MASKS = bytes((1 << bits) - 1 for bits in (8, 8, 8, 8, 7, 5, 7, 7, 8, 5, 7, 5, 6, 8, 6, 8))
TIMING_REGISTERS = {H_TOTAL, SYNC_WIDTHS, V_TOTAL, V_ADJUST, V_SYNC, INTERLACE, LAST_SCAN_LINE}
ADDRESSES = 0x4000

_INTERLACED_SYNC, _INTERLACED_VIDEO, _NO_DISPLAY, _NO_CURSOR = 0x01, 0x03, 0x30, 0xC0
_ROWS, _SCAN_LINES = 128, 32  # at which those counters wrap
_SHORTEST_LINE = 64  # cycles: half the standard, so that no setting makes much work
# The monitor ignores a sync that comes too soon, and flies back by itself if none comes.
_SHORTEST_FIELD, _LONGEST_FIELD = 128, 384

_ScanLine = Annotated[int, Meta(ge=0, le=_SCAN_LINES)]


class Strip(NamedTuple):
    """Scan lines that were displayed one after another."""

    field: int
    line: int  # the first one's distance from the vertical sync
    address: int  # of its row
    scan: int  # its place in that row
    lines: int


@dataclass(slots=True)
class Beam:
    """The counters, as a scan line begins."""

    time: Cycle = 0
    row: Byte = 0
    scan: _ScanLine = 0
    address: Word = 0
    fresh: bool = True  # a frame begins, and takes the start address
    shown: bool = True
    adjusting: bool = False  # in the lines that follow a frame's last row
    synced: bool = False  # this row has had its vertical sync
    odd: bool = False  # interlace puts every other sync half a line late...
    padded: bool = False  # ...and then adds a line to the frame
    sync_start: Cycle = 0
    sync_end: Cycle = 0
    field: Count = 0  # this and `line` are the monitor's
    line: Annotated[int, Meta(ge=0, lt=_LONGEST_FIELD)] = 0


class Crtc:
    def __init__(self) -> None:
        self.registers = bytearray(len(REGISTER_MASKS))
        self.selected = 0
        self.character_cycles = 2
        self.beam = Beam()

    def address(self, pair: int) -> int:
        return self.registers[pair] << 8 | self.registers[pair + 1]

    def read(self) -> int:
        """Only the addresses can be read back."""
        return self.registers[self.selected] if START <= self.selected <= CURSOR + 1 else 0

    @property
    def columns(self) -> int:
        if self.registers[INTERLACE] & _NO_DISPLAY == _NO_DISPLAY:
            return 0
        return min(self.registers[H_DISPLAYED], self.registers[H_TOTAL] + 1)

    @property
    def lines_per_row(self) -> int:
        """Scan lines in each field."""
        last = self.registers[LAST_SCAN_LINE] % _SCAN_LINES
        interlaced = self.registers[INTERLACE] & _INTERLACED_VIDEO == _INTERLACED_VIDEO
        return (last // 2 if interlaced else last) + 1

    @property
    def line_cycles(self) -> int:
        return max((self.registers[H_TOTAL] + 1) * self.character_cycles, _SHORTEST_LINE)

    @property
    def cycles_after_sync(self) -> int:
        """From the middle of the horizontal sync to the left of the picture."""
        registers = self.registers
        halves = 2 * (registers[H_TOTAL] + 1 - registers[H_SYNC]) - registers[SYNC_WIDTHS] % 16
        return halves * self.character_cycles // 2

    def cursor_lines(self, field: int) -> range:
        """The lines of its row that the cursor covers in this field: none while it blinks off."""
        blink, first = divmod(self.registers[CURSOR_START], 32)
        lit = (True, False, field & 8, field & 16)[blink]  # steady, hidden, fast and slow
        if not lit or self.registers[INTERLACE] & _NO_CURSOR == _NO_CURSOR:
            return range(0)
        return range(first, self.registers[CURSOR_END] + 1)

    def run(self, until: int) -> list[Strip]:
        """Move the beam over every line that begins by `until`, and say what it displayed."""
        strips: list[Strip] = []
        beam, line_cycles = self.beam, self.line_cycles
        while beam.time <= until:
            self._move(beam, (until - beam.time) // line_cycles + 1, strips)
        return strips

    def next_sync(self, after: int, rising: bool, horizon: int) -> int | None:
        """When the vertical sync will next start or end, if the registers are left alone."""
        beam = replace(self.beam)
        while (edge := beam.sync_start if rising else beam.sync_end) <= after:
            if beam.time > horizon:
                return None
            self._move(beam, _LONGEST_FIELD, [])
        return edge

    def steady_field(self) -> list[Strip]:
        """What each field displays if the registers are left alone."""
        beam, strips = Beam(), list[Strip]()
        while not beam.sync_end and not beam.field:
            self._move(beam, 1 if beam.row == self.registers[V_SYNC] else _LONGEST_FIELD, [])
        beam.field, beam.line = 0, 1  # the monitor has locked on
        while beam.field < 2:
            self._move(beam, _LONGEST_FIELD, strips)
        return [strip for strip in strips if strip.field == 1]

    def _move(self, beam: Beam, most: int, strips: list[Strip]) -> None:
        """Go on to the next row at which anything happens, or for `most` lines if that is fewer."""
        registers, height = self.registers, self.lines_per_row
        if beam.fresh:
            beam.address, beam.fresh, beam.shown = self.address(START), False, True
        if beam.row == registers[V_DISPLAYED]:
            beam.shown = False
        if beam.row == registers[V_SYNC] and not beam.synced:
            self._start_sync(beam)

        if beam.adjusting:
            lines = (registers[V_ADJUST] - beam.scan - 1) % _SCAN_LINES + 1
        elif beam.scan >= height:  # the row's end was moved to a line already passed
            lines = max(_SCAN_LINES - beam.scan, 1)
        else:
            marks = registers[V_TOTAL] + 1, registers[V_DISPLAYED], registers[V_SYNC]
            lines = (min([(row - beam.row - 1) % _ROWS for row in marks]) + 1) * height - beam.scan
        count = min(lines, most, _LONGEST_FIELD - beam.line)
        if beam.shown:
            strips.append(Strip(beam.field, beam.line, beam.address, beam.scan, count))
        beam.time += count * self.line_cycles
        beam.line += count
        if beam.line == _LONGEST_FIELD:
            beam.field, beam.line = beam.field + 1, 0

        if beam.adjusting or beam.scan >= height:
            beam.scan = (beam.scan + count) % _SCAN_LINES
            if beam.adjusting and count == lines:
                self._end_frame(beam)
            return
        rows, beam.scan = divmod(beam.scan + count, height)
        if rows:
            beam.address = (beam.address + rows * registers[H_DISPLAYED]) % ADDRESSES
            beam.row, beam.synced = (beam.row + rows) % _ROWS, False
            if count == lines and beam.row == (registers[V_TOTAL] + 1) % _ROWS:
                beam.adjusting = True
                if not registers[V_ADJUST]:
                    self._end_frame(beam)

    def _start_sync(self, beam: Beam) -> None:
        beam.synced = True
        if beam.time < beam.sync_end:
            return
        beam.odd = not beam.odd
        beam.padded = beam.odd and bool(self.registers[INTERLACE] & _INTERLACED_SYNC)
        beam.sync_start = beam.time + beam.padded * self.line_cycles // 2
        beam.sync_end = (
            beam.sync_start + (self.registers[SYNC_WIDTHS] >> 4 or 16) * self.line_cycles
        )
        if beam.line >= _SHORTEST_FIELD:
            beam.field, beam.line = beam.field + 1, 0

    def _end_frame(self, beam: Beam) -> None:
        beam.time += beam.padded * self.line_cycles
        beam.row = beam.scan = 0
        beam.fresh, beam.adjusting, beam.synced, beam.padded = True, False, False, False
