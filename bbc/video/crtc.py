"""The 6845 CRTC: which bytes are shown, where on the monitor, and the cursor."""

H_TOTAL, H_DISPLAYED, H_SYNC, SYNC_WIDTHS = 0, 1, 2, 3
V_TOTAL, V_ADJUST, V_DISPLAYED, V_SYNC = 4, 5, 6, 7
INTERLACE, LAST_SCAN_LINE, CURSOR_START, CURSOR_END = 8, 9, 10, 11
START, CURSOR = 12, 14  # pairs, high byte first

_REGISTER_BITS = (8, 8, 8, 8, 7, 5, 7, 7, 8, 5, 7, 5, 6, 8, 6, 8)
_INTERLACED_VIDEO = 0x03
_NO_DISPLAY = 0x30
_NO_CURSOR = 0xC0
_STEADY, _HIDDEN, _FAST_BLINK, _SLOW_BLINK = range(4)


class Crtc:
    def __init__(self) -> None:
        self.registers = bytearray(len(_REGISTER_BITS))
        self.selected = 0

    def set(self, register: int, value: int) -> None:
        if register < len(_REGISTER_BITS):
            self.registers[register] = value & (1 << _REGISTER_BITS[register]) - 1

    def address(self, pair: int) -> int:
        return self.registers[pair] << 8 | self.registers[pair + 1]

    def read(self) -> int:
        """Only the addresses can be read back."""
        return self.registers[self.selected] if START <= self.selected <= CURSOR + 1 else 0

    @property
    def columns(self) -> int:
        return min(self.registers[H_DISPLAYED], self.registers[H_TOTAL] + 1)

    @property
    def rows(self) -> int:
        if self.registers[INTERLACE] & _NO_DISPLAY == _NO_DISPLAY:
            return 0
        return min(self.registers[V_DISPLAYED], self.registers[V_TOTAL] + 1)

    @property
    def interlaced(self) -> bool:
        return self.registers[INTERLACE] & _INTERLACED_VIDEO == _INTERLACED_VIDEO

    @property
    def lines_per_row(self) -> int:
        """Scan lines in each field."""
        last = self.registers[LAST_SCAN_LINE]
        return (last // 2 if self.interlaced else last) + 1

    @property
    def lines_after_sync(self) -> int:
        """From the vertical sync to the top of the picture."""
        rows = self.registers[V_TOTAL] + 1 - self.registers[V_SYNC]
        return rows * self.lines_per_row + self.registers[V_ADJUST]

    @property
    def columns_after_sync(self) -> int:
        """From the horizontal sync to the left of the picture."""
        return self.registers[H_TOTAL] + 1 - self.registers[H_SYNC]

    def cursor_lines(self, field: int) -> range:
        """The lines of its row that the cursor covers in this field: none while it blinks off."""
        blink, first = divmod(self.registers[CURSOR_START], 32)
        lit = {_STEADY: True, _HIDDEN: False, _FAST_BLINK: field & 8, _SLOW_BLINK: field & 16}
        if not lit[blink] or self.registers[INTERLACE] & _NO_CURSOR == _NO_CURSOR:
            return range(0)
        return range(first, self.registers[CURSOR_END] + 1)
