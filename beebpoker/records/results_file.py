"""The player's results, which every running copy of the program adds to (see docs/formats.md)."""

from collections.abc import Callable

from msgspec import Struct

from beebpoker.core.game import GameDescription
from beebpoker.core.request import Request
from beebpoker.core.results import Results, Tally
from beebpoker.core.scorecard import Deal, PlayedHand, Scorecard
from beebpoker.records.format import Positive
from beebpoker.records.json_file import JsonFile
from beebpoker.records.save_file import saved_files

VERSION = 1


class _Stored(Struct):
    version: Positive = VERSION
    games: dict[str, dict[str, Tally]] = {}  # by the game's name, and then the level's


class ResultsFile:
    def __init__(self, tell: Callable[[str], None] = lambda notice: None) -> None:
        self._file = JsonFile("results.json", _Stored, tell)

    def of(self, game: GameDescription) -> Results:
        games = self._file.read().games
        return games[game.name] if game.name in games else _earlier(game)

    def carry_over(self, game: GameDescription) -> None:
        """Before the game is played, since it goes on counting for itself."""
        if game.keeps_own_results and game.name not in self._file.read().games:
            with self._file.changing() as stored:
                stored.games.setdefault(game.name, dict(_earlier(game)))

    def count(self, game: GameDescription, deal: Deal, hand: PlayedHand, card: Scorecard) -> None:
        with self._file.changing() as stored:
            levels = stored.games.setdefault(game.name, {})
            levels.setdefault(deal.level, Tally(deal.currency)).count(hand, card)


def _earlier(game: GameDescription) -> Results:
    name = game.keeps_own_results and game.save_name(Request())
    return next(saved_files(name, lambda _, data: game.own_results(data)), {}) if name else {}
