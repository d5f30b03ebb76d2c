from hashlib import sha256
from random import Random

from pokerref.knock import search, styles
from pokerref.knock.actions import Action
from pokerref.knock.arena import deals, interval, play, sitting, winnings
from pokerref.knock.strategies import STRATEGIES, at_random
from tests.pokerref.knock.rigging import rigged, turns


def test_random_play_loses_heavily():
    assert sum(play("random", 60, seed=1)) < -60


def test_the_arena_repeats_for_a_seed_and_passes_the_deal_round():
    def hands():
        return [(h.dealer, h.chips) for h in sitting(at_random(Random(1)), 4, seed=9)]

    assert hands() == hands()
    assert [dealer for dealer, _ in hands()] == [0, 1, 2, 3]


def test_the_strategies_are_a_fixed_yardstick_though_they_share_code_with_the_opponents():
    players, moves = [make(Random(1)) for make in STRATEGIES.values()], []
    for hand in deals(50, seed=1):
        hand.play_out(players)
        moves += map(str, hand.actions)
    assert sha256(" ".join(moves).encode()).hexdigest().startswith("0b3c35aa332b")


def test_an_interval_is_1_96_standard_errors():
    assert interval([0, 0, 0, 4]) == "1.000 ± 1.960"


def test_the_search_credits_each_plan_with_what_it_wins_when_played_alone():
    found = [search.winnings_by_plan(hand) for hand in deals(6, seed=2)]
    for place in range(0, len(search.PLANS), 137):
        alone = [winnings(hand) for hand in sitting(search.PLANS[place], 6, seed=2)]
        assert [won[place] for won in found] == alone


def test_the_style_report_reads_habits_from_a_hand():
    hand = rigged(
        "2c 4d 6h 8s Tc", "Ac Ad 9h 4s 2h", "Kh Kd 9d 5d 3d", "2d 4h 6s 8c Qd", top="7c 7d 7h"
    )
    turns(hand, "knock")
    for action in "exchange Kh", "stay":
        hand.play(Action.parse(action))
    turns(hand, "drop", "drop")
    lil, freddy = (styles.habits(hand, seat) for seat in (1, 2))
    assert {habit for habit, value in lil.items() if value > 0} == {
        "% knocking",
        "% knocking on the first turn",
    }
    assert (freddy["% insulting"], freddy["chips won"]) == (100, 6)
