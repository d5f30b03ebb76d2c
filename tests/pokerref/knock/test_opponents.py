"""What must hold however the opponents are tuned: plain blunders, and which way a fact leans."""

from random import Random

import pytest

from pokerref.cards import DECK, parse_cards, rank_of, suit_of
from pokerref.knock.actions import DRAW, DROP, KNOCK, STAND, STAY, Question, Turn, View
from pokerref.knock.gentle import GENTLE_OPPONENTS
from pokerref.knock.opponents import (
    FAST_FREDDY,
    LUCKY_LIL,
    OPPONENTS,
    SLY_SAM,
)
from pokerref.ranking import Category, category_of, strength

NAMES = ["lil", "freddy", "sam"]
the_sharp = pytest.mark.parametrize("opponent", OPPONENTS.values(), ids=NAMES)
everyone = pytest.mark.parametrize(
    "opponent",
    [*OPPONENTS.values(), *GENTLE_OPPONENTS.values()],
    ids=NAMES + [f"gentle {name}" for name in NAMES],
)
KNOCKABLE = [
    hand
    for rank in "456789TJQKA"
    for hand in (f"{rank}c {rank}d 2h 2s 3d", f"{rank}c {rank}d {rank}h 2s 3d")
] + ["5c 6d 7h 8s 9d", "2h 5h 7h 9h Kh", "4c 4d 4h 9s 9d"]


def view(question, cards, discards="2c", rounds=1, turns=(), **facts):
    """Seat 1's view, after so many rounds in which everyone drew from the stock."""
    history = (*(Turn(seat, None, 0) for _ in range(rounds) for seat in range(4)), *turns)
    usual = View(1, question, (), (), 20, True, history, (2, 3, 0), None, (), (49,) * 4, 4)
    cards, discards = (parse_cards(c) if isinstance(c, str) else c for c in (cards, discards))
    return usual._replace(cards=cards, discards=discards, **facts)


def took(seat, cards):
    return [Turn(seat, card, 0) for card in parse_cards(cards)]


def sixes():
    """Random hands of six, each with a card of it and the other cards of that rank."""
    random = Random(1)
    for _ in range(150):
        card, *_ = six = tuple(random.sample(DECK, 6))
        fellows = tuple(c for c in DECK if rank_of(c) == rank_of(card) and c not in six)
        if len(fellows) == 3:
            yield six, card, fellows


def throws(opponent, six, card, **facts):
    return opponent(view(Question.DISCARD, six, **facts)).card == card


def knocks(opponent, rounds):
    return sum(opponent(view(Question.KNOCK, hand, rounds=rounds)) == KNOCK for hand in KNOCKABLE)


@everyone
def test_he_takes_an_upcard_that_makes_a_great_hand_and_never_spoils_one(opponent):
    assert str(opponent(view(Question.TAKE, "8c 8d 8h Ks 4s", "8s"))).startswith("exchange")
    assert opponent(view(Question.TAKE, "5h 6h 7h 8h 9h", "Kc")) == DRAW
    assert str(opponent(view(Question.DISCARD, "5h 6h 7h Kc 8h 9h"))) == "discard Kc"


@the_sharp
def test_he_throws_a_card_more_readily_once_its_fellows_are_in_the_discards(opponent):
    dead = sum(throws(opponent, six, card, discards=rest) for six, card, rest in sixes())
    assert dead > sum(throws(opponent, six, card, discards=()) for six, card, _ in sixes())


@the_sharp
@pytest.mark.parametrize("likeness", [rank_of, suit_of])
def test_he_throws_less_readily_what_the_next_player_collects(opponent, likeness):
    def thrown(collector):
        count = 0
        for six, card, _ in sixes():
            like = next(c for c in DECK[1:] if c not in six and likeness(c) == likeness(card))
            count += throws(opponent, six, card, turns=[Turn(collector, like, 0)])
        return count

    assert thrown(collector=2) < thrown(collector=3)


@the_sharp
def test_fewer_hands_are_worth_a_knock_late_than_early(opponent):
    assert knocks(opponent, rounds=5) < knocks(opponent, rounds=1)


def test_freddy_knocks_on_more_hands_than_lil_and_sam_on_fewer():
    for lil, freddy, sam in OPPONENTS.values(), GENTLE_OPPONENTS.values():
        counts = [sum(knocks(one, rounds) for rounds in (1, 2, 3)) for one in (freddy, lil, sam)]
        assert counts[0] > counts[1] > counts[2]


def test_lil_breaks_up_two_pairs_for_a_flush_draw_more_often_than_the_others():
    def chases(opponent):
        hands = [f"{rank}h {rank}c 3s 2h 3h 7h" for rank in "45689TJQKA"]
        asked = [
            view(Question.DISCARD, hand, "2c", rounds) for hand in hands for rounds in (0, 2, 4)
        ]
        return sum(opponent(question).card % 4 != 2 for question in asked)

    assert chases(LUCKY_LIL) > max(chases(FAST_FREDDY), chases(SLY_SAM))


@pytest.mark.parametrize("seat", OPPONENTS)
def test_a_gentle_opponent_forgets_the_discards_and_knocks_on_less(seat):
    gentle, sharp = GENTLE_OPPONENTS[seat], OPPONENTS[seat]
    for six, card, fellows in sixes():
        forgotten = throws(gentle, six, card, discards=fellows)
        assert forgotten == throws(gentle, six, card, discards=fellows[-1:])
    assert sum(knocks(gentle, n) - knocks(sharp, n) for n in (1, 2, 3)) > 0


@everyone
def test_he_never_throws_away_three_of_a_kind_or_better_for_nothing(opponent):
    for hand in "7c 7d 7h 2s Kd 9c", "7c 7d 7h Ks Kd 9c", "2h 5h 7h 9h Kh 4c":
        six = parse_cards(hand)
        thrown = opponent(view(Question.DISCARD, six, "3c")).card
        kept = [card for card in six if card != thrown]
        assert category_of(strength(kept)) >= Category.THREE_OF_A_KIND


@everyone
def test_on_his_last_turn_he_draws_sooner_than_take_an_upcard_that_cannot_win(opponent):
    last = view(Question.TAKE, "3c 5d 8h Qc Kd", "Ah", turns=took(2, "Ks"), knocker=0)
    assert opponent(last) == DRAW
    assert opponent(last._replace(stock=0)) == STAND


@everyone
def test_on_his_last_turn_he_keeps_his_best_hand_whatever_the_next_player_collects(opponent):
    last = view(Question.DISCARD, "Jc Jd 3c 5d 8h Ks", turns=took(2, "Jh"), knocker=0)
    assert str(opponent(last)) == "discard 3c"


@everyone
def test_when_he_cannot_beat_the_knocker_he_throws_the_next_player_what_he_collects(opponent):
    last = view(Question.DISCARD, "3c 5d 8h Ts Qc Kd", turns=took(2, "Ks"), knocker=0)
    assert str(opponent(last)) == "discard Kd"


@everyone
def test_he_drops_a_hand_that_no_knock_can_be_under_and_stays_with_one_that_none_beats(opponent):
    def answer(cards, **facts):
        return opponent(view(Question.STAY, cards, knocker=0, **facts))

    assert answer("Tc Td Ah Ks Qd") == DROP
    assert answer("Kc Kd 9h 5s 3d", turns=took(0, "Ah As")) == DROP
    assert answer("Th Jh Qh Kh Ah") == STAY


@everyone
@pytest.mark.parametrize("chips", [0, 1])
def test_he_stays_with_anything_when_dropping_out_would_cost_all_that_he_has(opponent, chips):
    junk = view(Question.STAY, "3c 5d 8h Ts Kd", knocker=0, chips=(60, chips, 60, 60))
    assert opponent(junk) == STAY
