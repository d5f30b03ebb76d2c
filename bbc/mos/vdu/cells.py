"""Character cells: where they are, drawing in one, and the cursor's place among them.

`crtc` is the CRTC's registers. `& 0xFF` on a byte makes it a signed number to numba.
"""

from bbc.cpu.aide import compilable
from bbc.devices.video.crtc import CURSOR
from bbc.mos.vdu import font, pace
from bbc.mos.vdu import variables as v
from bbc.mos.vdu.modes import MODES
from bbc.mos.vdu.pixels import bits_per_pixel

_CRTC_TELETEXT_OFFSET = 0x5400
_LINES = 8
_ROW_BYTES = tuple(mode.row_bytes for mode in MODES)
_COLUMNS, _ROWS = bytes(mode.columns for mode in MODES), bytes(mode.rows for mode in MODES)


@compilable
def row_bytes(memory: bytearray) -> int:
    """Addresses go by the mode's own row length, even if ROW_BYTES is poked."""
    return _ROW_BYTES[memory[v.MODE] & 7]


@compilable
def cell_address(memory: bytearray, column: int, row: int) -> int:
    """Before wrapping."""
    start = memory[v.SCREEN_START] + memory[v.SCREEN_START + 1] * 256
    return start + row * row_bytes(memory) + column * memory[v.CELL_BYTES] & 0xFFFF


@compilable
def crtc_address(memory: bytearray, address: int) -> int:
    shown = address >> 3 if memory[v.LAST_COLOUR] else address - _CRTC_TELETEXT_OFFSET
    return shown & 0x3FFF


@compilable
def set_cursor_address(memory: bytearray, crtc: bytearray, address: int) -> None:
    page = address >> 8 & 0xFF
    memory[v.CURSOR_ADDRESS] = memory[v.CELL_ADDRESS] = address & 0xFF
    memory[v.CURSOR_ADDRESS + 1] = page
    memory[v.CELL_ADDRESS + 1] = page - memory[v.SCREEN_PAGES] & 0xFF if page & 0x80 else page
    shown = crtc_address(memory, address)
    crtc[CURSOR], crtc[CURSOR + 1] = shown >> 8, shown & 0xFF


@compilable
def draw(memory: bytearray, code: int) -> int:
    """Put a character at the cursor, which stays where it is."""
    start = memory[v.CELL_ADDRESS] + memory[v.CELL_ADDRESS + 1] * 256
    if not memory[v.LAST_COLOUR]:
        if start < v.RAM_END:
            memory[start] = font.to_teletext(code)
        return 0
    columns = bits_per_pixel(memory[v.LAST_COLOUR] & 0xFF)
    if start + columns * _LINES <= v.RAM_END:
        shape, or_mask, eor_mask = font.address(memory, code), memory[v.TEXT_OR], memory[v.TEXT_EOR]
        # A byte has a group of dots once for each bit of their colour.
        dots, repeat = (8, 0x01) if columns == 1 else (4, 0x11) if columns == 2 else (2, 0x55)
        for column in range(columns):
            for line in range(_LINES):
                group = (memory[shape + line] << column * dots & 0xFF) >> 8 - dots
                memory[start + column * _LINES + line] = (group * repeat | or_mask) ^ eor_mask
    return pace.character(columns * _LINES)


@compilable
def step_right(memory: bytearray, crtc: bytearray) -> int:
    """Short of the window's edge."""
    memory[v.COLUMN] = memory[v.COLUMN] + 1 & 0xFF
    address = memory[v.CURSOR_ADDRESS] + memory[v.CURSOR_ADDRESS + 1] * 256
    set_cursor_address(memory, crtc, address + memory[v.CELL_BYTES])
    return pace.STEP


@compilable
def move_to(memory: bytearray, crtc: bytearray, column: int, row: int) -> None:
    """In the screen's own cells, not the window's."""
    memory[v.COLUMN], memory[v.ROW] = column, row
    set_cursor_address(memory, crtc, cell_address(memory, column, row))


@compilable
def _in_window(memory: bytearray, column: int, row: int) -> bool:
    return memory[v.LEFT] <= column <= memory[v.RIGHT] and memory[v.TOP] <= row <= memory[v.BOTTOM]


@compilable
def cursor_in_window(memory: bytearray) -> bool:
    return _in_window(memory, memory[v.COLUMN] & 0xFF, memory[v.ROW] & 0xFF)


@compilable
def tab(memory: bytearray, crtc: bytearray, across: int, down: int) -> int:
    column, row = memory[v.LEFT] + across & 0xFF, memory[v.TOP] + down & 0xFF
    if _in_window(memory, column, row):
        move_to(memory, crtc, column, row)
    return pace.TAB


@compilable
def set_window(
    memory: bytearray, crtc: bytearray, left: int, bottom: int, right: int, top: int
) -> bool:
    """False, and no change, if it is not a box on the screen."""
    mode = memory[v.MODE] & 7
    if not (left <= right < _COLUMNS[mode] and top <= bottom < _ROWS[mode]):
        return False
    memory[v.STATUS] |= v.WINDOWED
    memory[v.LEFT], memory[v.BOTTOM], memory[v.RIGHT], memory[v.TOP] = left, bottom, right, top
    size = (right - left + 1) * memory[v.CELL_BYTES]
    memory[v.WINDOW_BYTES], memory[v.WINDOW_BYTES + 1] = size & 0xFF, size >> 8
    if cursor_in_window(memory):
        move_to(memory, crtc, memory[v.COLUMN] & 0xFF, memory[v.ROW] & 0xFF)
    return True
