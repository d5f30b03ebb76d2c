"""The games on Acorn's firmware: one seed and one set of keys, from tape and from disc."""

from functools import cache

import pytest

from bbc import Machine, firmware
from bbc.cruncher import Variables
from bbc.media import write_ssd, write_uef
from beebpoker.games.betting.loading import launch_keys
from beebpoker.games.betting.program.files import GAMES, shipped_game
from beebpoker.games.betting.program.media import game_tape, poker_disc
from beebpoker.games.betting.program.screen import read_screen
from pokerref.prompts import AskHowMany, AskMove, AskNextHand
from pokerref.session import Session
from tests.basic_src.playing import ESCAPE, RETURN, SECONDS
from tests.corpus import SHIFT_BREAK

SEED = 1983
FONT = firmware.os_rom()[: firmware.FONT_SIZE]
SCREEN = slice(0x3780, 0x8000)


@cache
def one_hand(game):
    """Nonsense, a refused amount and a raise, then calls to the end. Also the engine's table."""
    keys = f"x341{ESCAPE}n99{RETURN}3{RETURN}"
    session = Session(game, SEED)
    session.type(keys)
    while not isinstance(session.prompt, AskNextHand):
        more = {AskMove: "3", AskHowMany: "215"}[type(session.prompt)]
        session.type(more)
        keys += more
    return keys, session.table


@cache
def our_screen(game):
    machine = Machine(tape=game_tape(game))
    machine.type(launch_keys(game, SEED) + one_hand(game)[0])
    assert machine.run_until_input(SECONDS)
    return bytes(machine.memory[SCREEN])


def assert_plays_as_the_engine(game, run):
    assert run.finished
    seats = one_hand(game)[1].seats
    on_screen = read_screen(run.ram).seats
    assert [seat.cash for seat in on_screen] == [seat.cash for seat in seats]
    assert on_screen[0].cards == tuple(seats[0].cards)


def from_menu(game):
    return f"S%={SEED}\r{SHIFT_BREAK}{GAMES.index(game) + 1}" + one_hand(game)[0]


@pytest.mark.parametrize("game", GAMES)
def test_the_tape_on_a_model_b_leaves_the_same_screen_memory_as_our_machine(real, game):
    keys = launch_keys(game, SEED) + one_hand(game)[0]
    run = real.run(keys, uef=write_uef(game_tape(game)), font=FONT)
    assert_plays_as_the_engine(game, run)
    assert run.ram[SCREEN] == our_screen(game)


@pytest.mark.parametrize("game", GAMES)
def test_the_disc_on_a_model_b_relocates_and_plays_the_same_game(real, game):
    run = real.run(from_menu(game), ssd=write_ssd(poker_disc()), font=FONT)
    assert run.ram[SCREEN] == our_screen(game)
    # Acorn's stack is the deeper. What it never reached is as MODE 1 cleared it.
    program = shipped_game(game).map
    counted_bottom = SCREEN.start - program.sizes["stack"]
    assert not any(run.ram[counted_bottom - 64 : counted_bottom])


@pytest.mark.parametrize("game", GAMES)
def test_the_disc_on_a_master_plays_the_same_game(real, game):
    """A Master's font is its own, so look at the variables."""
    run = real.run(from_menu(game), ssd=write_ssd(poker_disc()), machine="master")
    variables, seats = Variables(run.ram, shipped_game(game).map), one_hand(game)[1].seats
    assert run.text.endswith("Press RETURN\n")
    assert variables.integers("cash%(")[: len(seats)] == [seat.cash for seat in seats]
    assert list(variables.block("hands%", 5)) == seats[0].cards
