"""What the real driver takes, in cycles."""

CALL = 120
PARAMETER = 100
IGNORED = 40
CHARACTER = {1: 100, 8: 300, 16: 750, 32: 1400}
STEP = 200
NEW_ROW = 300
TAB = 350
TEXT_WINDOW = 500
SCROLL = 500
COLOUR = GCOL = 150
PALETTE, PALETTE_ENTRY = 200, 100
ORIGIN = GRAPHICS_WINDOW = MOVE = POINT = 600
LETTER_STEP = LETTER_RETURN = 600
MODE = 5000
DEFINE = 300
READ = 800


def clear_screen(size: int) -> int:
    return size * 11 // 2


def clear_row(cells: int, size: int) -> int:
    return 200 + 30 * cells + 11 * size


def copy_row(size: int) -> int:
    return 200 + 16 * size


def span(size: int) -> int:
    return 1000 + 40 * size


def line(steps: int, drawn: int) -> int:
    return 1000 + 200 * steps


def letter(shape: bytes, drawn: int) -> int:
    return 2000 + 350 * drawn
