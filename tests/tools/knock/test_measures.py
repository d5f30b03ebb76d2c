from random import Random

import pytest

from pokerref.knock.actions import DRAW, STAY, Action, Question
from pokerref.knock.gentle import GENTLE_OPPONENTS
from pokerref.knock.opponents import OPPONENTS
from pokerref.knock.strategies import at_random, shark
from tests.pokerref.knock.rigging import rigged, turns
from tests.pokerref.knock.test_opponents import view
from tools.knock import last_turns, styles, threshold_search, whole_games
from tools.knock.deals import deals, interval, played, winnings


def test_a_wasted_last_turn_is_recognised():
    last = view(Question.TAKE, "3c 5d 8h Qc Kd", "Ah", knocker=0)
    assert last_turns.waste(last, Action.parse("exchange 3c")) == last_turns.HOPELESS_CHOICE
    assert last_turns.waste(last, DRAW) is None
    assert last_turns.waste(last._replace(question=Question.STAY), STAY) == last_turns.HOPELESS_STAY
    assert len(last_turns.hands_with_waste([at_random(Random(1))] * 4, 20, seed=1)) == 2


@pytest.mark.parametrize("opponents", [OPPONENTS, GENTLE_OPPONENTS], ids=["sharp", "gentle"])
def test_no_opponent_wastes_his_last_turn(opponents):
    assert not last_turns.hands_with_waste([shark, *opponents.values()], 150, seed=43)


def test_whole_games_are_played_to_their_end():
    ended = whole_games.endings("random", list(OPPONENTS.values()), range(2), None)
    assert [game.chips[0] for game in ended] == [0, 0]


def test_an_interval_is_1_96_standard_errors():
    assert interval([0, 0, 0, 4]) == "1.000 ± 1.960"


def test_the_search_credits_each_plan_with_what_it_wins_when_played_alone():
    found = [threshold_search.winnings_by_plan(hand) for hand in deals(6, seed=2)]
    for place in range(0, len(threshold_search.PLANS), 137):
        alone = [
            winnings(hand)
            for hand in played([threshold_search.PLANS[place], *OPPONENTS.values()], 6, seed=2)
        ]
        assert [won[place] for won in found] == alone


def test_the_style_report_reads_traits_from_a_hand():
    hand = rigged(
        "2c 4d 6h 8s Tc", "Ac Ad 9h 4s 2h", "Kh Kd 9d 5d 3d", "2d 4h 6s 8c Qd", top="7c 7d 7h"
    )
    turns(hand, "knock")
    for action in "exchange Kh", "stay":
        hand.play(Action.parse(action))
    turns(hand, "drop", "drop")
    lil, freddy = (styles.traits(hand, seat) for seat in (1, 2))
    assert {trait for trait, value in lil.items() if value > 0} == {
        "% knocking",
        "% knocking on the first turn",
    }
    assert (freddy["% insulting"], freddy["chips won"]) == (100, 6)
