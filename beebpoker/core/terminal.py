"""The two ways to play in a terminal: a conversation, or a screen of text cells."""

from typing import NamedTuple, Protocol

from bbc.mos.vdu.readback import Cell

BLACK, RED, GREEN, WHITE = 0, 1, 2, 7


class Console(Protocol):
    def say(self, text: str) -> None:
        """Whole lines."""

    def echo(self, text: str) -> None:
        """Part of a line."""

    def read(self, seconds: float) -> list[str]:
        """The keys that come within so long."""

    def key(self) -> str: ...

    def choose(self, question: str, answers: str) -> str | None:
        """One of the letters or digits in `answers`, or None for Escape."""


class Grid:
    """Writing is clipped to its edges."""

    def __init__(self, columns: int, rows: int, paper: int = BLACK) -> None:
        self.columns = columns
        self.cells = [[Cell(" ", WHITE, paper)] * columns for _ in range(rows)]

    def write(self, column: int, row: int, text: str, ink: int = WHITE, paper: int = BLACK) -> int:
        """Returns the column after the text."""
        if 0 <= row < len(self.cells):
            for place, character in enumerate(text, column):
                if 0 <= place < self.columns:
                    self.cells[row][place] = Cell(character, ink, paper)
        return column + len(text)


class Picture(NamedTuple):
    cells: list[list[Cell]]
    cursor: tuple[int, int] | None = None  # column and row

    @property
    def lines(self) -> list[str]:
        return ["".join(cell.character for cell in row).rstrip() for row in self.cells]


class Monitor(Protocol):
    """A BBC Micro, as a terminal shows it."""

    @property
    def at_table(self) -> bool:
        """It shows a game that it knows, and not just text."""

    @property
    def buffer_is_full(self) -> bool: ...

    def look(self) -> None: ...

    def picture(self, size: tuple[int, int], in_colour: bool) -> Picture:
        """To fit so many columns and rows. A table with 0 rows to fit is a plain list."""
