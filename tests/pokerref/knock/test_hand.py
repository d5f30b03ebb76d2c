"""Seat 0 deals unless said, so seat 1 plays first. Everyone has 49 chips after the ante."""

import pytest

from pokerref.cards import DECK, parse_cards
from pokerref.knock import events
from pokerref.knock.actions import DRAW, KNOCK, STAND, STAY, WAIT, Action, Move, Question
from pokerref.knock.events import Outcome
from pokerref.knock.game import KnockGame
from pokerref.knock.hand import Hand
from tests.pokerref.knock.rigging import keep_hand, rigged, turns

JUNK = "2c 4d 6h 8s Tc"
MORE_JUNK = "2d 4h 6s 8c Qd"
TENS = "Td Th 3c 5d 7h"
JACKS = "Jc Jd 3d 5h 7s"
SAME_JACKS = "Jh Js 3h 5s 7c"
KINGS = "Kc Kd 9c 5c 3s"
SAME_KINGS = "Kh Ks 9d 5d 3c"
ACES = "Ac Ad 9h 4s 2h"


def outcome(hand):
    return next(event.outcome for event in hand.events if isinstance(event, events.Decided))


def shown(hand):
    return [event.seat for event in hand.events if isinstance(event, events.Showed)]


def test_a_winning_knocker_takes_the_pot_two_chips_a_stayer_and_one_a_dropper():
    hand = turns(rigged(JUNK, ACES, KINGS, TENS), "knock", "stay", "drop", "stay")
    assert outcome(hand) is Outcome.KNOCKER_WINS
    assert hand.chips == [49 - 2, 49 + 4 + 2 + 1 + 2, 49 - 2, 49 - 1]
    assert shown(hand) == [1, 2, 0]


def test_when_all_drop_the_knocker_takes_the_pot_without_showing():
    hand = turns(rigged(ACES, JACKS, KINGS, JUNK), "knock", "drop", "drop", "drop")
    assert outcome(hand) is Outcome.ALL_DROP
    assert hand.chips == [48, 49 + 3 + 4, 48, 48]
    assert shown(hand) == []


def test_a_dropper_pays_at_once():
    hand = turns(rigged(ACES, JACKS, KINGS, JUNK), "knock", "drop")
    assert (hand.chips, hand.pot) == ([49, 50, 48, 49], 4)


def test_an_insulted_knocker_pays_three_even_to_a_weaker_stayer():
    hand = turns(rigged(JUNK, KINGS, ACES, TENS), "knock", "stay", "drop", "stay")
    assert outcome(hand) is Outcome.INSULTED
    assert hand.chips == [49 + 3, 49 + 1 - 3 - 3, 49 + 3 + 4, 48]


def test_a_tie_is_no_insult_and_the_losers_chips_are_split_with_the_pot():
    hand = turns(rigged(JUNK, JACKS, SAME_JACKS, TENS), "knock", "stay", "stay", "drop")
    assert outcome(hand) is Outcome.TIED
    assert hand.chips == [48, 49 + 1 + 3, 49 + 3, 49 - 2]


def test_an_odd_chip_goes_to_the_first_winner_from_the_dealers_left():
    hand = rigged(KINGS, "", JACKS, SAME_KINGS, chips=(50, 0, 100, 50), dealer=2)
    turns(hand, "wait", "wait", "knock", "stay", "stay")
    assert hand.chips == [49 + 3 + 1, 0, 99 - 6, 49 + 3 + 2]


def down_to_the_last_card(hand):
    while len(hand.stock) > 1:
        keep_hand(hand)
        if hand.question is Question.KNOCK:
            hand.play(WAIT)
    return hand


def test_when_the_stock_runs_out_all_show_and_the_best_hand_takes_only_the_pot():
    hand = turns(down_to_the_last_card(rigged(ACES, JUNK, KINGS, TENS)), "")
    assert outcome(hand) is Outcome.NO_KNOCK
    assert hand.chips == [53, 49, 49, 49]
    assert shown(hand) == [1, 2, 3, 0]


def test_whoever_draws_the_last_card_may_knock_and_the_rest_take_the_upcard_or_stand():
    hand = rigged("Ac Ad 9h 4s 2h", JUNK, TENS, KINGS, bottom="Ts")
    turns(down_to_the_last_card(hand), "knock")
    assert hand.knocker == 3
    assert hand.view().legal()[-1] == STAND
    with pytest.raises(ValueError, match="may not draw"):
        hand.play(DRAW)
    for action in "stand", "drop", "stand", "drop", "exchange 3c", "stay":
        hand.play(Action.parse(action))
    assert hand.chips == [48, 48, 49 + 3 + 4, 49 + 2 - 3]


def test_a_short_insulted_knocker_pays_the_best_hands_first():
    hand = rigged(ACES, JACKS, JUNK, KINGS, chips=(65, 5, 65, 65))
    turns(hand, "knock", "stay", "stay", "stay")
    assert hand.chips == [64 + 3 + 4, 0, 64, 64 + 1]


def test_a_short_knocker_pays_equal_hands_in_turn_from_his_left():
    hand = rigged(KINGS, JUNK, JACKS, SAME_KINGS, chips=(65, 65, 5, 65), dealer=3)
    turns(hand, "wait", "", "knock", "stay", "stay", "stay")
    assert hand.chips == [64 + 1 + 2, 64, 0, 64 + 3 + 2]


def test_one_who_antes_his_last_chip_plays_the_hand_and_pays_no_more():
    hand = turns(
        rigged(JUNK, ACES, KINGS, TENS, chips=(1, 196, 1, 2)), "knock", "drop", "stay", "stay"
    )
    assert hand.chips == [0, 200, 0, 0]


@pytest.mark.parametrize(
    ("cards", "may"),
    [(TENS, False), (JACKS, True), ("2h 2s 3h 3s 5c", True), ("Ah 2h 3s 4c 5c", False)],
)
def test_it_takes_jacks_or_better_to_knock_and_the_ace_is_never_low(cards, may):
    hand = turns(rigged(JUNK, cards, MORE_JUNK, "Ac Ad Kc Kd 9h"), "")
    assert (hand.question is Question.KNOCK) == may


def test_only_one_player_knocks():
    hand = turns(rigged(JUNK, JACKS, ACES, TENS), "knock", "")
    with pytest.raises(ValueError, match="may not knock"):
        hand.play(KNOCK)


def test_declining_to_knock_looks_the_same_as_being_unable_to():
    hand = turns(rigged(JUNK, ACES, KINGS, TENS), "wait")
    assert isinstance(hand.events[-1], events.Discarded)


def test_the_upcard_takes_the_place_of_the_card_exchanged_for_it():
    hand = rigged(JUNK, TENS, KINGS, ACES, top="Qs")
    hand.play(Action.parse("exchange 3c"))
    assert tuple(hand.cards[1]) == parse_cards("Td Th Qs 5d 7h")
    assert (tuple(hand.discards), len(hand.stock)) == (parse_cards("3c"), 31)


def test_after_twelve_upcard_turns_a_computer_player_must_draw_but_the_human_need_not():
    def may_exchange_after(count, dealer):
        hand = KnockGame(7, dealer=dealer).deal()
        for _ in range(count):
            hand.play(Action(Move.EXCHANGE, hand.cards[hand.seat][0]))
            if hand.question is Question.KNOCK:
                hand.play(WAIT)
        return hand.view().legal() != [DRAW]

    assert may_exchange_after(11, dealer=0)
    assert not may_exchange_after(12, dealer=0)
    assert may_exchange_after(12, dealer=3)


@pytest.mark.parametrize("action", [STAY, STAND, KNOCK, Action.parse("exchange As")])
def test_an_illegal_action_changes_nothing(action):
    hand = rigged(JUNK, TENS, KINGS, ACES)
    before = hand.view()
    with pytest.raises(ValueError, match="may not"):
        hand.play(action)
    assert (hand.view(), hand.actions) == (before, [])


def test_a_deck_with_a_card_twice_is_refused():
    with pytest.raises(ValueError, match="52 cards"):
        Hand([50] * 4, 0, [0, *DECK[:-1]])


def test_the_human_deals_first_and_the_deal_skips_a_player_who_is_out():
    game = KnockGame(1, chips=(50, 1, 50, 99))
    hand = turns(rigged(JUNK, JACKS, ACES, TENS, chips=game.chips), "knock", "stay", "drop", "stay")
    assert game.dealer == 0
    assert game.after(hand).dealer == 2
    assert game.after(hand).deal().cards[1] == []


def test_the_game_ends_when_the_human_has_nothing_or_everything():
    stacks = [(0, 100, 50, 50), (200, 0, 0, 0), (1, 199, 0, 0), (199, 0, 1, 0)]
    assert [KnockGame(1, chips=chips).over for chips in stacks] == [True, True, False, False]
