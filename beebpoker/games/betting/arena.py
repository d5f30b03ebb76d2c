"""Draw or Stud in the arena."""

from collections.abc import Iterator
from random import Random

from beebpoker.core.trials import COACH, HandResult, Trial
from pokerref import arena
from pokerref.coach.betting.strategy import Coach
from pokerref.events import Game
from pokerref.hand import Hand
from pokerref.strategies import STRATEGIES, Strategy


class BettingArena:
    strategies, money = (*STRATEGIES, COACH), "Pounds"

    def __init__(self, game: Game) -> None:
        self._game = game

    def single_hands(self, strategy: str, trial: Trial) -> Iterator[HandResult]:
        hands, seed, level, match, *_ = trial
        player = _player(strategy, trial)
        return map(_result, arena.single_hands(self._game, player, level or 1, hands, seed, match))

    def whole_game(self, strategy: str, trial: Trial) -> Iterator[HandResult]:
        _, seed, level, match, *_ = trial
        player = _player(strategy, trial)
        return map(_result, arena.whole_game(self._game, player, level or 1, seed, match))


def _player(strategy: str, trial: Trial) -> Strategy:
    random = Random(trial.seed)
    return Coach(random, trial.match) if strategy == COACH else STRATEGIES[strategy](random)


def _result(hand: Hand) -> HandResult:
    return HandResult(arena.winnings(hand), arena.contested(hand), hand.betting.cash)
