"""The place where one game is kept."""

from functools import partial

from beebpoker.games.betting.saved import Saved, read_saved
from beebpoker.records.save_file import SaveFile
from pokerref.events import Game


class Slot:
    """Until it is opened, it touches nothing."""

    def __init__(self, game: Game, *, native: bool) -> None:
        self._game, self._native = game, native
        self._file = SaveFile(f"{game.value}{'-native' * native}.json")
        self._open = False
        self._holds_this_game = False
        self.take_notices = self._file.take_notices

    def open(self, cpu: str) -> Saved | None:
        self._open = True
        cpu_or_none = None if self._native else cpu
        return self._file.read(partial(read_saved, game=self._game, cpu=cpu_or_none))

    def claim(self) -> None:
        """What it holds is now being played."""
        self._holds_this_game = True

    def keep(self, saved: Saved) -> None:
        if self._open and self._file.write(saved.to_json(self._game)):
            self.claim()

    def clear(self) -> None:
        """The game is over. An earlier one, which this never replaced, stays."""
        if self._holds_this_game:
            self._file.write(None)
            self._holds_this_game = False
