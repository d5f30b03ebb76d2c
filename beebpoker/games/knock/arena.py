"""Knock Poker in the arena."""

from collections.abc import Iterator
from random import Random

from beebpoker.core.trials import COACH, HandResult, Trial
from pokerref.coach.knock.pricing import coach
from pokerref.knock.actions import Player
from pokerref.knock.events import HUMAN, SEATS, Stayed
from pokerref.knock.game import KnockGame
from pokerref.knock.hand import Hand
from pokerref.knock.opponents import OPPONENTS
from pokerref.knock.strategies import STRATEGIES as SCRIPTED

STRATEGIES = SCRIPTED | {COACH: lambda _: coach}


class KnockArena:
    strategies, money = STRATEGIES, "Chips"

    def single_hands(self, strategy: str, trial: Trial) -> Iterator[HandResult]:
        """The deal goes round."""
        players = _players(strategy, trial)
        for number in range(trial.hands):
            hand = KnockGame(trial.seed, number, dealer=number % len(SEATS)).deal()
            hand.play_out(players)
            yield _result(hand)

    def whole_game(self, strategy: str, trial: Trial) -> Iterator[HandResult]:
        players = _players(strategy, trial)
        for hand, _ in KnockGame(trial.seed, match=trial.match).play_out(players):
            yield _result(hand)


def _players(strategy: str, trial: Trial) -> list[Player]:
    return [STRATEGIES[strategy](Random(trial.seed)), *OPPONENTS.values()]


def _result(hand: Hand) -> HandResult:
    contested = any(isinstance(event, Stayed) for event in hand.events)
    return HandResult(hand.chips[HUMAN] - hand.opening_chips[HUMAN], contested, hand.chips)
