"""Screen memory read back as text."""

from collections import Counter
from typing import NamedTuple

from bbc.devices.video import teletext
from bbc.mos.vdu import font
from bbc.mos.vdu import variables as v
from bbc.mos.vdu.cells import cell_address
from bbc.mos.vdu.modes import MODES
from bbc.mos.vdu.pixels import bits_per_pixel, cell_shape, colour_of, solid
from bbc.mos.vdu.text import wrapped

PICTURE = "\N{MEDIUM SHADE}"
"""Stands for a cell that holds no character from 32 to 126."""

_POUND = str.maketrans("`", "£")


class Cell(NamedTuple):
    """The colours are physical, 0-15. A picture has its two commonest."""

    character: str
    foreground: int
    background: int


def _image(memory: bytearray, address: int) -> bytes:
    size = 8 * bits_per_pixel(memory[v.LAST_COLOUR])
    return bytes(memory[address : address + size]).ljust(size, b"\0")


def code_at_cursor(memory: bytearray) -> int:
    """As OSBYTE &87 reads it: against the current background, and 0 if it is no character."""
    address = v.word(memory, v.CELL_ADDRESS)
    if not memory[v.LAST_COLOUR]:
        return font.FROM_TELETEXT[memory[address]]
    shape = cell_shape(_image(memory, address), memory[v.TEXT_BACKGROUND])
    return font.codes_by_shape(memory).get(shape, 0)


def _character(code: int) -> str:
    return chr(code).translate(_POUND) if font.FIRST_CHARACTER <= code < font.DELETE else PICTURE


def _bitmap_cell(image: bytes, codes: dict[bytes, int], palette: bytearray) -> Cell:
    bits = len(image) // 8
    counts = Counter(colour_of(byte, pixel, bits) for byte in image for pixel in range(8 // bits))
    colours = [colour for colour, _ in counts.most_common()]
    if len(colours) <= 2:
        for paper, pen in zip(colours, reversed(colours), strict=True):
            code = codes.get(cell_shape(image, solid(paper, bits)), font.DELETE)
            if code < font.DELETE:
                return Cell(_character(code), palette[pen], palette[paper])
    return Cell(PICTURE, palette[colours[:2][-1]], palette[colours[0]])


def _teletext_cell(cell: teletext.Cell) -> Cell:
    code, style = cell.glyph
    readable = style == teletext.LETTER or code == font.FIRST_CHARACTER
    character = _character(font.FROM_TELETEXT[code]) if readable else PICTURE
    return Cell(character, cell.foreground, cell.background)


def read_cells(memory: bytearray) -> list[list[Cell]]:
    """Every cell of the mode, by row and column, whatever its colours."""
    mode = MODES[memory[v.MODE] & 7]
    addresses = [
        [wrapped(memory, cell_address(memory, column, row)) for column in range(mode.columns)]
        for row in range(mode.rows)
    ]
    if not memory[v.LAST_COLOUR]:
        rows = (teletext.row_cells(bytes(memory[address] for address in row)) for row in addresses)
        return [[_teletext_cell(cell) for cell in row] for row in rows]
    codes, palette = font.codes_by_shape(memory), memory[v.PALETTE : v.END]
    images = [[_image(memory, address) for address in row] for row in addresses]
    cells = {image: _bitmap_cell(image, codes, palette) for image in set().union(*images)}
    return [[cells[image] for image in row] for row in images]


def read_text(memory: bytearray) -> list[str]:
    """A string for each row, without its trailing spaces."""
    return ["".join(cell.character for cell in row).rstrip() for row in read_cells(memory)]
