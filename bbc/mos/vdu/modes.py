"""The eight screen modes."""

from dataclasses import dataclass
from functools import cached_property

from bbc.mos.vdu.variables import RAM_END

TELETEXT_MODE = 7
PIXELS_HIGH = 256


@dataclass(frozen=True)
class Mode:
    columns: int
    rows: int
    colours: int
    has_graphics: bool
    start: int
    memory_map: int
    ula_control: int
    crtc: tuple[int, ...]  # registers 0 to 11

    @property
    def bits_per_pixel(self) -> int:
        return (self.colours - 1).bit_length()

    @property
    def cell_bytes(self) -> int:
        return 8 * self.bits_per_pixel or 1

    @cached_property
    def row_bytes(self) -> int:
        return self.columns * self.cell_bytes

    @property
    def size(self) -> int:
        return RAM_END - self.start


_FAST, _SLOW = (127, 80, 98, 0x28), (63, 40, 49, 0x24)
_GRAPHICS, _TEXT = (38, 0, 32, 34, 1, 7, 0x67, 8), (30, 2, 25, 27, 1, 9, 0x67, 9)
_TELETEXT = (63, 40, 51, 0x24, 30, 2, 25, 27, 0x93, 18, 0x72, 19)

MODES = (
    Mode(80, 32, 2, True, 0x3000, 0, 0x9C, _FAST + _GRAPHICS),
    Mode(40, 32, 4, True, 0x3000, 0, 0xD8, _FAST + _GRAPHICS),
    Mode(20, 32, 16, True, 0x3000, 0, 0xF4, _FAST + _GRAPHICS),
    Mode(80, 25, 2, False, 0x4000, 1, 0x9C, _FAST + _TEXT),
    Mode(40, 32, 2, True, 0x5800, 2, 0x88, _SLOW + _GRAPHICS),
    Mode(20, 32, 4, True, 0x5800, 2, 0xC4, _SLOW + _GRAPHICS),
    Mode(40, 25, 2, False, 0x6000, 3, 0x88, _SLOW + _TEXT),
    Mode(40, 25, 1, False, 0x7C00, 4, 0x4B, _TELETEXT),
)
START_OF_MAP = {mode.memory_map: mode.start for mode in MODES}
