"""Single hands from fresh stacks, and what was won in them."""

from collections.abc import Iterator, Sequence
from statistics import NormalDist, fmean, stdev

from pokerref.knock.actions import Player
from pokerref.knock.events import HUMAN, SEATS, Seat
from pokerref.knock.game import KnockGame
from pokerref.knock.hand import Hand


def deals(hands: int, seed: int) -> Iterator[Hand]:
    """With the deal going round."""
    return (KnockGame(seed, number, dealer=number % len(SEATS)).deal() for number in range(hands))


def played(players: Sequence[Player], hands: int, seed: int) -> Iterator[Hand]:
    for hand in deals(hands, seed):
        hand.play_out(players)
        yield hand


def winnings(hand: Hand, seat: Seat = HUMAN) -> int:
    return hand.chips[seat] - hand.opening_chips[seat]


def interval(sample: Sequence[float], places: int = 3) -> str:
    """The mean and its 95% interval."""
    margin = NormalDist().inv_cdf(0.975) * stdev(sample) / len(sample) ** 0.5
    return f"{fmean(sample):.{places}f} ± {margin:.{places}f}"
