"""The games on Acorn's firmware: one seed and one set of keys, from tape and from disc."""

from functools import cache

import pytest

from bbc import Machine, firmware
from bbc.cruncher import Variables
from bbc.media import write_ssd, write_uef
from beebpoker.games.betting.loading import launch_keys
from beebpoker.games.betting.program.files import FORMS, GAMES, shipped_game
from beebpoker.games.betting.program.media import game_tape, poker_disc
from beebpoker.games.betting.program.screen import read_screen
from pokerref.prompts import AskAnotherGame, AskHowMany, AskMove, AskNextHand
from pokerref.session import Session
from tests.basic_src.playing import ESCAPE, RETURN, SECONDS
from tests.corpus import SHIFT_BREAK

SEED = 1983
FONT = firmware.os_rom()[: firmware.FONT_SIZE]
SCREEN = slice(0x3780, 0x8000)
MATCH = 2
each_program = pytest.mark.parametrize(
    ("game", "match"), [(game, match and MATCH) for game, match in FORMS]
)


@cache
def played(game, match=None):
    """Nonsense, a refused amount and a raise, then calls to the end of the hand or the match.

    Also the engine's table.
    """
    keys = f"x341{ESCAPE}n99{RETURN}3{RETURN}"
    session = Session(game, SEED, match)
    session.type(keys)
    while not isinstance(session.prompt, AskAnotherGame if match else AskNextHand):
        more = {AskMove: "3", AskHowMany: "215", AskNextHand: RETURN}[type(session.prompt)]
        session.type(more)
        keys += more
    return keys, session.table


@cache
def our_screen(game, match):
    machine = Machine(tape=game_tape(shipped_game(game, match)))
    machine.type(launch_keys(game, SEED, match) + played(game, match)[0])
    assert machine.run_until_input(SECONDS)
    return bytes(machine.memory[SCREEN])


def assert_plays_as_the_engine(game, match, run):
    assert run.finished
    seats = played(game, match)[1].seats
    on_screen = read_screen(run.ram).seats
    assert [seat.cash for seat in on_screen] == [seat.cash for seat in seats]
    assert on_screen[0].cards == (() if match else tuple(seats[0].cards))


def from_menu(game, match=None):
    choice = f"{GAMES.index(game) + 3}{match}{RETURN}" if match else GAMES.index(game) + 1
    return f"S%={SEED}\r{SHIFT_BREAK}{choice}" + played(game, match)[0]


@each_program
def test_the_tape_on_a_model_b_leaves_the_same_screen_memory_as_our_machine(real, game, match):
    keys = launch_keys(game, SEED, match) + played(game, match)[0]
    run = real.run(keys, uef=write_uef(game_tape(shipped_game(game, match))), font=FONT)
    assert_plays_as_the_engine(game, match, run)
    assert run.ram[SCREEN] == our_screen(game, match)
    # Acorn's stack is the deeper. What it never reached is as MODE 1 cleared it.
    # From a disc the mover runs there, so only the tape can show this.
    program = shipped_game(game, match).map
    counted_bottom = SCREEN.start - program.sizes["stack"]
    assert not any(run.ram[counted_bottom - 64 : counted_bottom])


@each_program
def test_the_disc_on_a_model_b_relocates_and_plays_the_same_game(real, game, match):
    run = real.run(from_menu(game, match), ssd=write_ssd(poker_disc()), font=FONT)
    assert run.ram[SCREEN] == our_screen(game, match)


@pytest.mark.parametrize("game", GAMES)
def test_the_disc_on_a_master_plays_the_same_game(real, game):
    """A Master's font is its own, so look at the variables."""
    run = real.run(from_menu(game), ssd=write_ssd(poker_disc()), machine="master")
    variables, seats = Variables(run.ram, shipped_game(game).map), played(game)[1].seats
    assert run.text.endswith("Press RETURN\n")
    assert variables.integers("cash%(")[: len(seats)] == [seat.cash for seat in seats]
    assert list(variables.block("hands%", 5)) == seats[0].cards
