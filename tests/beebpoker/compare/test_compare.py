"""The shipped games agree with the engine, rare cases included."""

import json

import pytest

from beebpoker.compare.report import parts_of
from beebpoker.core.trials import Trial
from beebpoker.games.betting.cross_check.run import BettingCrossCheck
from pokerref.events import Game
from tests.beebpoker.compare.rare import first_trial_with, odd_pound, reshuffle, three_pots
from tests.beebpoker.shell import beebpoker


@pytest.mark.parametrize("level", [1, 2, 3, 4, 5])
@pytest.mark.parametrize("game", Game)
def test_twenty_hands_at_each_level_show_no_difference(game, level):
    outcome = BettingCrossCheck(game).run(Trial(20, 1983 + level, level))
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
    outcome = BettingCrossCheck(game).run(first_trial_with(game, case))
    assert outcome.difference is None
    assert outcome.met[counted] > 0


def test_the_command_sums_up_what_it_met():
    outcome = beebpoker("compare", "stud", "--hands", 3, "--level", 2, "--json")
    figures = json.loads(outcome.out)
    assert (outcome.status, figures["hands"], figures["difference"]) == (0, 3, None)
    assert "no difference in 3 hands" in beebpoker("compare", "draw", "--hands", 3).out


def test_a_long_run_is_cut_into_parts_that_add_up():
    parts = parts_of(Trial(250, 7, None))
    assert [part.hands for part in parts] == [100, 100, 50]
    assert parts[0].seed == 7
    assert len({part.seed for part in parts}) == 3
