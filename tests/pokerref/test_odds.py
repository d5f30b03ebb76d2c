from itertools import permutations

import pytest

from pokerref.cards import DECK, parse_cards
from pokerref.events import Game
from pokerref.odds import equity
from pokerref.ranking import strength
from tests.pokerref.playing import play, stacked


def draw_view(cards, rivals=1, script=""):
    hand = stacked(Game.DRAW, [9] * (rivals + 1))
    return play(hand, script).view(0)._replace(cards=parse_cards(cards))


def test_stud_equity_is_close_to_a_count_of_every_way_the_cards_could_fall():
    hand = stacked(Game.STUD, [9, 9], "9h 9d Kc 4s", "2c Ah Qh 7h")
    view = play(hand, "check " * 4).view(0)
    theirs = view.up_cards[1]
    unseen = [card for card in DECK if card not in view.cards + theirs]
    wins = [
        strength((*view.cards, mine)) > strength((*theirs, down, up))
        for mine, down, up in permutations(unseen, 3)
    ]
    assert equity(view) == pytest.approx(sum(wins) / len(wins), abs=0.03)


def test_a_hand_beaten_by_the_up_cards_has_no_chance():
    hand = stacked(Game.STUD, [9, 9], "9h 9d Kc 4s 3s", "2c Ah Ad 7h 5c")
    assert equity(play(hand, "check " * 6).view(0)) == 0


def test_better_hands_and_fewer_rivals_have_better_chances_in_draw():
    ladder = ["Qh 9h 7c 4d 2s", "4h 4d Kc 8s 5s", "Ah Ad Kc 8s 5s", "4h 4d 4c 8s 5s"]
    chances = [equity(draw_view(cards)) for cards in ladder]
    assert chances == sorted(chances)
    assert equity(draw_view(ladder[2], rivals=4)) < chances[2]
    assert equity(draw_view("Ah Kh Qh Jh Th")) == 1


def test_a_rival_who_stands_pat_is_taken_to_beat_three_of_a_kind():
    assert equity(draw_view("4h 4d 4c 8s 5s", script="check check pat pat")) == 0
