"""The coach at Draw and Stud, on hands whose answers can be worked out on paper."""

from collections import Counter
from random import Random

import pytest

from pokerref.cards import DECK
from pokerref.coach.betting.pricing import FOLD, price
from pokerref.coach.betting.reading import read
from pokerref.coach.betting.situation import Bet, Change, situation_in, turns
from pokerref.events import HUMAN, Game, Move
from pokerref.opponents.players import chances, playbook_for
from pokerref.ranking import strength_so_far
from tests.pokerref.playing import play, play_at_random, random_hand, stacked

CHECK, CALL = Bet(Move.CHECK), Bet(Move.CALL)
JUNK = "2c 5d 8s Jd Qc"


def draw(cards, script=""):
    hand = stacked(Game.DRAW, [1000] * 2, cards, JUNK)
    return situation_in(play(hand, script), None)


def stud(mine, hers, script, cash=(100, 100)):
    return situation_in(play(stacked(Game.STUD, cash, mine, hers), script), None)


@pytest.mark.parametrize(
    ("cards", "places"),
    [
        ("Ah Ad 9c 7s 3s", (2, 3, 4)),
        ("8h 9d Tc Js Qs", ()),
        ("Kh 9h 4h 2h 7c", (4,)),
        ("Kh Kc 4h 4d 7c", (4,)),
    ],
)
def test_his_discard_is_the_textbook_one_and_all_32_are_priced(cards, places):
    pricing = price(draw(cards, "20 call"))  # the textbook assumes a pot to draw for
    assert pricing.best == Change(places)
    assert len(pricing.pounds) == 32


def test_he_folds_a_hand_that_cannot_win_and_a_call_costs_just_the_bet():
    situation = stud("2c 7d 9h Js 4c", "3d Kc Kd 5s 8h", "check check " * 3 + "check 4")
    pricing = price(situation)
    assert (pricing.best, pricing.pounds[FOLD], pricing.pounds[CALL]) == (FOLD, 0, -4)
    assert read(situation, FOLD).chance == 0


def test_a_hand_that_cannot_lose_wins_only_as_much_as_he_could_cover():
    script = "check check " * 3 + "check 4"
    situation = stud("Ac Ad Ah 9s 4c", "3d Kc Jd 5s 8h", script, cash=(5, 100))
    assert price(situation).pounds == {CALL: 2 + 2 + 3, FOLD: 0}
    assert read(situation, CALL).chance == 1


def test_he_never_folds_when_staying_in_is_free():
    for cards in "2h 3d 4c 5s 7s", "9h 7d 4c 3s 2d":
        pricing = price(draw(cards))
        assert pricing.best != FOLD and pricing.pounds[CHECK] >= 0


def test_his_chance_is_the_one_that_bayes_gives_for_her_bet():
    hand = play(stacked(Game.STUD, [100, 100], "Qc Qd", "2d Kc"), "check")
    view, options, weights = hand.view(1), hand.options, {}
    for hole in set(DECK) - {*hand.cards[HUMAN], view.cards[1]}:
        cards = hole, view.cards[1]
        weights[cards] = chances(playbook_for(Game.STUD), view._replace(cards=cards), options)
    bets = sum(map(Counter, weights.values()), Counter())
    bet = max((bet for bet in bets if bet[0] is Move.RAISE), key=bets.get)
    queens = strength_so_far(hand.cards[HUMAN])
    beaten = sum(w.get(bet, 0) for cards, w in weights.items() if strength_so_far(cards) < queens)
    hand.act(*bet)
    assert read(situation_in(hand, None), CALL).chance == pytest.approx(
        beaten / bets[bet], abs=0.03
    )


def test_a_rival_who_stands_pat_is_feared_and_one_who_draws_three_is_not():
    def chance(her_draw):
        hand = play(stacked(Game.DRAW, [1000] * 2, "Ah Ad Ac 7s 3s", JUNK), "check check pat")
        hand.draw(her_draw)
        return read(situation_in(hand, None), CHECK).chance

    assert chance([]) == 0
    assert chance([0, 1, 2]) > 0.95


def test_a_raise_of_any_size_can_be_priced_and_leaves_the_advice_as_it_was():
    situation, odd = draw("Ah Ad 9c 7s 3s"), Bet(Move.RAISE, 37)
    with_it = price(situation, odd).pounds
    assert with_it.pop(odd) > 0
    assert list(with_it.items()) == list(price(situation).pounds.items())


@pytest.mark.parametrize("game", Game)
def test_he_can_judge_any_lawful_hand_however_it_was_played_or_cut_short(game):
    for seed in range(1, 5):
        hand, random = random_hand(game, seed)
        while hand.turn is not None:
            play_at_random(hand, random)
        whole = list(turns(game, hand.events, hand.stakes, None))
        for _, situation, action in whole[-2:]:
            assert action in price(situation, action).pounds
            assert 0 <= read(situation, action).chance <= 1
        cut = Random(seed).randrange(1, len(hand.events))
        made = [turn for turn in turns(game, hand.events[:cut], hand.stakes, None) if turn[2]]
        assert made == [turn for turn in whole if turn[0] < cut]
