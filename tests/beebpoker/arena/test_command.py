import json
import statistics

import pytest
from click.testing import CliRunner

from beebpoker.arena import match
from beebpoker.arena.match import Match, Tally, play_sitting, sittings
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
    monkeypatch.setattr("os.cpu_count", lambda: 1)
    rows = arena("stud --against all --hands 5").stdout.splitlines()[4:]
    assert " ".join(row.split()[0] for row in rows) == "caller maniac random bluffer rock shark"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("knock --against rock", "knock has no strategy 'rock': try random, greedy"),
        ("knock --against shark --level 2", "knock has no --level"),
        ("draw --against rock --hands 1", "--hands"),
        ("draw --against rock --level 6", "--level"),
    ],
)
def test_bad_input_is_refused_with_its_cause(line, cause):
    result = arena(line)
    assert result.exit_code == 2
    assert cause in result.stderr
