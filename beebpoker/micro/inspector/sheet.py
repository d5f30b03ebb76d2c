"""A grid of coloured characters in the EGA font."""

from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from beebpoker.core.scene import Frame
from pyknock.ega import LINE_HEIGHT, Colour
from pyknock.ega.font import CELL_WIDTH, text_mask
from pyknock.ega.palette import PALETTE

MARGIN = 8


@cache
def _cell(character: str, ink: int, paper: int) -> NDArray[np.uint8]:
    return np.where(text_mask(character, fixed=True), ink, paper).astype(np.uint8)


@lru_cache(maxsize=256)
def _row(cells: tuple[tuple[str, int, int], ...]) -> NDArray[np.uint8]:
    return np.hstack([_cell(*cell) for cell in cells])


class Sheet:
    """As many cells as fit so many pixels. Writing is clipped to them."""

    def __init__(self, width: int, height: int) -> None:
        self.size = width, height
        self.columns = max(1, (width - 2 * MARGIN) // CELL_WIDTH)
        self.rows = max(1, (height - MARGIN) // LINE_HEIGHT)
        blank = " ", int(Colour.BLACK), int(Colour.BLACK)
        self.links: dict[tuple[int, int], object] = {}  # what a click on each cell means
        self.cells = [[blank] * self.columns for _ in range(self.rows)]

    @property
    def lines(self) -> list[str]:
        return ["".join(cell[0] for cell in row).rstrip() for row in self.cells]

    def write(self, column: int, row: int, text: str, ink: int, paper: int = Colour.BLACK) -> int:
        """Returns the column after the text."""
        if 0 <= row < self.rows and 0 <= column < self.columns:
            text = text[: self.columns - column]
            self.cells[row][column : column + len(text)] = [(c, ink, paper) for c in text]
        return column + len(text)

    def bar(self, row: int, left: str, right: str = "") -> None:
        self.write(0, row, f" {left}".ljust(self.columns), Colour.WHITE, Colour.NAVY)
        if right:
            column = max(0, self.columns - len(right) - 2)
            self.write(column, row, f" {right} ", Colour.YELLOW, Colour.NAVY)

    def link(self, columns: range, row: int, meaning: object) -> None:
        self.links |= {(column, row): meaning for column in columns}

    def cell_at(self, x: int, y: int) -> tuple[int, int]:
        return (x - MARGIN) // CELL_WIDTH, (y - MARGIN // 2) // LINE_HEIGHT

    def frame(self) -> Frame:
        width, height = self.size
        text = np.vstack([_row(tuple(row)) for row in self.cells])
        pixels = np.zeros((height, width), np.uint8)
        inside = pixels[MARGIN // 2 :, MARGIN:][: len(text), : text.shape[1]]
        inside[:] = text[: len(inside), : inside.shape[1]]
        return pixels, PALETTE
