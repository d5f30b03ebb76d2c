from collections import Counter
from itertools import combinations, pairwise, permutations

import pytest
import treys

from pokerref.cards import DECK, JACK, card_name, card_text, cards_text, parse_cards
from pokerref.ranking import (
    Category,
    at_least,
    category_of,
    describe,
    showdown_order,
    strength,
    strength_so_far,
)

LADDER = {
    "7c 5d 4h 3s 2c": "Seven high",
    "Ac 2d 3h 4s 5c": "Ace high",
    "Jc Qd Kh As 2c": "Ace high",
    "Ac Kd Qh Js 4c": "Ace high",
    "6c 6d Ah Ks 2c": "Pair of sixes",
    "6c 6d Ah Ks 3c": "Pair of sixes",
    "7c 7d 4h 3s 2c": "Pair of sevens",
    "Kc Kd 9h 9s 2c": "Two pairs, kings and nines",
    "Kc Kd 9h 9s Ac": "Two pairs, kings and nines",
    "Ac Ad 2h 2s 3c": "Two pairs, aces and twos",
    "2c 2d 2h 4s 3c": "Three twos",
    "2c 3d 4h 5s 6c": "Straight, six high",
    "Tc Jd Qh Ks Ac": "Straight, ace high",
    "7h 5h 4h 3h 2h": "Flush, seven high",
    "Ah 2h 3h 4h 5h": "Flush, ace high",
    "Kc Kd Kh As Ac": "Full house, kings over aces",
    "Ac Ad Ah 2s 2c": "Full house, aces over twos",
    "2c 2d 2h 2s 3c": "Four twos",
    "2s 3s 4s 5s 6s": "Straight flush, six high",
    "Ts Js Qs Ks As": "Straight flush, ace high",
}


def worth(text):
    return strength_so_far(parse_cards(text))


@pytest.fixture(scope="module")
def census():
    """How many of all the hands have each pair of our strength and treys' rank."""
    theirs = [treys.Card.new(card_text(card)) for card in DECK]
    ranks = map(treys.Evaluator()._five, combinations(theirs, 5))
    return Counter(zip(map(strength, combinations(DECK, 5)), ranks, strict=True))


def test_every_category_has_its_known_number_of_hands(census):
    counts = Counter()
    for (value, _), hands in census.items():
        counts[category_of(value)] += hands
    known = [1_303_560, 1_098_240, 123_552, 54_912, 9_180, 5_112, 3_744, 624, 36]
    assert [counts[category] for category in Category] == known


def test_treys_orders_every_hand_as_we_do_but_for_the_low_ace(census):
    assert len(census) == len({value for value, _ in census}) == 7462
    low_ace_straights = {10, 1609}
    ranks = [rank for _, rank in sorted(census) if rank not in low_ace_straights]
    assert ranks == [rank for rank in range(7462, 0, -1) if rank not in low_ace_straights]


def test_each_hand_on_the_ladder_beats_the_one_below():
    for lower, higher in pairwise(LADDER):
        assert worth(lower) < worth(higher), (lower, higher)


def test_hands_are_named_as_players_say_them():
    assert {text: describe(worth(text)) for text in LADDER} == LADDER


def test_neither_order_nor_suit_changes_a_hand():
    for text in LADDER:
        cards = parse_cards(text)
        assert {strength(order) for order in permutations(cards)} == {worth(text)}
        assert {strength([card ^ swap for card in cards]) for swap in range(4)} == {worth(text)}


def test_four_cards_make_no_straight_or_flush():
    assert describe(worth("5h 6h 7h 8h")) == "Eight high"
    assert worth("Ah Kd") < worth("2h 2d") < worth("3h 3d 2c 2s") < worth("2h 2d 2c")


def test_jacks_or_better_begins_above_the_best_tens():
    assert worth("Tc Td Ah Ks Qc") < at_least(Category.ONE_PAIR, JACK) < worth("Jc Jd 4h 3s 2c")


def test_a_shown_hand_has_its_largest_group_first():
    assert cards_text(showdown_order(parse_cards("9h Ac Kc 9s Kd"))) == "Kd Kc 9s 9h Ac"


def test_cards_are_numbered_from_the_two_of_clubs():
    assert parse_cards("2c 2d 3c As") == (0, 1, 4, 51)
    assert card_name(33) == "ten of diamonds"
    with pytest.raises(ValueError, match="'1x' is not a card"):
        parse_cards("As 1x")
