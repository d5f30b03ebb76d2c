"""What the real driver takes, in cycles and without interrupts: lines fitted to its timings."""

from bbc.cpu.aide import compilable

CALL = 160  # from OSWRCH's vector to its return
PARAMETER = 120  # the whole call, for any parameter but the last
IGNORED = 50
BELL = 375
READ = 800

STEP = 190
NEW_ROW = 320
PAGING_CHECK = 240
TAB = 450
SCROLL = 600
TEXT_WINDOW = 480
RESET_WINDOWS = 2000
MODE = 800
DEFINE = 400
COPY_ZONE = 4200

COLOUR = 85
PALETTE, PALETTE_ENTRY = 170, 62

ORIGIN = 480
GRAPHICS_WINDOW = 1400
CLEAR_GRAPHICS = 280
MOVE = 650
POINT, POINT_DRAWN = 230, 190
REJECTED = 700  # a line wholly to one side of the window, or a fill that cannot start
LETTER_STEP = 680
LETTER_RETURN = 470


@compilable
def character(size: int) -> int:
    """By the bytes in its cell."""
    return 220 if size == 8 else 650 if size == 16 else 1775 if size == 32 else 0


def clear_screen(size: int) -> int:
    return 2600 + 5 * size


def clear_row(cells: int, size: int) -> int:
    return 195 + 41 * cells + 11 * size


def copy_row(size: int) -> int:
    return 140 + 17 * size


def span(size: int) -> int:
    """A horizontal run that touches this many bytes."""
    return 830 + 43 * size if size > 1 else 650 if size else 240


def line(width: int, height: int) -> int:
    return 1380 + 110 * max(width, height) + 48 * min(width, height)


def clipped_line(width: int, height: int, drawn: int) -> int:
    return 1380 + 267 * max(width, height) + 80 * min(width, height) + 180 * drawn


def triangle(rows: int, sideways_steps: int) -> int:
    """Following the edges; each row's span is extra."""
    return 2300 + 105 * rows + 43 * sideways_steps


def background_fill(size: int) -> int:
    return 1750 + 110 * size


def foreground_fill(pixels: int, size: int) -> int:
    return 1000 + 43 * pixels + 115 * size


def letter(shape: bytes, drawn: int) -> int:
    return 1100 + 190 * int.from_bytes(shape).bit_count() + 175 * drawn
