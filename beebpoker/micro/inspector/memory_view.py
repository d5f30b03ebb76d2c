"""Some rows of the machine's memory, in hex and as text."""

from beebpoker.core.show import SHORTCUT_NAME
from beebpoker.micro.inspector.listing import readable
from beebpoker.micro.inspector.sections import MASK
from beebpoker.micro.inspector.sheet import Sheet
from pyknock.ega import Colour

_ADDRESS_WIDTH, _BYTE_WIDTH = 7, 4


class MemoryView:
    """A byte is picked out if it changed when the machine last changed any of them."""

    def __init__(self, start: int) -> None:
        self._start = start
        self._seen: dict[int, int] = {}
        self._changed: set[int] = set()

    def turn_page(self) -> None:
        self._start = self._start + len(self._seen) & 0xFFFF

    def write(self, sheet: Sheet, rows: range, memory: bytearray, secret: range) -> None:
        """The first row is its heading."""
        across = 16 if sheet.columns > _ADDRESS_WIDTH + 16 * _BYTE_WIDTH else 8
        addresses = [self._start + n & 0xFFFF for n in range(across * len(rows[1:]))]
        now = {address: memory[address] for address in addresses}
        if now != self._seen:
            self._changed = {at for at, byte in now.items() if self._seen.get(at, byte) != byte}
            self._seen = now
        masked = any(address in secret for address in addresses)
        sheet.bar(rows.start, "Memory", f"{SHORTCUT_NAME}+X shows it" * masked)
        for number, address in enumerate(addresses):
            row, place = rows[1 + number // across], number % across
            if not place:
                sheet.write(1, row, f"{address:04X}", Colour.SKY)
            digits, letter, ink = self._spelt(address, secret)
            sheet.write(_ADDRESS_WIDTH + 3 * place, row, digits, ink)
            sheet.write(_ADDRESS_WIDTH + 3 * across + 1 + place, row, letter, ink)

    def _spelt(self, address: int, secret: range) -> tuple[str, str, int]:
        if address in secret:
            return MASK, " ", Colour.SLATE
        byte = self._seen[address]
        ink = Colour.YELLOW if address in self._changed else Colour.SILVER if byte else Colour.SLATE
        return f"{byte:02X}", readable(chr(byte)).replace("•", "·"), ink
