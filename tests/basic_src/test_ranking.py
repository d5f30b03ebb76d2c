"""The shipped BASIC ranks one hand of every strength as the engine does."""

from itertools import combinations, combinations_with_replacement
from random import Random

import numpy as np
import pytest

from pokerref.ranking import strength
from tests.basic_src.playing import ESCAPE, BbcTable

HANDS_AT, STRENGTHS_AT = 0x4000, 0x6400  # free once the game has left MODE 1
PARTS = 7
BATCH = 7462 // PARTS


def one_of_each_strength():
    random, hands = Random(1), []
    for ranks in combinations_with_replacement(range(13), 5):
        if len(set(ranks)) > 1:
            first_suit = random.randrange(4)
            hands.append([rank * 4 + (first_suit + n) % 4 for n, rank in enumerate(ranks)])
    for ranks in combinations(range(13), 5):
        suit = random.randrange(4)
        hands.append([rank * 4 + suit for rank in ranks])
    return [random.sample(hand, 5) for hand in hands]


def test_the_hands_cover_every_strength():
    assert len({strength(hand) for hand in one_of_each_strength()}) == 7462 == PARTS * BATCH


@pytest.mark.parametrize("part", range(PARTS))
def test_the_basic_ranking_routine(part):
    hands = one_of_each_strength()[part * BATCH :][:BATCH]
    beeb = BbcTable("draw", 1, ESCAPE + "y")
    memory, names = beeb.machine.memory, beeb.map.names
    memory[HANDS_AT : HANDS_AT + 5 * BATCH] = bytes(card for hand in hands for card in hand)
    beeb.type(
        f"DIM {names['sorted%']} 63:FOR hand=0 TO {BATCH - 1}:"
        f"!({STRENGTHS_AT}+4*hand)={names['FNstrength']}({HANDS_AT}+5*hand,5):NEXT\r"
    )
    found = np.frombuffer(memory, "<i4", BATCH, STRENGTHS_AT)
    assert found.tolist() == [strength(hand) for hand in hands]
