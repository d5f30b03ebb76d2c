from copy import deepcopy

import numpy as np
import pytest

from pokerref.cards import DECK
from pokerref.events import HUMAN, Acted, Drew, Game, Move
from pokerref.opponents import Opponents
from pokerref.opponents.players import legal_move
from pokerref.rnd import Rnd
from tests.pokerref.playing import play, play_at_random, random_hand, stacked

JUNK, FOURS, QUEENS = "9c 7d 6s 3s 2d", "4h 4d Jh 8s 5c", "Qc Qd 8h 5s 4c"


def choices(hand, opponents=None, times=100):
    """What the seat to speak does, in many moods."""
    opponents = opponents or Opponents(hand.game, Rnd(1))
    view, options = hand.view(hand.turn), hand.options
    return [legal_move(opponents.decide(view, options), view.bet, options) for _ in range(times)]


def share(move, hand, opponents=None):
    moves = [chosen for chosen, _ in choices(hand, opponents)]
    return moves.count(move) / len(moves)


def first_choice(hand, seed):
    start = len(hand.events)
    Opponents(hand.game, Rnd(seed, warm_up=9)).play(hand)
    event = next(event for event in hand.events[start:] if isinstance(event, Acted | Drew))
    return event if isinstance(event, Acted) else event.places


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
    compared = 0
    for seed in range(1, 250):
        hand, random = random_hand(game, seed)
        for _ in range(random.randrange(14)):
            if hand.turn is not None:
                play_at_random(hand, random)
        if hand.turn not in (None, HUMAN):
            other = with_other_hidden_cards(hand, random)
            assert other.cards != hand.cards
            assert first_choice(other, seed) == first_choice(hand, seed)
            compared += 1
    assert compared > 100


@pytest.mark.parametrize(("bet", "folds"), [(2, 0), (100, 1)])
def test_a_low_pair_calls_a_small_bet_and_folds_to_a_huge_one(bet, folds):
    hand, opponents = stacked(Game.DRAW, [999] * 2, JUNK, FOURS), Opponents(Game.DRAW, Rnd(1))
    opponents.watch(hand, Move.RAISE, bet)
    assert share(Move.FOLD, hand, opponents) == folds


def test_a_player_who_always_bets_the_limit_is_not_believed():
    opponents, aces = Opponents(Game.DRAW, Rnd(1)), "Ac Ad 8h 5s 4c"
    folds = []
    for _ in range(40):
        hand = stacked(Game.DRAW, [999] * 2, JUNK, aces)
        opponents.watch(hand, Move.RAISE, 100)
        folds.append(share(Move.FOLD, hand, opponents))
        opponents.play(play(hand, "fold"))
    assert folds[0] > 0.9
    assert folds[-1] < 0.1


def folds_at_first_and_in_the_end(game, hands, trick):
    """The share of these hands that folds to a trick, at its first use and at its fortieth."""
    folds = np.zeros(2)
    for cards in hands:
        opponents = Opponents(game, Rnd(1))
        for use in range(40):
            hand = trick(opponents, cards)
            if use in (0, 39):
                folds[min(use, 1)] += share(Move.FOLD, hand, opponents) / len(hands)
            opponents.play(play(hand, "fold"))
    return folds


def test_a_player_who_always_stands_pat_is_not_believed():
    def stand_pat(opponents, cards):
        hand = play(stacked(Game.DRAW, [999] * 2, JUNK, cards), "20 call")
        opponents.watch_draw(hand, ())
        return play(hand, "pat 40")

    two_pairs = [f"{rank}h {rank}c 3h 3c 4c" for rank in "568TJQKA"]
    first, last = folds_at_first_and_in_the_end(Game.DRAW, two_pairs, stand_pat)
    assert first > last + 0.5


def test_a_habit_of_check_raising_is_seen_through():
    def check_raise(opponents, cards):
        hand = play(stacked(Game.STUD, [99] * 2, "2c 5h", cards), "check 4")
        opponents.watch(hand, Move.RAISE, 12)
        return hand

    high_cards = [f"{rank}h 6d" for rank in "789TJQKA"]
    first, last = folds_at_first_and_in_the_end(Game.STUD, high_cards, check_raise)
    assert first > last + 0.3


def test_a_player_who_always_folds_is_bluffed_more_than_one_who_never_does():
    bluffs = {}
    for move in Move.FOLD, Move.CALL:
        opponents = Opponents(Game.DRAW, Rnd(1))
        for _ in range(40):
            opponents.watch(play(stacked(Game.DRAW, [999] * 2, QUEENS, JUNK), "check 5"), move)
        hand = play(stacked(Game.DRAW, [999] * 2, QUEENS, JUNK), "check")
        bluffs[move] = share(Move.RAISE, hand, opponents)
    assert bluffs[Move.FOLD] > 3 * bluffs[Move.CALL]


def test_a_poor_hand_is_sometimes_a_bluff_of_no_fixed_size():
    hand = play(stacked(Game.DRAW, [999] * 2, QUEENS, JUNK), "check")
    assert 0.02 < share(Move.RAISE, hand) < 0.6
    assert len({total for _, total in choices(hand)}) > 4


def test_a_stud_hand_beaten_by_the_up_cards_puts_in_nothing_more():
    for script, move in [("1", Move.FOLD), ("check", Move.CALL)]:
        hand = stacked(Game.STUD, [99] * 2, "2c Ah Ad 7h 5c", "Kh Kd Qc 4s 3s")
        assert share(move, play(hand, "check " * 6 + script)) == 1


@pytest.mark.parametrize("seat", [1, 2, 3, 4, 5])
@pytest.mark.parametrize(
    "deal", [("2c Jh 9d 7h 4c", "Kh Kd Qc 4s 3s"), ("Ac 2h 3d 4h 7c", "8h 8d Qc 4s 3s")]
)
def test_a_stud_hand_that_cannot_lose_never_folds(deal, seat):
    hand = stacked(Game.STUD, [99] * 2, *deal)
    play(hand, "check " * 6 + "4 12")
    opponents = Opponents(Game.STUD, Rnd(1))
    opponents.watch(hand, Move.RAISE, 32)
    view = hand.view(1)._replace(seat=seat, up_cards=(hand.view(1).up_cards[0],) * 6)
    assert all(opponents.decide(view, hand.options) >= 32 for _ in range(100))
