"""The video ULA, which turns each byte of screen memory into coloured pixels."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

FLASH, TELETEXT, FAST_CLOCK = 0x01, 0x02, 0x10
CONTROL, COLOUR = 0, 1  # its two addresses
WHITE = 7
_FLASHING = 8
# What a palette entry shows, in each phase of the flash.
_SHOWN = [
    bytes((c ^ flip if c & _FLASHING else c) & WHITE for c in range(256)) for flip in (0, WHITE)
]


class Ula:
    def __init__(self) -> None:
        self.control = 0
        self.palette = bytearray(16)

    def set_palette(self, value: int) -> None:
        """The entry is in the top four bits; red, green and blue arrive inverted."""
        self.palette[value >> 4] = (value & 0x0F) ^ WHITE

    def appearance(self) -> tuple[int, bytes]:
        """The same for any two settings that show the same colours."""
        return self.control & ~FLASH, bytes(self.palette.translate(_SHOWN[self.control & FLASH]))


def pixels_per_byte(control: int) -> int:
    pixels_per_line = 80 << (control >> 2 & 3)
    return pixels_per_line // (80 if control & FAST_CLOCK else 40)


def cursor_bytes(control: int) -> list[int]:
    """The bytes that the cursor inverts, counted from its address."""
    segments = (0x80, 0x40, 0x20, 0x20)
    return [offset for offset, bit in enumerate(segments) if control & bit]


@lru_cache(maxsize=32)
def pixel_table(control: int, palette: bytes) -> NDArray[np.uint8]:
    """The colours of the pixels in each of the 256 bytes."""
    shown = np.frombuffer(palette.translate(_SHOWN[control & FLASH]), np.uint8)
    return shown[_palette_entries(pixels_per_byte(control))]


def palette_entry(byte: int) -> int:
    """Bits 7, 5, 3 and 1 choose the entry for the leftmost pixel."""
    return byte >> 4 & 8 | byte >> 3 & 4 | byte >> 2 & 2 | byte >> 1 & 1


@lru_cache
def _palette_entries(pixels: int) -> NDArray[np.intp]:
    """After each pixel the byte shifts left, and a one comes in."""
    return np.array(
        [[palette_entry((byte + 1 << n) - 1) for n in range(pixels)] for byte in range(256)]
    )
