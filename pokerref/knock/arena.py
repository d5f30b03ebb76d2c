"""A scripted strategy in the human's seat, against the three opponents."""

from collections.abc import Iterator
from random import Random

from pokerref.knock.actions import Player
from pokerref.knock.events import HUMAN, SEATS
from pokerref.knock.game import STARTING_CHIPS, Game
from pokerref.knock.hand import Hand
from pokerref.knock.opponents import OPPONENTS
from pokerref.knock.strategies import STRATEGIES

__all__ = ["STRATEGIES", "play", "sitting"]


def sitting(player: Player, hands: int, seed: int) -> Iterator[Hand]:
    """Finished hands, each from fresh stacks, with the deal going round."""
    for number in range(hands):
        hand = Game(seed, number, dealer=number % len(SEATS)).deal()
        hand.play_out([player, *OPPONENTS.values()])
        yield hand


def play(strategy: str, hands: int, seed: int) -> list[int]:
    """The strategy's winnings in each hand."""
    player = STRATEGIES[strategy](Random(seed))
    return [hand.chips[HUMAN] - STARTING_CHIPS for hand in sitting(player, hands, seed)]
