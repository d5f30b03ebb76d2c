from random import Random

import numpy as np
import pytest

from pokerref.cards import DECK
from pokerref.coach.patterns import strengths
from pokerref.ranking import strength_so_far


@pytest.mark.parametrize("size", range(1, 6))
def test_many_hands_rank_as_each_does_alone(size):
    random = Random(size)
    decks = DECK, DECK[::4], DECK[:12], DECK[20:44]  # any; flushes; full houses; straights
    hands = [random.sample(deck, size) for deck in decks for _ in range(400)]
    assert list(strengths(np.array(hands).T)) == list(map(strength_so_far, hands))
