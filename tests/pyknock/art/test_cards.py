import numpy as np
import pytest

from pyknock.art import cards
from pyknock.ega import Colour

COURTS = range(36, 48)


def blobs(mask):
    unseen, count = set(zip(*mask.nonzero(), strict=True)), 0
    while unseen:
        count += 1
        frontier = [unseen.pop()]
        for y, x in frontier:
            touching = unseen & {(y + 1, x), (y - 1, x), (y, x + 1), (y, x - 1)}
            unseen -= touching
            frontier.extend(touching)
    return count


@pytest.mark.parametrize("card", range(36))
def test_a_number_card_has_that_many_separate_pips(card):
    between_the_indices = cards.face(card).pixels[2:-2, 13:-13]
    assert blobs(between_the_indices != Colour.WHITE) == card // 4 + 2


def test_courts_are_double_headed():
    for card in COURTS:
        assert np.array_equal(cards.face(card).pixels, cards.face(card).upside_down().pixels)


def test_no_two_courts_share_even_two_thirds_of_a_head():
    heads = [cards.face(card).pixels[4:24, 25:45] for card in COURTS]
    for index, head in enumerate(heads):
        assert all((head == other).mean() < 2 / 3 for other in heads[:index])


def test_every_card_can_be_told_from_the_edge_that_a_fan_shows_even_without_colour():
    edges = [cards.face(card).pixels[:, : cards.INDEX_WIDTH] for card in range(52)]
    assert len({(edge == Colour.WHITE).tobytes() for edge in edges}) == 52


def test_the_four_colour_deck_gives_each_suit_its_own_ink():
    def inks(four_colours):
        return {cards.face(two, four_colours).pixels[11, 34] for two in range(4)}

    assert (len(inks(False)), len(inks(True))) == (2, 4)


def test_initials_are_printed_on_the_back():
    assert len({cards.back(initials).pixels.tobytes() for initials in ("", "AB", "ABC")}) == 3
