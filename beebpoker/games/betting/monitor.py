"""Knows the table of Draw or Stud on a BBC Micro's screen, however it came to be there."""

import re
from pathlib import Path

from bbc import Machine
from beebpoker.core.terminal import Picture
from beebpoker.games.betting.pointer import shows_a_table
from beebpoker.games.betting.program.files import PAGE
from beebpoker.games.betting.program.screen import Screen, constant, font_of, read_screen
from beebpoker.games.betting.text_table import table
from beebpoker.micro.monitor import TextMonitor

_GAME_TITLE = re.compile(rb"(DRAW|STUD) POKER")
_NO_TABLE = Screen((), None, (), (), refusal=False)


class TableMonitor(TextMonitor):
    _game: str | None = None
    _table = _glimpse = _NO_TABLE

    def __init__(self, machine: Machine, source: Path | None = None) -> None:
        super().__init__(machine)
        self._source = source

    def look_for_table(self, changed: bool) -> bool:
        memory, self._game = self.machine.memory, self._game_on_screen()
        if self._game:
            seen = read_screen(memory, font_of(memory), self._source) if changed else self._glimpse
            self._look_at_table(seen)
        else:
            self._table = _NO_TABLE
        return bool(self._game)

    def picture(self, size: tuple[int, int], in_colour: bool) -> Picture:
        if not self._game:
            return super().picture(size, in_colour)
        return table(self._table, self._game, size, in_colour)

    def _game_on_screen(self) -> str | None:
        if not shows_a_table(self.machine):
            return None
        title = _GAME_TITLE.search(self.machine.memory, PAGE, constant("SCREEN"))
        return title[1].decode().lower() if title else self._game

    def _look_at_table(self, screen: Screen) -> None:
        """A plate is wiped before it is written, so one caught half drawn is not shown."""
        steady, self._glimpse = screen == self._glimpse, screen
        all_seated = self._table.pot is None or len(screen.seats) >= len(self._table.seats)
        whole = screen.pot is not None and all_seated and screen.prompt
        if self.machine.waiting or (steady and whole):
            self._table = screen
