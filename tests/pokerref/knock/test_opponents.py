import pytest

from pokerref.cards import parse_cards
from pokerref.knock.actions import DRAW, DROP, KNOCK, STAY, WAIT, Question, Turn, View
from pokerref.knock.opponents import FAST_FREDDY, LUCKY_LIL, OPPONENTS, SLY_SAM

everyone = pytest.mark.parametrize("opponent", OPPONENTS.values(), ids=["lil", "freddy", "sam"])


def view(question, cards, discards="2c", rounds=1, turns=(), **facts):
    """Seat 1's view, after so many rounds in which everyone drew from the stock."""
    history = (*(Turn(seat, None, 0) for _ in range(rounds) for seat in range(4)), *turns)
    usual = View(1, question, (), (), 20, True, history, (2, 3, 0), None, (), (49,) * 4, 4)
    return usual._replace(cards=parse_cards(cards), discards=parse_cards(discards), **facts)


@everyone
def test_he_takes_an_upcard_that_makes_his_hand_and_passes_one_that_does_not(opponent):
    assert str(opponent(view(Question.TAKE, "3h 7h 9h Kh 4s", "Jh"))) == "exchange 4s"
    assert opponent(view(Question.TAKE, "3h 7h 9h Kh 4s", "Jc")) == DRAW


@everyone
def test_he_throws_a_card_whose_fellows_are_all_in_the_discards(opponent):
    cards = "8c 8d 8h Ks 4d Jc"
    assert str(opponent(view(Question.DISCARD, cards, "Kc Kd Kh"))) == "discard Ks"
    assert str(opponent(view(Question.DISCARD, cards, "Jd Jh Js"))) == "discard Jc"


@everyone
def test_he_does_not_throw_the_next_player_a_rank_that_he_saw_him_take(opponent):
    cards, took_a_four = "8c 8d 8h Ks 4d Jc", [Turn(2, parse_cards("4s")[0], 0)]
    assert str(opponent(view(Question.DISCARD, cards, "Kc Jd 4s"))) == "discard 4d"
    assert str(opponent(view(Question.DISCARD, cards, "Kc Jd", turns=took_a_four))) != "discard 4d"


@everyone
def test_he_does_not_throw_the_next_player_a_suit_that_he_saw_him_take(opponent):
    def throw(upcard):
        took = [Turn(2, parse_cards(upcard)[0], 0)]
        return str(opponent(view(Question.DISCARD, "8c 8d 8h 8s 4d 5s", turns=took)))

    assert (throw("Kd"), throw("Ks")) == ("discard 5s", "discard 4d")


@everyone
def test_with_nothing_he_keeps_three_of_a_suit(opponent):
    assert str(opponent(view(Question.DISCARD, "2h 7h Qh 3c 8d Ks", "Ac")))[-1] != "h"
    assert str(opponent(view(Question.DISCARD, "2c 7d Qs 3h 8h Kh", "Ac")))[-1] != "h"


@everyone
def test_when_he_cannot_beat_the_knocker_he_throws_the_next_player_what_he_collects(opponent):
    took_a_king = [Turn(2, parse_cards("Ks")[0], 0)]
    last_draw = view(Question.DISCARD, "3c 5d 8h Ts Qc Kd", turns=took_a_king, knocker=0)
    assert str(opponent(last_draw)) == "discard Kd"


@everyone
def test_a_hand_worth_a_knock_early_is_not_worth_one_late(opponent):
    assert opponent(view(Question.KNOCK, "5c 6d 7h 8s 9d", rounds=1)) == KNOCK
    assert opponent(view(Question.KNOCK, "5c 6d 7h 8s 9d", rounds=5)) == WAIT


@everyone
def test_he_stays_with_nothing_only_while_somebody_else_might_insult_the_knocker(opponent):
    junk = view(Question.STAY, "3c 5d 8h Ts Kd", knocker=0)
    assert opponent(junk) == STAY
    assert opponent(junk._replace(rivals=(0,))) == DROP


def test_freddy_knocks_on_less_than_lil_and_sam_on_more():
    hands = [f"{rank}c {rank}d 2h 2s 3d" for rank in "456789TJQKA"]
    hands += [f"{rank}c {rank}d {rank}h 2s 3d" for rank in "456789TJQKA"]

    def knocks(opponent):
        asked = [view(Question.KNOCK, cards, rounds=rounds) for cards in hands for rounds in (1, 2)]
        return sum(opponent(question) == KNOCK for question in asked)

    assert knocks(FAST_FREDDY) > knocks(LUCKY_LIL) > knocks(SLY_SAM)


def test_lil_breaks_up_two_pairs_for_a_flush_draw_more_often_than_the_others():
    def chases(opponent):
        hands = [f"{rank}h {rank}c 3s 2h 3h 7h" for rank in "45689TJQKA"]
        asked = [
            view(Question.DISCARD, hand, "2c", rounds) for hand in hands for rounds in (0, 2, 4)
        ]
        return sum(opponent(question).card % 4 != 2 for question in asked)

    assert chases(LUCKY_LIL) > max(chases(FAST_FREDDY), chases(SLY_SAM))
