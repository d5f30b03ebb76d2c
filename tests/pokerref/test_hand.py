import pytest

from pokerref.betting import IllegalMoveError, Refusal
from pokerref.cards import cards_text
from pokerref.events import (
    Acted,
    Anted,
    Dealt,
    Drew,
    Game,
    Move,
    Paid,
    Refunded,
    Reshuffled,
    Shown,
)
from pokerref.hand import DrawHand
from pokerref.rnd import Rnd
from pokerref.stock import ShuffledStock
from tests.pokerref.playing import only, play, play_at_random, random_hand, stacked

DRAW, STUD = Game
ACES, KINGS, QUEENS = "Ac Ad 7h 4s 2c", "Kc Kd 7s 4h 2d", "Qc Qd 8h 5s 3c"
OTHER_ACES = "Ah As 7c 4d 2h"


def test_a_hand_checked_throughout_is_shown_for_an_empty_pot():
    hand = play(stacked(DRAW, [9, 9], KINGS, ACES), "check check pat pat check check")
    assert [shown.seat for shown in only(Shown, hand.events)] == [0, 1]
    assert only(Paid, hand.events) == [Paid(1, 0, 0)]


def test_a_player_left_alone_wins_unseen_and_his_uncalled_bet_goes_back():
    hand = play(stacked(DRAW, [99, 99]), "5 20 fold")
    assert hand.events[-3:-1] == [Refunded(1, 15), Paid(1, 10, 0)]
    assert not only(Shown, hand.events)
    assert hand.betting.cash == [94, 104]


def test_check_is_refused_at_a_bet_and_a_call_of_nothing_is_a_check():
    hand = play(stacked(DRAW, [99, 99, 99]), "call 5")
    assert only(Acted, hand.events)[0] == Acted(0, Move.CHECK, 0, 0)
    with pytest.raises(IllegalMoveError, match="bet to call"):
        hand.act(Move.CHECK)
    assert hand.turn == 2


@pytest.mark.parametrize(
    ("cash", "script", "reason"),
    [
        ([500, 500], "100", Refusal.AT_THE_LIMIT),
        ([500, 30], "30", Refusal.TOO_LITTLE_CASH),
        ([30, 500], "30", Refusal.NOBODY_TO_RAISE),
        ([30, 500, 20], "30", Refusal.NOBODY_TO_RAISE),
        ([31, 500], "30", None),
    ],
)
def test_a_raise_is_refused_with_its_reason(cash, script, reason):
    assert play(stacked(DRAW, cash), script).options.refusal(Move.RAISE) is reason


def test_a_raise_in_draw_is_from_a_pound_more_up_to_100_or_the_cash():
    assert play(stacked(DRAW, [500, 500]), "7").options[:3] == (7, 8, 100)
    hand = play(stacked(DRAW, [60, 500]), "7 9")
    assert hand.options[:3] == (2, 10, 60)
    for total in (9, 61):
        with pytest.raises(IllegalMoveError, match="outside the limits"):
            hand.act(Move.RAISE, total)


def test_a_raise_in_stud_adds_at_most_the_pot_as_it_stands():
    hand = stacked(STUD, [100, 100, 100])
    assert hand.options[:3] == (0, 1, 6)
    assert play(hand, "6").options[:3] == (6, 7, 18)


def test_the_next_live_seat_speaks_first_once_the_human_is_out():
    assert play(stacked(STUD, [50, 0, 50, 50]), "fold check check").turn == 2


def test_all_in_players_skip_the_betting_and_still_draw():
    hand = play(stacked(DRAW, [10, 50], ACES, KINGS), "10 call")
    assert (hand.turn, hand.options) == (0, None)
    assert play(hand, "pat pat").betting.cash == [20, 40]


def test_each_all_in_player_wins_only_what_he_covered():
    hand = play(stacked(DRAW, [10, 30, 99, 99], ACES, KINGS, QUEENS, "9c 8d 6h 4c 3d"), "10 30 50")
    play(hand, "call pat pat pat pat check check")
    assert only(Paid, hand.events) == [Paid(0, 40, 0), Paid(1, 60, 1), Paid(2, 40, 2)]


def test_equal_hands_split_and_the_odd_pound_goes_to_the_first_seat():
    hand = stacked(DRAW, [9, 9, 9], KINGS, ACES, OTHER_ACES)
    play(hand, "3 call call pat pat pat check check check")
    assert only(Paid, hand.events) == [Paid(1, 5, 0), Paid(2, 4, 0)]


def test_a_player_with_one_pound_antes_it_and_the_cards_run_out():
    hand = stacked(STUD, [1, 199], ACES, KINGS)
    assert only(Anted, hand.events) == [Anted(0, 1), Anted(1, 2)]
    assert (hand.turn, hand.betting.cash) == (None, [2, 198])


def test_stud_deals_one_card_down_and_four_up_to_those_still_in():
    hand = play(stacked(STUD, [99] * 3), "check fold" + " check" * 7)
    faces = [[d.face_up for d in only(Dealt, hand.events) if d.seat == seat] for seat in (0, 1)]
    assert faces == [[False, True, True, True, True], [False, True]]
    assert hand.turn is None


def test_new_cards_fill_the_chosen_places_from_the_left():
    hand = play(stacked(DRAW, [9, 9], ACES, KINGS, then="Js Ts"), "check check")
    for places in ([1, 1], [5], [-1]):
        with pytest.raises(IllegalMoveError, match="different card"):
            hand.draw(places)
    hand.draw([4, 2])
    assert cards_text(hand.cards[0]) == "Ac Ad Js 4s Ts"


@pytest.mark.parametrize("first_word", ["check", "fold"])
def test_an_empty_stock_is_remade_without_the_drawing_players_discards(first_word):
    for seed in range(1, 40):
        hand = play(DrawHand([9] * 6, ShuffledStock(Rnd(seed))), first_word + " check" * 5)
        while hand.options is None:
            seat, thrown = hand.turn, set(hand.cards[hand.turn])
            hand.draw(range(5))
            assert not thrown & set(hand.cards[seat])
        assert only(Reshuffled, hand.events) == [Reshuffled(20 if first_word == "check" else 25)]


def test_nothing_can_be_done_out_of_turn():
    hand = stacked(DRAW, [9, 9])
    with pytest.raises(IllegalMoveError, match="turn to draw"):
        hand.draw([])
    with pytest.raises(IllegalMoveError, match="turn to bet"):
        play(hand, "fold check")
    with pytest.raises(ValueError, match="2 to 6 seats"):
        stacked(DRAW, [9, 0])


@pytest.mark.parametrize("game", Game)
def test_every_hand_ends_with_its_money_kept_and_no_card_held_twice(game):
    for seed in range(1, 1000):
        hand, random = random_hand(game, seed)
        money, betting = sum(hand.events[0].cash), hand.betting
        for _ in range(200):
            held = [card for seat in betting.live_seats() for card in hand.cards[seat]]
            assert len(held) == len(set(held))
            assert sum(betting.cash) + betting.pot == money
            assert min(betting.cash) >= 0
            if hand.turn is not None:
                play_at_random(hand, random)
            else:
                break
        assert (hand.turn, betting.pot) == (None, 0)
        if not only(Reshuffled, hand.events):
            dealt = [dealt.card for dealt in only(Dealt, hand.events)]
            dealt += [card for drew in only(Drew, hand.events) for card in drew.cards]
            assert len(dealt) == len(set(dealt))
