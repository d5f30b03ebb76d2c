"""Hands dealt and ranked beforehand, so that the simulator has only the betting to do."""

from collections.abc import Sequence
from random import Random
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from pokerref.cards import DECK, HAND_SIZE, Card
from pokerref.events import Game
from pokerref.hand import MAX_SEATS
from pokerref.opponents.discards import discards
from pokerref.ranking import strength, strength_so_far

Deals: TypeAlias = NDArray[np.int32]
"""By deal, seat and round: the strength of the hand, and what the table can see of it.

In Stud that is the strength of its up cards. In Draw it is the number of cards drawn.
"""

STRENGTH, SHOWING = range(2)


def prepare(game: Game, count: int, seed: int) -> Deals:
    random = Random(seed)
    return np.array([rank_deal(game, random.sample(DECK, 52)) for _ in range(count)], np.int32)


def rank_deal(game: Game, deck: Sequence[Card]) -> list[list[tuple[int, int]]]:
    """Each seat gets five cards in a row from the top, and draws from the bottom."""
    stock, seats = list(deck[MAX_SEATS * HAND_SIZE :]), []
    for seat in range(MAX_SEATS):
        cards = list(deck[seat * HAND_SIZE : (seat + 1) * HAND_SIZE])
        if game is Game.STUD:
            streets = [cards[:size] for size in range(2, HAND_SIZE + 1)]
            seats.append([(strength_so_far(held), strength_so_far(held[1:])) for held in streets])
            continue
        before, thrown = strength(cards), discards(cards)
        stock[:0] = [cards[place] for place in thrown]  # for later seats, if the pack runs out
        for place in thrown:
            cards[place] = stock.pop()
        seats.append([(before, len(thrown)), (strength(cards), len(thrown))])
    return seats
