"""A stock of ready-ranked hands, so that the simulator need not know how to rank or discard."""

from collections.abc import Sequence
from random import Random

import numpy as np
from numpy.typing import NDArray

from pokerref.cards import DECK, HAND_SIZE, Card, rank_of
from pokerref.events import Game
from pokerref.opponents.discards import discards
from pokerref.opponents.facts import draw_holding
from pokerref.ranking import strength, strength_so_far

WAYS = 5  # to draw: as the opponents do, or no more than 0, 1, 2 or 3 cards
HAND = np.dtype(
    [
        ("mask", "i8"),  # a bit for each of the first five cards
        ("ranks", "i1", HAND_SIZE),
        ("holding", "i2"),  # before the draw
        ("drawn", "i1", WAYS),
        ("strength", "i4", WAYS),  # in Stud by round, in Draw by way of drawing
        ("showing", "i4", 4),  # by round
    ],
    align=True,
)


def thrown(cards: Sequence[Card], way: int) -> Sequence[int]:
    """The places that this way of drawing changes."""
    usual = discards(cards)
    return usual if way == 0 else sorted(usual, key=cards.__getitem__)[: way - 1]


def ranked(game: Game, cards: Sequence[Card]) -> tuple[object, ...]:
    """A HAND, from five cards as they are dealt and five that may replace them."""
    first = cards[:HAND_SIZE]
    mask, ranks = sum(1 << card for card in first), [rank_of(card) for card in first]
    if game is Game.STUD:
        strengths = [strength_so_far(first[:count]) for count in range(2, 7)]
        showing = [strength_so_far(first[1:count]) for count in range(2, 6)]
        return mask, ranks, 0, 0, strengths, showing
    ways = [thrown(first, way) for way in range(WAYS)]
    after = [[cards[place + HAND_SIZE * (place in way)] for place in range(5)] for way in ways]
    holding = draw_holding(tuple(first), may_draw=True)
    return mask, ranks, holding, list(map(len, ways)), list(map(strength, after)), 0


def random_hands(game: Game, count: int, seed: int) -> NDArray[np.void]:
    random, deck = Random(seed), list(DECK)

    def ten_cards() -> list[Card]:
        # Of Random's methods, only random() is promised to repeat in every version of Python.
        for place in range(2 * HAND_SIZE):
            other = place + int(random.random() * (len(deck) - place))
            deck[place], deck[other] = deck[other], deck[place]
        return deck[: 2 * HAND_SIZE]

    return np.array([ranked(game, ten_cards()) for _ in range(count)], HAND)
