"""Knock's coach, on hands whose answers can be worked out on paper."""

import pytest

from pokerref.cards import parse_cards
from pokerref.coach.knock.habits import USUAL_HABITS
from pokerref.coach.knock.pricing import coach, price
from pokerref.knock.actions import DRAW, DROP, KNOCK, STAY, WAIT, Action, Question, Turn
from pokerref.knock.game import KnockGame
from pokerref.knock.opponents import OPPONENTS
from tests.pokerref.knock.rigging import keep_hand, rigged, turns

OTHERS = "2c 4d 6h 8s Tc", "2d 4h 6s 8c Td", "Js Jc 3c 5d 7h"


def priced(hand):
    return price(hand.view(), USUAL_HABITS)


def first_to_play(cards, top):
    return rigged(cards, *OTHERS, dealer=3, top=top)


def after_sams_knock(cards):
    hand = turns(rigged(cards, *OTHERS, dealer=2), "knock")
    keep_hand(hand)
    return hand


def test_an_unbeatable_hand_that_stays_gets_the_pot_and_the_insult():
    pricing = priced(after_sams_knock("Ah Kh Qh Jh Th"))
    assert pricing.chips == pytest.approx({STAY: 4 + 3, DROP: -1}, abs=0.01)
    assert pricing.chance > 0.99


def test_a_hand_under_jacks_cannot_beat_a_knocker():
    assert priced(after_sams_knock("9h 9d Ks Qd As")).chance < 0.01


def test_the_upcard_is_taken_to_make_a_flush():
    assert priced(first_to_play("Ah Kh 9h 3h 9d", "5h")).best == Action.parse("exchange 9d")


def test_an_upcard_that_does_nothing_is_left():
    assert priced(first_to_play("Ah As 9h 3h Qd", "5c")).best == DRAW


def test_two_pairs_are_not_broken_up():
    hand = first_to_play("Ah As 9h 9d Qd", "5c 3s")
    hand.play(DRAW)
    assert priced(hand).best.card in parse_cards("Qd 3s")


@pytest.mark.parametrize(("cards", "best"), [("Kh Kd Ks 9h 9d", KNOCK), ("Jh Jd 3s 9h Kd", WAIT)])
def test_a_full_house_knocks_and_bare_jacks_wait(cards, best):
    hand = first_to_play(cards, "5c 2s")
    keep_hand(hand)
    assert priced(hand).best == best


def test_a_knocker_who_took_two_aces_is_read_for_them():
    def chance_with_three_kings(threw):
        hand = rigged("Kh Kd Ks 9h 3d", "", "", "Qs Qc 3c 5d 7h", chips=(100, 0, 0, 100), top="Ah")
        view = hand.view()._replace(seat=0, question=Question.STAY, cards=tuple(hand.cards[0]))
        took = [(3, ace, card) for ace, card in zip(threw, parse_cards("3c 5d"), strict=True)]
        made = tuple(Turn(*turn) for turn in took)
        view = view._replace(turns=made, knocker=3, rivals=(3,), discards=parse_cards("3c 5d"))
        return price(view, USUAL_HABITS).chance

    assert chance_with_three_kings(parse_cards("Ah As")) < chance_with_three_kings([None, None]) / 2


@pytest.mark.parametrize("chips", [(50, 50, 50, 50), (1, 2, 0, 197), (199, 0, 1, 0)])
def test_he_plays_legally_however_the_chips_stand(chips):
    for number in range(4):
        hand = KnockGame(3, number, chips=chips).deal()
        hand.play_out([coach, *OPPONENTS.values()])
        assert sum(hand.chips) == 200


def test_he_prices_every_move_as_the_stock_runs_out():
    hand = first_to_play("Ah As 9h 3h Qd", "5c")
    while hand.question:
        view = hand.view()
        if view.seat == 0 and view.stock < 6:
            chips = priced(hand).chips
            assert set(chips) == set(view.legal())
            assert all(-9 <= gain <= 10 for gain in chips.values())
        hand.play(view.legal()[-1])
    assert not hand.stock
