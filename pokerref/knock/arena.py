"""A scripted strategy in the human's seat, against the three opponents."""

from collections.abc import Iterator, Sequence
from random import Random
from statistics import NormalDist, fmean, stdev

from pokerref.knock.actions import Player
from pokerref.knock.events import HUMAN, SEATS, Seat
from pokerref.knock.game import KnockGame
from pokerref.knock.hand import Hand
from pokerref.knock.opponents import OPPONENTS
from pokerref.knock.strategies import STRATEGIES

__all__ = ["STRATEGIES", "deals", "interval", "play", "sitting", "winnings"]


def deals(hands: int, seed: int) -> Iterator[Hand]:
    """Each from fresh stacks, with the deal going round."""
    return (KnockGame(seed, number, dealer=number % len(SEATS)).deal() for number in range(hands))


def sitting(player: Player, hands: int, seed: int) -> Iterator[Hand]:
    for hand in deals(hands, seed):
        hand.play_out([player, *OPPONENTS.values()])
        yield hand


def winnings(hand: Hand, seat: Seat = HUMAN) -> int:
    return hand.chips[seat] - hand.opening_chips[seat]


def play(strategy: str, hands: int, seed: int) -> list[int]:
    """The strategy's winnings in each hand."""
    player = STRATEGIES[strategy](Random(seed))
    return [winnings(hand) for hand in sitting(player, hands, seed)]


def interval(sample: Sequence[float]) -> str:
    """The mean and its 95% interval."""
    margin = NormalDist().inv_cdf(0.975) * stdev(sample) / len(sample) ** 0.5
    return f"{fmean(sample):.3f} ± {margin:.3f}"
