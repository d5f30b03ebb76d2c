"""The teletext character generator of MODE 7."""

from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bbc.devices.video.glyphs import read_sheet
from bbc.devices.video.ula import WHITE

CELL_WIDTH, CELL_HEIGHT = 12, 20

_SPACE = 0x20
_TEXT_COLOURS, _MOSAIC_COLOURS = range(1, 8), range(17, 24)
_FLASH, _STEADY, _NORMAL_HEIGHT, _DOUBLE_HEIGHT = 8, 9, 12, 13
_CONCEAL, _CONTIGUOUS, _SEPARATED = 24, 25, 26
_BLACK_BACKGROUND, _NEW_BACKGROUND, _HOLD, _RELEASE = 28, 29, 30, 31

LETTER, MOSAIC, SEPARATED_MOSAIC = range(3)
_MOSAIC_BITS = ((0x01, 0x02), (0x04, 0x08), (0x10, 0x40))
_MOSAIC_EDGES = (0, 6, 14, CELL_HEIGHT)


class Glyph(NamedTuple):
    code: int = _SPACE
    style: int = LETTER


class Cell(NamedTuple):
    glyph: Glyph
    foreground: int
    background: int
    flashing: bool
    double: bool


@dataclass
class _Attributes:
    """What the control codes so far in a row have chosen."""

    foreground: int = WHITE
    background: int = 0
    mosaics: bool = False
    mosaic_style: int = MOSAIC
    flashing: bool = False
    double: bool = False
    holding: bool = False
    held: Glyph = Glyph()  # noqa: RUF009 (immutable)

    def cell(self, glyph: Glyph) -> Cell:
        return Cell(glyph, self.foreground, self.background, self.flashing, self.double)

    def character(self, code: int) -> Cell:
        if self.mosaics and code & 0x20:  # capitals stay letters among mosaics
            self.held = Glyph(code, self.mosaic_style)
            return self.cell(self.held)
        if not self.mosaics:
            self.held = Glyph()
        return self.cell(Glyph(code))

    def control(self, code: int) -> Cell:
        self._set_at(code)
        if not self.holding:
            self.held = Glyph()
        cell = self.cell(self.held)
        self._set_after(code)
        return cell

    def _set_at(self, code: int) -> None:
        """Codes that act in their own cell."""
        if code == _STEADY:
            self.flashing = False
        elif code in (_NORMAL_HEIGHT, _DOUBLE_HEIGHT):
            if self.double != (code == _DOUBLE_HEIGHT):
                self.held = Glyph()
            self.double = code == _DOUBLE_HEIGHT
        elif code == _CONCEAL:
            self.foreground = self.background
        elif code in (_CONTIGUOUS, _SEPARATED):
            self.mosaic_style = MOSAIC if code == _CONTIGUOUS else SEPARATED_MOSAIC
        elif code in (_BLACK_BACKGROUND, _NEW_BACKGROUND):
            self.background = self.foreground if code == _NEW_BACKGROUND else 0
        elif code == _HOLD:
            self.holding = True

    def _set_after(self, code: int) -> None:
        """Codes that act from the next cell on."""
        if code in _TEXT_COLOURS or code in _MOSAIC_COLOURS:
            self.foreground = code & WHITE
            self.mosaics = code in _MOSAIC_COLOURS
            if not self.mosaics:
                self.held = Glyph()
        elif code == _FLASH:
            self.flashing = True
        elif code == _RELEASE:
            self.holding = False


def row_cells(row: bytes) -> list[Cell]:
    attributes = _Attributes()
    codes = (byte & 0x7F for byte in row)
    return [attributes.control(c) if c < _SPACE else attributes.character(c) for c in codes]


def _rounded(dots: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """Double a 5x9 letter into its cell, with half dots in the corners of each diagonal step."""
    grid = np.pad(dots, ((1, 0), (1, 0)))
    cell = grid.repeat(2, 0).repeat(2, 1)
    top_left, top_right = grid[:-1, :-1], grid[:-1, 1:]
    low_left, low_right = grid[1:, :-1], grid[1:, 1:]
    diagonal = (top_left == low_right) & (top_right == low_left) & (top_left != top_right)
    cell[1:-1, 1:-1] |= diagonal.repeat(2, 0).repeat(2, 1)
    return cell


def _mosaic(code: int, separated: bool) -> NDArray[np.bool_]:
    cell = np.zeros((CELL_HEIGHT, CELL_WIDTH), np.bool_)
    gap, half = 2 * separated, CELL_WIDTH // 2
    for top, bottom, bits in zip(_MOSAIC_EDGES, _MOSAIC_EDGES[1:], _MOSAIC_BITS, strict=False):
        for left, bit in zip((0, half), bits, strict=True):
            cell[top : bottom - gap, left + gap : left + half] = code & bit
    return cell


@cache
def _letters() -> NDArray[np.bool_]:
    return read_sheet(Path(__file__).with_name("teletext_font.txt").read_text(encoding="utf-8"))


@cache
def _shape(glyph: Glyph) -> NDArray[np.bool_]:
    if glyph.style == LETTER:
        return _rounded(_letters()[glyph.code - _SPACE])
    return _mosaic(glyph.code, glyph.style == SEPARATED_MOSAIC)


@lru_cache(maxsize=128)
def _draw_cell(cell: Cell, lower_half: bool, flash_lit: bool) -> NDArray[np.uint8]:
    hidden = (cell.flashing and not flash_lit) or (lower_half and not cell.double)
    shape = _shape(Glyph() if hidden else cell.glyph)
    if cell.double:
        shape = np.split(shape.repeat(2, 0), 2)[lower_half]
    return np.where(shape, cell.foreground, cell.background).astype(np.uint8)


@lru_cache(maxsize=128)
def _draw_row(row: bytes, lower_half: bool, flash_lit: bool) -> NDArray[np.uint8]:
    return np.hstack([_draw_cell(cell, lower_half, flash_lit) for cell in row_cells(row)])


def draw(rows: list[bytes], flash_lit: bool) -> NDArray[np.uint8]:
    """The row after one with double height shows lower halves, and nothing of normal height."""
    drawn = []
    lower_half = False
    for row in rows:
        drawn.append(_draw_row(row, lower_half, flash_lit))
        lower_half = not lower_half and (_DOUBLE_HEIGHT in row or _DOUBLE_HEIGHT | 0x80 in row)
    return np.vstack(drawn)
