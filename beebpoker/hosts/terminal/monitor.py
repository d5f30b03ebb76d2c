"""What the BBC Micro shows, read from its screen memory and fitted to the terminal."""

import re

from bbc import Machine
from bbc.mos.vdu import variables
from bbc.mos.vdu.readback import read_cells
from beebpoker.games import shipped_game
from beebpoker.games.betting.emulated import GAME_MODE
from beebpoker.games.betting.text_table import table
from beebpoker.games.files import PAGE
from beebpoker.games.screen import Screen, font_of, read_screen
from beebpoker.hosts.terminal.painter import Picture

_HIMEM = 0x06
_VDU_VARIABLES, _SCREEN_MEMORY = slice(0x300, 0x380), slice(0x3000, 0x8000)
_GAME_TITLE = re.compile(rb"(DRAW|STUD) POKER")
_NO_TABLE = Screen((), None, (), (), refusal=False)


class Monitor:
    def __init__(self, machine: Machine) -> None:
        self._machine = machine
        self.game: str | None = None  # draw or stud, while its table is on the screen
        self._seen: object = None
        self._table = self._glimpse = _NO_TABLE
        self._text = Picture([])

    def look(self) -> None:
        memory = self._machine.memory
        seen = memory[_VDU_VARIABLES], memory[_SCREEN_MEMORY]
        changed, self._seen = seen != self._seen, seen
        self.game = self._game_on_screen()
        if self.game:
            self._look_at_table(read_screen(memory, font_of(memory)) if changed else self._glimpse)
        elif changed:
            self._table = _NO_TABLE
            cursor = memory[variables.COLUMN], memory[variables.ROW]
            self._text = Picture(read_cells(memory), cursor)

    def picture(self, size: tuple[int, int], in_colour: bool) -> Picture:
        """Any screen but the table is cut to `size`, keeping its cursor in view."""
        if self.game:
            return table(self._table, self.game, size, in_colour)
        (columns, rows), (column, row) = size, self._text.cursor or (0, 0)
        left, top = max(0, column + 1 - columns), max(0, row + 1 - rows)
        cells = [line[left:][:columns] for line in self._text.cells[top:][:rows]]
        return Picture(cells, (column - left, row - top))

    def _game_on_screen(self) -> str | None:
        """The games, and nothing else, shorten MODE 1 so."""
        memory, start = self._machine.memory, shipped_game("draw").constant("SCREEN")
        if memory[variables.MODE] != GAME_MODE or variables.word(memory, _HIMEM) != start:
            return None
        title = _GAME_TITLE.search(memory, PAGE, start)
        return title[1].decode().lower() if title else self.game

    def _look_at_table(self, screen: Screen) -> None:
        """A plate is wiped before it is written, so one caught half drawn is not shown."""
        steady, self._glimpse = screen == self._glimpse, screen
        all_seated = self._table.pot is None or len(screen.seats) >= len(self._table.seats)
        whole = screen.pot is not None and all_seated and screen.prompt
        if self._machine.waiting or (steady and whole):
            self._table = screen
