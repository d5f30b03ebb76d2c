"""A scorekeeper who adds each hand to the player's results and past games."""

from collections.abc import Callable
from contextlib import suppress

from beebpoker.core.game import GameDescription
from beebpoker.core.record import Header
from beebpoker.core.request import Side
from beebpoker.core.results import Results
from beebpoker.core.scorecard import Deal, PlayedHand, Scorecard
from beebpoker.core.scorekeeper import Review, Scorekeeper
from beebpoker.records import past_games
from beebpoker.records.results_file import ResultsFile


def header_of(game: GameDescription, side: Side, deal: Deal) -> Header:
    return Header(game.name, side, None, deal.match, deal.number, deal.house)


def review_by(game: GameDescription, side: Side) -> Review:
    return lambda deal, hand: game.review(header_of(game, side, deal), hand)


class FileScorekeeper(Scorekeeper):
    def __init__(self, game: GameDescription, side: Side, tell: Callable[[str], None]) -> None:
        super().__init__(review_by(game, side))
        self._game, self._side, self._tell = game, side, tell
        self._past: past_games.PastGame | None = None
        self._failing = False
        self._results = ResultsFile(tell)
        self._results.carry_over(game)

    def results(self) -> Results:
        return self._results.of(self._game)

    def close(self) -> None:
        self.judge(wait=True)
        if self._past:
            with suppress(OSError):  # only the last hand's mistake is new
                past_games.write_summary(self._past)
        self._past = None

    def _open_card(self, deal: Deal) -> Scorecard:
        resumed = deal.number > 1 or deal.already_over
        self._past = past_games.unfinished(self._game.name, self._side, deal) if resumed else None
        return self._past.summary.card if self._past else Scorecard.starting(deal)

    def _keep(self, deal: Deal, hand: PlayedHand, card: Scorecard) -> None:
        if not deal.already_over:
            self._results.count(self._game, deal, hand, card)
        header = header_of(self._game, self._side, deal)
        try:
            self._past = past_games.add_hand(self._past, self._game, header, hand, card)
        except OSError as error:
            self._past = None
            if not self._failing:
                self._tell(f"Cannot keep this game in {past_games.folder()}: {error.strerror}.")
            self._failing = True
