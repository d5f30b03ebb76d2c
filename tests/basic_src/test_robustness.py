"""No key can break a game, and no timing can change one."""

import random

import pytest

from bbc import Machine
from beebpoker.games.betting.loading import launch_keys
from beebpoker.games.betting.program.files import GAMES
from beebpoker.games.betting.program.media import game_tape, poker_cassette, poker_disc
from beebpoker.games.betting.program.screen import read_screen
from tests.basic_src.playing import DELETE, ESCAPE, RETURN, SECONDS, BbcTable

UNTOUCHED = 0xA5
VARIABLES_TOP = 0x02


def mashed(seed, count):
    """Mostly keys that do something. Y would leave, so it comes only where it is safe."""
    rng = random.Random(seed)
    useful = [*"0112233344445", *RETURN * 4, DELETE, "n", DELETE * 3 + "0" + RETURN]
    anything = [chr(code) for code in range(256) if chr(code) not in "Yy" + ESCAPE]
    for _ in range(count):
        kind = rng.random()
        yield ESCAPE + "3N" if kind < 0.03 else rng.choice(useful if kind < 0.8 else anything)


@pytest.fixture(scope="module", params=GAMES)
def after_mashing(request):
    beeb = BbcTable(request.param, 77)
    memory, himem = beeb.machine.memory, beeb.map.constants["SCREEN"]
    unused = range(beeb.map.constants["VARIABLES"] + beeb.map.sizes["variables"], himem - 128)
    memory[unused.start : unused.stop] = bytes([UNTOUCHED]) * len(unused)
    beeb.type("5")
    for keys in mashed(1, 150):
        screen = beeb.type(keys).screen
        if screen.pot is None:
            beeb.type("Y5")
        else:
            assert sum(beeb.cash) + screen.pot == 6 * beeb.map.constants["STARTING_CASH"]
    return beeb


def test_mashed_keys_play_hand_after_hand_and_lose_no_money(after_mashing):
    said = after_mashing.machine.take_transcript()
    assert said.count("Wins £") > 2
    assert " at line " not in said


def test_the_variables_and_the_stack_stay_within_the_builds_count(after_mashing):
    memory, program = after_mashing.machine.memory, after_mashing.map
    counted_top = program.constants["VARIABLES"] + program.sizes["variables"]
    assert int.from_bytes(memory[VARIABLES_TOP : VARIABLES_TOP + 2], "little") <= counted_top
    counted_bottom = program.constants["SCREEN"] - program.sizes["stack"]
    assert set(memory[counted_top:counted_bottom]) == {UNTOUCHED}


def play(machine, keys):
    machine.type(keys)
    assert machine.run_until_input(SECONDS)
    return machine


def table(machine):
    return read_screen(machine.memory)


@pytest.mark.parametrize("game", GAMES)
def test_keys_typed_ahead_cut_the_title_and_the_pauses_but_give_the_same_game(game):
    keys = f"x{ESCAPE}n333033"
    patient = play(Machine(tape=game_tape(game)), launch_keys(game, 1983) + keys)
    hasty = play(Machine(tape=game_tape(game)), launch_keys(game, 1983).rstrip())
    for key in ["return", "x", "escape", *keys[2:]]:
        hasty.press(key)
        hasty.advance(0.06)
        hasty.release(key)
        hasty.advance(0.06)
    assert hasty.run_until_input(SECONDS)
    assert table(hasty) == table(patient)
    assert hasty.cycles < patient.cycles


def test_the_title_plays_a_tune_and_needs_no_key():
    machine = Machine(tape=game_tape("stud"))
    machine.type(launch_keys("stud", 1))
    loud_seconds = 0
    for _ in range(12):
        machine.advance(1)
        loud_seconds += machine.sound().max(initial=0) > 500
    assert loud_seconds >= 5
    assert table(machine).prompt[0] == "Skill level (1 to 5)?"


def test_the_seed_is_cleared_once_read_and_the_clock_stands_in_for_it():
    def first_hand(wait):
        machine = play(Machine(tape=game_tape("draw")), launch_keys("draw", 0))
        machine.advance(wait)
        return table(play(machine, "1")).seats[0].cards

    assert first_hand(1) != first_hand(2)
    said = BbcTable("draw", 1).type(ESCAPE + "yPRINT S%\r").machine.take_transcript()
    assert said.endswith(" 0\n>")


def test_after_leaving_the_prompt_is_usable_and_run_starts_again():
    beeb = BbcTable("draw", 5).type(f"2{ESCAPE}yDIM A% 20000:PRINT 6*7\r")
    assert beeb.machine.take_transcript().endswith("42\n>")
    assert beeb.type("S%=9\rRUN\r2").picture == BbcTable("draw", 9, "2").picture


def test_the_manuals_commands_work_after_the_other_game_and_after_break():
    machine = play(Machine(tape=poker_cassette()), launch_keys("stud", 1) + f"1{ESCAPE}y")
    play(machine, launch_keys("draw", 9) + "2")
    assert table(machine) == BbcTable("draw", 9, "2").screen
    machine.press("f12")
    machine.release("f12")
    play(machine, launch_keys("stud", 9) + "2")
    assert table(machine) == BbcTable("stud", 9, "2").screen


@pytest.mark.parametrize(("choice", "game"), [("1", "draw"), ("2", "stud")])
def test_the_disc_boots_to_a_menu_and_plays_the_same_game_as_the_tape(choice, game):
    machine = play(Machine(disc=poker_disc()), f"S%=9\r*EXEC !BOOT\rx{choice}2")
    assert table(machine) == BbcTable(game, 9, "2").screen
    assert play(machine, f"{ESCAPE}yPRINT ~PAGE\r").take_transcript().endswith("E00\n>")
