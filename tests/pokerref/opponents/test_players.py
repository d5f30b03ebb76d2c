"""What must hold of the opponents, however they are retrained."""

from collections import Counter
from copy import deepcopy

import pytest

from pokerref.cards import DECK
from pokerref.events import HUMAN, Acted, Drew, Game, Move
from pokerref.opponents import Opponents
from pokerref.opponents.players import chances, legal_move, playbook_for
from pokerref.rnd import Rnd
from tests.pokerref.playing import play, play_at_random, random_hand, stacked

JUNK, QUEENS, THREE_KINGS = "9c 7d 6s 3s 2d", "Qc Qd 8h 5s 4c", "Kc Kd Kh 8s 4d"


def chances_in(hand, match=None):
    return chances(playbook_for(hand.game, match), hand.view(hand.turn), hand.options)


def share(move, hand, match=None):
    return sum(chance for (made, _), chance in chances_in(hand, match).items() if made is move)


def first_choice(hand, seed):
    start = len(hand.events)
    Opponents(hand.game, Rnd(seed, warm_up=9)).play(hand)
    event = next(event for event in hand.events[start:] if isinstance(event, Acted | Drew))
    return event if isinstance(event, Acted) else event.places


def opponents_turns(game, seeds):
    for seed in seeds:
        hand, random = random_hand(game, seed)
        for _ in range(random.randrange(14)):
            if hand.turn is not None:
                play_at_random(hand, random)
        if hand.turn not in (None, HUMAN):
            yield seed, hand, random


def with_other_hidden_cards(hand, random):
    """The same hand as the seat to speak sees it, and different in all that he cannot see."""
    other, view = deepcopy(hand), hand.view(hand.turn)
    seen = set(view.cards).union(*view.up_cards)
    unseen = random.sample([card for card in DECK if card not in seen], 52 - len(seen))
    for cards in other.cards:
        cards[:] = [card if card in seen else unseen.pop() for card in cards]
    other.stock.fill(unseen)
    return other


@pytest.mark.parametrize("game", Game)
def test_changing_hidden_cards_never_changes_a_decision(game):
    turns = list(opponents_turns(game, range(1, 250)))
    assert len(turns) > 100
    for seed, hand, random in turns:
        other = with_other_hidden_cards(hand, random)
        assert other.cards != hand.cards
        assert first_choice(other, seed) == first_choice(hand, seed)


@pytest.mark.parametrize("game", Game)
def test_the_stated_chances_are_how_often_each_legal_move_is_made(game):
    opponents, times = Opponents(game, Rnd(1)), 500
    hands = [hand for _, hand, _ in opponents_turns(game, range(1, 30)) if hand.options]
    assert len(hands) > 5
    for hand in hands:
        view, options, stated = hand.view(hand.turn), hand.options, chances_in(hand)
        wanted = [opponents.decide(view, options) for _ in range(times)]
        made = Counter(legal_move(total, view.bet, options) for total in wanted)
        assert made.keys() <= stated.keys()
        assert not any(options.refusal(*move) for move in stated)
        assert {move: made[move] / times for move in stated} == pytest.approx(stated, abs=0.1)


@pytest.mark.parametrize("match", [None, 20])
def test_a_large_bet_drives_out_nothing_but_not_three_kings(match):
    bet = "20" if match else "100"
    junk, kings = (
        play(stacked(Game.DRAW, [999] * 2, QUEENS, cards), f"5 call pat pat {bet}")
        for cards in (JUNK, THREE_KINGS)
    )
    assert share(Move.CALL, junk, match) < 0.1
    junk, kings = (
        play(stacked(Game.DRAW, [999] * 2, QUEENS, cards), bet) for cards in (JUNK, THREE_KINGS)
    )
    assert share(Move.FOLD, junk, match) > 0.6
    assert share(Move.FOLD, kings, match) < 0.02


def test_a_bet_in_the_manuals_draw_is_a_round_figure_of_no_fixed_size():
    hand = play(stacked(Game.DRAW, [999] * 2, QUEENS, THREE_KINGS), "check")
    totals = {total for move, total in chances_in(hand) if move is Move.RAISE}
    assert len(totals) > 1
    assert all(total % 5 == 0 for total in totals)


def test_a_stud_hand_beaten_by_the_up_cards_never_calls():
    hand = stacked(Game.STUD, [99] * 2, "2c Ah Ad 7h 5c", "Kh Kd Qc 4s 3s")
    assert share(Move.CALL, play(hand, "check " * 6 + "1")) == 0


@pytest.mark.parametrize(
    "deal", [("2c Jh 9d 7h 4c", "Kh Kd Qc 4s 3s"), ("Ac 2h 3d 4h 7c", "8h 8d Qc 4s 3s")]
)
def test_a_stud_hand_that_cannot_lose_never_folds(deal):
    hand = play(stacked(Game.STUD, [99] * 2, *deal), "check " * 6 + "4 12 32")
    assert share(Move.FOLD, hand) == 0
