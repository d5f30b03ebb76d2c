"""Puts a grid of cells on the terminal, sending only the rows that have changed."""

import os
import textwrap
from functools import cache
from itertools import groupby

import rich.console
from rich.style import Style

from bbc.mos.vdu.readback import Cell
from beebpoker.core.terminal import BLACK, WHITE, Picture
from beebpoker.hosts.terminal.console import Console

# The BBC Micro's eight, with those that would glare or vanish in a terminal toned.
_RGB = "#000000", "#d70000", "#00af00", "#ffff00", "#005fff", "#ff00ff", "#00ffff", "#ffffff"
_CLEAR, _HIDE_CURSOR, _SHOW_CURSOR = "\x1b[0m\x1b[2J", "\x1b[?25l", "\x1b[?25h"


def message(text: str, columns: int) -> Picture:
    return page_of(textwrap.wrap(text, columns), columns)


def page_of(lines: list[str], columns: int) -> Picture:
    return Picture([[Cell(c, WHITE, BLACK) for c in line.ljust(columns)] for line in lines])


@cache
def _coloured(ink: int, paper: int, system: str) -> list[str]:
    """What goes before and after. A flashing colour, 8 to 15, keeps its first phase."""
    style = Style(color=_RGB[ink % 8], bgcolor=_RGB[paper % 8])
    return style.render("|", color_system=rich.console.COLOR_SYSTEMS[system]).split("|")


class Painter:
    def __init__(self, console: Console) -> None:
        self._console = console
        terminal = rich.console.Console()
        monochrome = terminal.no_color or os.environ.get("TERM", "").startswith("vt")
        self._system = None if monochrome or not console.addressable else terminal.color_system
        self._shown: dict[int, str] = {}
        self._last: object = None
        self._layout: object = None

    @property
    def in_colour(self) -> bool:
        return self._system is not None

    def paint(self, picture: Picture, footer: str) -> None:
        """In the middle, with `footer` below it if there is room."""
        console, (columns, rows) = self._console, self._console.size
        if not console.wiped and self._last == (picture, footer, columns, rows):
            return
        self._last = picture, footer, columns, rows
        width = len(picture.cells[0]) if picture.cells else 0
        left, top = max(0, columns - width) // 2, max(0, rows - len(picture.cells) - 1) // 2
        lines = [" " * left + self._row(row) for row in picture.cells]
        lines.append(footer.center(columns)[:columns].rstrip())
        out = [_HIDE_CURSOR]
        if console.wiped or self._layout != (columns, rows, width, len(lines)):
            self._layout = columns, rows, width, len(lines)
            console.wiped, self._shown = False, {}
            out.append(_CLEAR)
        for row, line in enumerate(lines[:rows], top + 1):
            if self._shown.get(row) != line:
                self._shown[row] = line
                out.append(f"\x1b[{row};1H" + "\x1b[K" * (row == top + len(lines)) + line)
        if picture.cursor:
            column, row = picture.cursor
            out.append(f"\x1b[{top + row + 1};{left + column + 1}H{_SHOW_CURSOR}")
        console.write("".join(out))

    def print(self, picture: Picture) -> None:
        """As plain lines, if they are new: for a terminal that cannot move its cursor."""
        text = "\n".join(picture.lines).strip("\n")
        if text != self._last:
            self._last = text
            self._console.write(f"\n{text}\n")

    def _row(self, cells: list[Cell]) -> str:
        runs = groupby(cells, key=lambda cell: cell[1:])
        return "".join(self._run("".join(c.character for c in run), *inks) for inks, run in runs)

    def _run(self, text: str, ink: int, paper: int) -> str:
        return text.join(_coloured(ink, paper, self._system)) if self._system else text
