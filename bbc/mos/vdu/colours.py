"""COLOUR, GCOL, the palette and its flashing."""

from bbc.cpu.aide import compilable
from bbc.devices.video import Video
from bbc.devices.video.ula import COLOUR, CONTROL, FLASH, WHITE, palette_entry
from bbc.mos.vdu import pace
from bbc.mos.vdu import variables as v
from bbc.mos.vdu.pixels import bits_per_pixel, pixel_masks, solid

_BACKGROUND = 0x80
_DEFAULT_PALETTES = {1: (0, 7), 2: (0, 1, 3, 7), 4: tuple(range(16))}
_SPACE = 0x20


def _ula_entries(bits: int) -> dict[int, list[int]]:
    """For each solid byte, the ULA entries that its colour may select, whatever is beside it."""
    leftmost = pixel_masks(bits)[0]
    return {
        colour: sorted({palette_entry(b) for b in range(256) if not (b ^ byte) & leftmost})
        for colour in range(1 << bits)
        for byte in [solid(colour, bits)]
    }


_ULA_ENTRIES = {bits: _ula_entries(bits) for bits in _DEFAULT_PALETTES}


@compilable
def count_towards_flash(memory: bytearray) -> bool:
    """False if the flashing colours change now instead. A period of 0 lasts for ever."""
    if memory[v.FLASH_COUNT] > 1:
        memory[v.FLASH_COUNT] -= 1
        return True
    return not memory[v.FLASH_COUNT]


@compilable
def _solid(memory: bytearray, colour: int) -> int:
    last = memory[v.LAST_COLOUR] & 0xFF
    return solid(colour & last, bits_per_pixel(last))


@compilable
def set_text_colour(memory: bytearray, colour: int) -> int:
    if memory[v.LAST_COLOUR]:
        memory[v.TEXT_FOREGROUND + (colour >= _BACKGROUND)] = _solid(memory, colour)
        foreground, background = memory[v.TEXT_FOREGROUND], memory[v.TEXT_BACKGROUND]
        memory[v.TEXT_OR] = foreground ^ background ^ 0xFF
        memory[v.TEXT_EOR] = foreground ^ 0xFF
    return pace.COLOUR


class Colours:
    def __init__(self, memory: bytearray, video: Video) -> None:
        self._memory = memory
        self._video = video

    def graphics(self, action: int, colour: int) -> int:
        memory = self._memory
        if memory[v.LAST_COLOUR]:
            memory[v.GRAPHICS_FOREGROUND + (colour >= _BACKGROUND)] = _solid(memory, colour)
            memory[v.FOREGROUND_ACTION + (colour >= _BACKGROUND)] = action
        return pace.COLOUR

    def restore_defaults(self) -> int:
        memory = self._memory
        memory[v.TEXT_FOREGROUND : v.BACKGROUND_ACTION + 1] = bytes(6)
        if not memory[v.LAST_COLOUR]:
            memory[v.TEXT_BACKGROUND] = _SPACE
            return pace.COLOUR
        set_text_colour(memory, WHITE)
        self.graphics(0, WHITE)
        defaults = _DEFAULT_PALETTES[bits_per_pixel(memory[v.LAST_COLOUR])]
        return sum(self.set_palette(*pair) for pair in reversed(list(enumerate(defaults))))

    def set_palette(self, logical: int, physical: int) -> int:
        last = self._memory[v.LAST_COLOUR]
        logical &= last & 0x0F
        physical &= 0x0F
        self._memory[v.PALETTE + logical] = physical
        entries = _ULA_ENTRIES[bits_per_pixel(last)][logical]
        for entry in entries:
            self.set_ula_palette(entry << 4 | physical)
        return pace.PALETTE + pace.PALETTE_ENTRY * len(entries)

    def set_ula_palette(self, value: int) -> None:
        self._memory[v.ULA_PALETTE] = value ^ WHITE
        self._video.write_ula(COLOUR, value ^ WHITE)

    def set_ula_control(self, value: int) -> None:
        self._memory[v.ULA_CONTROL] = value
        self._video.write_ula(CONTROL, value)
        self._memory[v.FLASH_COUNT] = self._memory[v.FLASH_FIRST_PERIOD]

    def flash(self) -> None:
        memory = self._memory
        if not count_towards_flash(memory):
            memory[v.ULA_CONTROL] = control = memory[v.ULA_CONTROL] ^ FLASH
            self._video.write_ula(CONTROL, control)
            period = v.FLASH_SECOND_PERIOD if control & FLASH else v.FLASH_FIRST_PERIOD
            memory[v.FLASH_COUNT] = memory[period]
