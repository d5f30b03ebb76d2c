"""What the real driver takes, in cycles: straight lines fitted to timings of its calls."""

CALL = 175  # into OSWRCH and out again
PARAMETER = 135  # the whole call, for any parameter but the last
IGNORED = 50
BELL = 375
READ = 800

CHARACTER = {1: 0, 8: 220, 16: 650, 32: 1775}  # by the bytes in a cell
STEP = 190
NEW_ROW = 320
PAGING_CHECK = 240
TAB = 450
SCROLL = 550
TEXT_WINDOW = 600
RESET_WINDOWS = 2000
MODE = 800
DEFINE = 300

COLOUR = 85
PALETTE, PALETTE_ENTRY = 170, 62

ORIGIN = 480
GRAPHICS_WINDOW = 1400
MOVE = 650
POINT, POINT_DRAWN = 230, 190
REJECTED = 700  # a line wholly to one side of the window, or a fill that cannot start
LETTER_STEP = 680
LETTER_RETURN = 470


def clear_screen(size: int) -> int:
    return 2800 + size * 26 // 5


def clear_row(cells: int, size: int) -> int:
    return 195 + 43 * cells + size * 23 // 2


def copy_row(size: int) -> int:
    return 140 + 18 * size


def span(size: int) -> int:
    """A horizontal run that touches this many bytes."""
    return 870 + 45 * size if size > 1 else 680 if size else 250


def line(width: int, height: int) -> int:
    return 1380 + 115 * max(width, height) + 50 * min(width, height)


def clipped_line(width: int, height: int, drawn: int) -> int:
    return 1380 + 280 * max(width, height) + 85 * min(width, height) + POINT_DRAWN * drawn


def triangle(rows: int, sideways_steps: int) -> int:
    """Following the edges; each row's span is extra."""
    return 2300 + 110 * rows + 45 * sideways_steps


def background_fill(size: int) -> int:
    return 1750 + 125 * size


def foreground_fill(pixels: int, size: int) -> int:
    return 1000 + 45 * pixels + 120 * size


def letter(shape: bytes, drawn: int) -> int:
    return 1100 + 195 * int.from_bytes(shape).bit_count() + 183 * drawn
