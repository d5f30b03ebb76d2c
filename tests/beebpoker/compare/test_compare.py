"""The shipped games agree with the engine, rare cases included."""

import json

import pytest

from bbc import firmware
from beebpoker.compare.runner import parts_of
from beebpoker.core.request import Request
from beebpoker.core.trials import Trial
from beebpoker.games.betting.cross_check.comparison import BettingCrossCheck
from pokerref.events import Game
from tests.beebpoker.compare.rare import first_trial_with, odd_pound, reshuffle, three_pots
from tests.beebpoker.shell import beebpoker


@pytest.mark.parametrize("game", Game)
def test_a_plain_compare_meets_every_level_and_side_pots_and_no_difference(game):
    figures = json.loads(beebpoker("compare", game, "--json").out)
    assert (figures["difference"], figures["hands"]) == (None, 100)
    assert min(figures["games_by_level"].values()) >= 2
    assert figures["side_pots"] > 0 < figures["human"]["all_ins"]
    seconds = figures["seconds_a_hand"]
    assert min(seconds.values()) == seconds["python"] > 0


@pytest.mark.parametrize("seconds", range(12, 16))
def test_a_stretch_that_ends_just_short_of_a_prompt_is_no_hang(seconds, monkeypatch):
    monkeypatch.setattr("beebpoker.games.betting.cross_check.run.PATIENCE", seconds)
    outcome = BettingCrossCheck(Game.STUD, Request()).run(Trial(5, 1, 2, timed=2))
    assert (outcome.difference, outcome.met["hands"]) == (None, 5)


def test_py65_takes_the_same_cycles_as_the_other_core():
    def figures(cpu):
        return BettingCrossCheck(Game.STUD, Request(cpu=cpu)).run(Trial(1, 4, 1)).met

    assert figures("py65") == figures("auto")


def test_a_basic_of_ones_own_is_used_and_one_that_is_no_rom_is_refused(tmp_path):
    rom = tmp_path / "mine.rom"
    rom.write_bytes(firmware.basic_rom())
    arguments = "compare", "stud", "--hands", 1, "--level", 1, "--basic-rom", rom
    assert beebpoker(*arguments).status == 0
    rom.write_bytes(firmware.basic_rom()[:0x2000].ljust(0x4000, b"\x60"))
    outcome = beebpoker(*arguments)
    assert (outcome.status, f"--basic-rom {rom}" in outcome.out) == (1, True)
    rom.write_bytes(b"a letter" * 100)
    outcome = beebpoker(*arguments)
    assert (outcome.status, outcome.err.count("\n")) == (2, 1)


def test_timing_and_tracing_change_nothing_in_the_game():
    def met(**how):
        return BettingCrossCheck(Game.DRAW, Request()).run(Trial(3, 5, 2, **how)).met

    plain, timed = met(), met(timed=1)
    assert met(traced=True) == plain
    assert (timed["events"], timed["timed_hands"]) == (plain["events"], 3)
    # A quick player is spared the pauses, and nothing else.
    assert timed["cycles"] - timed["pausing"] == pytest.approx(plain["cycles"], rel=0.05)


@pytest.mark.parametrize(
    ("game", "case", "counted"),
    [
        (Game.DRAW, odd_pound, "ties"),
        (Game.STUD, three_pots, "side_pots"),
        (Game.DRAW, reshuffle, "reshuffles"),
    ],
)
def test_a_rare_case_shows_no_difference(game, case, counted):
    outcome = BettingCrossCheck(game, Request()).run(first_trial_with(game, case))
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
