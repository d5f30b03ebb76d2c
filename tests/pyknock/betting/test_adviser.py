"""The adviser, on hands whose answers can be worked out on paper."""

import pytest

from pokerref.cards import DECK, parse_cards
from pokerref.events import Game, Move
from pokerref.hand import HANDS
from pyknock.betting.adviser import advise
from tests.pyknock.betting.sitting import picture, table_after


class Stacked(list):
    def fill(self, cards):
        self.extend(card for card in DECK if card not in self)

    def deal(self):
        return self.pop(0)


def heads_up(game, mine, his, cash=(1000, 1000)):
    pairs = zip(parse_cards(mine), parse_cards(his), strict=True)
    return HANDS[game](cash, Stacked(card for pair in pairs for card in pair))


def test_four_to_a_flush_throws_the_odd_card():
    advice = advise(heads_up(Game.DRAW, "Kh 9h 3c 7h 4h", "2c 5d 8s Jd Qc"))
    assert advice.lines()[0] == "King high"
    assert advice.lines()[2:] == ["Staying in costs *nothing*", "Change card *3*"]


def test_a_royal_flush_is_kept_and_all_but_certain():
    lines = advise(heads_up(Game.DRAW, "Ah Kh Qh Jh Th", "2c 5d 8s Jd Qc")).lines()
    assert (lines[1], lines[3]) == ("Chance of winning *over 99%*", "*Keep* all five")


@pytest.mark.parametrize(("cash", "to_call", "needs"), [(1000, 20, 20 / 60), (15, 5, 5 / 30)])
def test_the_price_of_a_call_counts_only_what_could_be_won(cash, to_call, needs):
    hand = heads_up(Game.DRAW, "Kh 9h 3c 7h 4h", "2c 5d 8s Jd Qc", (cash, 1000))
    hand.act(Move.RAISE, 10)
    hand.act(Move.RAISE, 30)
    advice = advise(hand)
    assert (advice.to_call, advice.break_even) == (to_call, pytest.approx(needs))


def test_the_chance_follows_the_cards_on_show_and_not_the_hole_card():
    def chance(his):
        return advise(heads_up(Game.STUD, "9h 9c", his)).chance

    assert chance("Ad As") == chance("2d As") < chance("Ad 3s")


def test_the_key_shows_and_hides_the_advice_and_leaves_the_game_alone():
    table = table_after(Game.DRAW, 1, "3")
    plain, register = picture(table), table.session.rnd.register
    table.press("a")
    assert picture(table) != plain
    table.press("A")
    assert picture(table) == plain
    assert (table.session.keys, table.session.rnd.register) == ("3", register)


def test_the_advice_keeps_up_with_the_hand():
    early, late = table_after(Game.STUD, 3, "4a"), table_after(Game.STUD, 3, "43a")
    picture(early)
    early.press("3")
    early.view.finish()
    assert picture(early) == picture(late)
