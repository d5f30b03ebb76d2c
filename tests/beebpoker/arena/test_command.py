import json
import statistics

import pytest
from click.testing import CliRunner

from beebpoker.arena import match, whole_games
from beebpoker.arena.match import Match, Tally, play_sitting, sittings
from beebpoker.arena.whole_games import Result, Series
from beebpoker.commands.arena import command


def arena(line):
    return CliRunner().invoke(command, line.split())


def test_the_interval_is_1_96_standard_errors_either_way():
    results = [3, -1, 40, -22, 0, 7]
    tally = Tally.of(results[:2]) + Tally.of(results[2:])
    assert tally.mean == statistics.mean(results)
    assert tally.margin == pytest.approx(1.96 * statistics.stdev(results) / 6**0.5)


def test_a_maniac_loses_and_the_figure_does_not_depend_on_the_cores(monkeypatch):
    monkeypatch.setattr(match, "SITTING", 200)
    found = json.loads(arena("draw --against maniac --hands 450 --level 2 --seed 9 --json").stdout)
    alone = sum(map(play_sitting, sittings(Match("draw", "maniac", 2, 450, 9))), Tally())
    assert found["low"] < found["mean"] < found["high"] < 0
    assert (found["hands"], found["mean"]) == (450, round(alone.mean, 4))


def test_all_prints_a_row_for_each_strategy(monkeypatch):
    monkeypatch.setattr("beebpoker.core.workers._cores", lambda: 1)
    rows = arena("stud --against all --hands 5").stdout.splitlines()[4:]
    names = " ".join(row.split()[0] for row in rows)
    assert names == "caller maniac random bluffer rock shark wary bully steady"


def test_whole_games_give_the_share_won_the_median_length_and_the_share_contested():
    series = Series("stud", "caller", 1, 3, 1)
    results = [Result(True, True, 10, 5), Result(False, True, 30, 5), Result(False, False, 60, 20)]
    found = whole_games.figures(series, results)
    assert (found["won"], found["median_hands"], found["contested"]) == (0.3333, 30, 0.3)
    assert found["unfinished"] == 1


@pytest.mark.parametrize("line", ["draw --level 1", "stud --level 2", "knock"])
def test_a_random_player_loses_whole_games(line):
    found = json.loads(arena(f"{line} --against random --games 5 --json").stdout)
    assert (found["games"], found["unfinished"]) == (5, 0)
    assert found["won"] < 0.5 < found["median_hands"]
    assert 0 < found["contested"] <= 1


def test_a_game_that_drags_on_is_given_up_and_is_not_won(monkeypatch):
    monkeypatch.setattr(whole_games, "LONGEST_GAME", 4)
    found = json.loads(arena("draw --against rock --games 2 --json").stdout)
    assert (found["won"], found["median_hands"], found["unfinished"]) == (0, 4, 2)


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
