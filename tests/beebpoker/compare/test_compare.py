"""The shipped games agree with the engine, rare cases included."""

import json

import pytest

from beebpoker.compare.report import sittings
from beebpoker.games.betting.cross_check.run import Sitting, play_sitting
from pokerref.events import Game
from tests.beebpoker.compare.rare import first_sitting_with, odd_pound, reshuffle, three_pots
from tests.beebpoker.shell import beebpoker


@pytest.mark.parametrize("level", [1, 2, 3, 4, 5])
@pytest.mark.parametrize("game", Game)
def test_twenty_hands_at_each_level_show_no_difference(game, level):
    outcome = play_sitting(Sitting(game, 20, 1983 + level, level))
    assert (outcome.difference, outcome.met["hands"]) == (None, 20)


@pytest.mark.parametrize(
    ("game", "case", "counted"),
    [
        (Game.DRAW, odd_pound, "ties"),
        (Game.STUD, three_pots, "side_pots"),
        (Game.DRAW, reshuffle, "reshuffles"),
    ],
)
def test_a_rare_case_shows_no_difference(game, case, counted):
    outcome = play_sitting(first_sitting_with(game, case))
    assert outcome.difference is None
    assert outcome.met[counted] > 0


def test_the_command_sums_up_what_it_met():
    outcome = beebpoker("compare", "stud", "--hands", 3, "--level", 2, "--json")
    figures = json.loads(outcome.out)
    assert (outcome.status, figures["hands"], figures["difference"]) == (0, 3, None)
    assert "no difference in 3 hands" in beebpoker("compare", "draw", "--hands", 3).out


def test_a_long_run_is_cut_into_sittings_that_add_up():
    parts = sittings(Sitting(Game.DRAW, 250, 7, None))
    assert [part.hands for part in parts] == [100, 100, 50]
    assert parts[0].seed == 7
    assert len({part.seed for part in parts}) == 3
