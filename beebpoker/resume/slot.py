"""The place where one game is kept."""

from functools import partial

from beebpoker.resume.saved import Saved, read_saved
from beebpoker.store import Store
from pokerref.events import Game


class Slot:
    """Until it is opened, it touches nothing."""

    def __init__(self, game: Game, *, native: bool) -> None:
        self._game, self._native = game, native
        self._store = Store(f"{game.value}{'-native' * native}.json")
        self._open = False
        self._holds_this_game = False
        self.take_notices = self._store.take_notices

    def open(self, cpu: str) -> Saved | None:
        self._open = True
        cpu_or_none = None if self._native else cpu
        return self._store.read(partial(read_saved, game=self._game, cpu=cpu_or_none))

    def claim(self) -> None:
        """What it holds is now being played."""
        self._holds_this_game = True

    def keep(self, saved: Saved) -> None:
        if self._open and self._store.write(saved.to_json(self._game)):
            self.claim()

    def clear(self) -> None:
        """The game is over. An earlier one, which this never replaced, stays."""
        if self._holds_this_game:
            self._store.write(None)
            self._holds_this_game = False
