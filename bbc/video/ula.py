"""The video ULA, which turns each byte of screen memory into coloured pixels."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

FLASH, TELETEXT, FAST_CLOCK = 0x01, 0x02, 0x10
WHITE = 7
_FLASHING = 8


class Ula:
    def __init__(self) -> None:
        self.control = 0
        self.palette = bytearray(16)

    def set_palette(self, value: int) -> None:
        """The entry is in the top four bits; red, green and blue arrive inverted."""
        self.palette[value >> 4] = (value & 0x0F) ^ WHITE

    @property
    def bytes_per_line(self) -> int:
        """Across a picture of the usual width."""
        return 80 if self.control & FAST_CLOCK else 40

    @property
    def pixels_per_byte(self) -> int:
        pixels_per_line = 80 << (self.control >> 2 & 3)
        return max(1, pixels_per_line // self.bytes_per_line)

    @property
    def cursor_bytes(self) -> list[int]:
        """The bytes that the cursor inverts, counted from its address."""
        segments = (0x80, 0x40, 0x20, 0x20)
        return [offset for offset, bit in enumerate(segments) if self.control & bit]

    def pixel_table(self) -> NDArray[np.uint8]:
        """The colours of the pixels in each of the 256 bytes."""
        inverted = WHITE if self.control & FLASH else 0
        shown = [(c ^ inverted if c & _FLASHING else c) & WHITE for c in self.palette]
        return np.array(shown, np.uint8)[_palette_entries(self.pixels_per_byte)]


def palette_entry(byte: int) -> int:
    """Bits 7, 5, 3 and 1 choose the entry for the leftmost pixel."""
    return byte >> 4 & 8 | byte >> 3 & 4 | byte >> 2 & 2 | byte >> 1 & 1


@lru_cache
def _palette_entries(pixels: int) -> NDArray[np.intp]:
    """After each pixel the byte shifts left, and a one comes in."""
    return np.array(
        [[palette_entry((byte + 1 << n) - 1) for n in range(pixels)] for byte in range(256)]
    )
