"""How much the open cards of a hand of Stud favoured the player.

On average it is nothing. So winnings less luck have the same mean as winnings, and vary less.
"""

import numpy as np

from pokerref.cards import DECK, HAND_SIZE
from pokerref.coach.betting.playouts import takings
from pokerref.coach.patterns import strengths
from pokerref.events import HUMAN, Acted, Anted, Dealt, Move, Refunded
from pokerref.hand import Hand

_SAMPLES = 100


def luck_in(hand: Hand, random: np.random.Generator) -> float:
    """What each round of cards added to his takings, had the hands then been checked down."""
    seats = len(hand.cards)
    cards, staked, live = [list[int]() for _ in range(seats)], np.zeros(seats, int), 0
    luck = 0.0

    def worth() -> float:
        stock = np.array(sorted(set(DECK).difference(*cards)))
        shuffled = iter(stock[random.random((len(stock), _SAMPLES)).argsort(axis=0)])
        fives = (
            np.zeros((HAND_SIZE, seats, _SAMPLES), int) + 4 * np.arange(HAND_SIZE)[:, None, None]
        )
        for seat in (seat for seat in range(seats) if live >> seat & 1):
            for place in range(HAND_SIZE):
                fives[place, seat] = cards[seat][place] if cards[seat][place:] else next(shuffled)
        return float(takings(staked[:, None], np.array([live]), strengths(fives)).mean())

    for event in hand.events:
        match event:
            case Anted(seat, amount):
                staked[seat], live = amount, live | 1 << seat
            case Acted(seat, Move.FOLD):
                live ^= 1 << seat
            case Acted(seat, _, _, paid):
                staked[seat] += paid
            case Refunded(seat, amount):
                staked[seat] -= amount
            case Dealt(seat, card):
                luck -= worth() if seat == HUMAN else 0
                cards[seat].append(card)
                luck += worth() if live >> seat == 1 else 0
        if live and not live >> HUMAN & 1:
            break
    return luck
