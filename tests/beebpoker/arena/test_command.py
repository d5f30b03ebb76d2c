import json
import statistics

import pytest
from click.testing import CliRunner

from beebpoker.arena import single_hands, whole_games
from beebpoker.arena.single_hands import Tally, play_part
from beebpoker.arena.whole_games import Result
from beebpoker.commands.arena import command
from beebpoker.core.trials import Trial
from beebpoker.games.registry import GAMES


def arena(line):
    return CliRunner().invoke(command, line.split())


def test_the_interval_is_1_96_standard_errors_either_way():
    results = [3, -1, 40, -22, 0, 7]
    tally = Tally.of(results[:2]) + Tally.of(results[2:])
    assert tally.mean == statistics.mean(results)
    assert tally.margin == pytest.approx(1.96 * statistics.stdev(results) / 6**0.5)


def test_a_maniac_loses_and_the_figure_does_not_depend_on_the_cores(monkeypatch):
    monkeypatch.setattr(single_hands, "PART", 200)
    found = json.loads(arena("draw --against maniac --hands 450 --level 2 --seed 9 --json").stdout)
    parts = Trial(450, 9, level=2).parts(200)
    alone = sum((play_part(GAMES["draw"], "maniac", part) for part in parts), Tally())
    assert found["low"] < found["mean"] < found["high"] < 0
    assert (found["hands"], found["mean"]) == (450, round(alone.mean, 4))


@pytest.fixture
def one_core(monkeypatch):
    monkeypatch.setattr("beebpoker.core.workers._cores", lambda: 1)


def test_all_prints_a_row_for_each_strategy(one_core):
    rows = arena("stud --against all --hands 5").stdout.splitlines()[4:]
    names = " ".join(row.split()[0] for row in rows)
    assert names == "caller maniac random bluffer rock shark wary bully steady"


def test_whole_games_give_the_share_won_the_median_length_and_the_share_contested():
    results = [Result(True, True, 10, 5), Result(False, True, 30, 5), Result(False, False, 60, 20)]
    found = whole_games.totals(results)
    assert (found["won"], found["median_hands"], found["contested"]) == (0.3333, 30, 0.3)
    assert found["unfinished"] == 1


@pytest.mark.parametrize("line", ["draw --level 1", "stud --level 2", "knock"])
def test_a_random_player_loses_whole_games(line, one_core):
    found = json.loads(arena(f"{line} --against random --games 5 --json").stdout)
    assert (found["games"], found["unfinished"]) == (5, 0)
    assert found["won"] < 0.5 < found["median_hands"]
    assert 0 < found["contested"] <= 1


def test_a_game_that_drags_on_is_given_up_and_is_not_won(monkeypatch, one_core):
    monkeypatch.setattr(whole_games, "LONGEST_GAME", 4)
    found = json.loads(arena("draw --against rock --games 2 --json").stdout)
    assert (found["won"], found["median_hands"], found["unfinished"]) == (0, 4, 2)


@pytest.mark.parametrize("game", ["draw", "stud", "knock"])
def test_a_match_ends_at_its_last_hand_and_is_won_by_the_leader(game, one_core):
    found = json.loads(arena(f"{game} --against shark --games 20 --match 1 --json").stdout)
    assert (found["match"], found["hands"], found["unfinished"]) == (1, 20, 0)
    assert 0 < found["won"] < 1


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("knock --against rock", "knock has no strategy 'rock': try random, greedy"),
        ("knock --against shark --level 2", "knock has no --level"),
        ("draw --against rock --hands 1", "--hands"),
        ("draw --against rock --games 0", "--games"),
        ("draw --against rock --games 5 --hands 5", "--games or --hands, not both"),
        ("draw --against rock --level 6", "--level"),
    ],
)
def test_bad_input_is_refused_with_its_cause(line, cause):
    result = arena(line)
    assert result.exit_code == 2
    assert cause in result.stderr


@pytest.mark.parametrize("game", GAMES)
def test_the_coach_plays_hands_and_whole_matches_of_every_game(game):
    hands = json.loads(arena(f"{game} --against coach --hands 6 --json").stdout)
    assert hands["low"] <= hands["mean"] <= hands["high"]
    games = json.loads(arena(f"{game} --against coach --games 1 --match 2 --json").stdout)
    assert games["median_hands"] in (1, 2)
