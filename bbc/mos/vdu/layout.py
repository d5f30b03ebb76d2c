"""Setting up the CRTC and the layout variables, for a mode change or VDU 23."""

from bbc.devices.hardware import SYSTEM_VIA, Hardware
from bbc.devices.system_via import HIGH, WRAP_HIGH, WRAP_LOW, WRAP_SIZES
from bbc.devices.via import ORB
from bbc.devices.video import Video, crtc
from bbc.mos.vdu import variables as v
from bbc.mos.vdu.modes import MODES
from bbc.mos.vdu.pixels import pixel_masks

_CURSOR_OFF = 0x20


def set_crtc(memory: bytearray, video: Video, register: int, value: int) -> None:
    """With the adjustments that *TV asked for. VDU 5 keeps the cursor hidden."""
    if register == crtc.V_SYNC:
        value += memory[v.TV_SHIFT] + 1
    elif register == crtc.INTERLACE and value < 0x80:
        value ^= memory[v.TV_NO_INTERLACE]
    elif register == crtc.CURSOR_START:
        memory[v.CURSOR_SHAPE] = value
        if memory[v.STATUS] & v.AT_GRAPHICS_CURSOR:
            return
    video.set_crtc(register & 0x1F, value)


def show_cursor(memory: bytearray, video: Video, shown: bool) -> None:
    video.set_crtc(crtc.CURSOR_START, memory[v.CURSOR_SHAPE] if shown else _CURSOR_OFF)


def install(memory: bytearray, hardware: Hardware, number: int) -> None:
    mode = MODES[number]
    masks = pixel_masks(mode.bits_per_pixel or 1)
    memory[v.MODE] = number
    memory[v.MEMORY_MAP] = mode.memory_map
    memory[v.SCREEN_PAGE], memory[v.SCREEN_PAGES] = mode.start >> 8, mode.size >> 8
    memory[v.CELL_BYTES] = mode.cell_bytes
    memory[v.LAST_COLOUR] = mode.colours - 1
    memory[v.LAST_PIXEL] = len(masks) - 1 if mode.has_graphics else 0
    memory[v.LEFT_PIXEL_MASK], memory[v.RIGHT_PIXEL_MASK] = masks[0], masks[-1]
    v.set_word(memory, v.ROW_BYTES, mode.row_bytes)
    v.set_word(memory, v.ROW_TABLE, v.ROWS_OF_640 if mode.bits_per_pixel else v.ROWS_OF_40)
    wrap = WRAP_SIZES.index(mode.size) if mode.size in WRAP_SIZES else 0  # teletext ignores it
    for bit, output in enumerate((WRAP_LOW, WRAP_HIGH)):
        hardware.write(SYSTEM_VIA + ORB, output | HIGH * (wrap >> bit & 1))
    for register, value in enumerate(mode.crtc):
        set_crtc(memory, hardware.video, register, value)
