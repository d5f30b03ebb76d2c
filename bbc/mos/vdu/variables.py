"""The driver's state, at the documented addresses where programs peek and poke it."""

from struct import Struct

# Zero page
STATUS = 0xD0
TEXT_OR, TEXT_EOR = 0xD2, 0xD3  # a screen byte is (shape OR this) EOR that
CELL_ADDRESS = 0xD8
ROW_TABLE = 0xE0  # points at one of these, in the OS ROM
ROWS_OF_640, ROWS_OF_40 = 0xC375, 0xC3B5

# Bits of STATUS
PRINTER = 0x01
NO_SCROLL = 0x02
PAGED = 0x04
WINDOWED = 0x08
AT_GRAPHICS_CURSOR = 0x20
EDITING = 0x40
DISABLED = 0x80

# Page 2
FONT_EXPLOSION = 0x246
ULA_CONTROL, ULA_PALETTE = 0x248, 0x249
FLASH_COUNT, FLASH_SECOND_PERIOD, FLASH_FIRST_PERIOD = 0x251, 0x252, 0x253
PAGED_LINES = 0x269
QUEUE_WANTS = 0x26A  # minus the number of parameters still to come
TV_SHIFT, TV_NO_INTERLACE = 0x290, 0x291

# Page 3. A point is x then y; "units" are those of PLOT, 1280 by 1024 in every mode.
START = 0x300
GRAPHICS_WINDOW = 0x300  # left, bottom, right, top, in pixels
LEFT, BOTTOM, RIGHT, TOP = range(0x308, 0x30C)  # the text window
ORIGIN = 0x30C
PEN_UNITS = 0x310
OLD_PEN = 0x314
COLUMN, ROW = 0x318, 0x319
QUEUE_END = 0x324
PEN = 0x324
CURSOR_ADDRESS = 0x34A  # as CELL_ADDRESS, before it wraps round the end of RAM
WINDOW_BYTES = 0x34C
SCREEN_PAGE = 0x34E
CELL_BYTES = 0x34F
SCREEN_START = 0x350
ROW_BYTES = 0x352
SCREEN_PAGES = 0x354
MODE = 0x355
MEMORY_MAP = 0x356
TEXT_FOREGROUND, TEXT_BACKGROUND = 0x357, 0x358
GRAPHICS_FOREGROUND, GRAPHICS_BACKGROUND = 0x359, 0x35A
FOREGROUND_ACTION, BACKGROUND_ACTION = 0x35B, 0x35C
QUEUED_CODE = 0x35D
CURSOR_SHAPE = 0x35F
LAST_COLOUR = 0x360
LAST_PIXEL = 0x361  # pixels in a byte less one, and 0 without graphics
LEFT_PIXEL_MASK, RIGHT_PIXEL_MASK = 0x362, 0x363
OTHER_CURSOR = 0x364  # column and row of the cursor that copies
TELETEXT_CURSOR = 0x366
SOFT_FONT_FLAGS = 0x367
SOFT_FONT_PAGES = 0x368
PALETTE = 0x36F
END = 0x37F

RAM_END = 0x8000

Point = tuple[int, int]
POINT = Struct("<2h")
BOX = Struct("<4h")


def word(memory: bytearray, address: int) -> int:
    return memory[address] | memory[address + 1] << 8


def set_word(memory: bytearray, address: int, value: int) -> None:
    memory[address] = value & 0xFF
    memory[address + 1] = value >> 8 & 0xFF


def signed(value: int) -> int:
    """As sixteen bits hold it."""
    return (value + 0x8000 & 0xFFFF) - 0x8000


def store(memory: bytearray, address: int, data: bytes | bytearray) -> None:
    """Write what lands in RAM: poked variables can send the driver anywhere."""
    if 0 <= address < RAM_END:
        data = data[: RAM_END - address]
        memory[address : address + len(data)] = data
