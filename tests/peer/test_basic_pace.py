"""Programs take about as long on our machine as on the real one. -s prints the figures."""

import pytest

from bbc import Machine
from bbc.cpu import HZ
from bbc.media import read_ssd, write_ssd
from beebpoker.games.betting.program.files import GAMES
from beebpoker.games.betting.program.media import poker_disc
from tests.basic_src.playing import BbcTable
from tests.corpus import programs

SEED = 1983
LEVEL = "5"
CALL, STAND_PAT = "3", "0"


def compare(real, name, untimed, timed, ssd=None):
    """Our time over the real machine's, from the first of the `timed` keys to the next wait."""
    run = real.run(untimed + timed, ssd=ssd)
    theirs = run.waits[-1] - run.waits[len(untimed)]

    machine = Machine(disc=ssd and read_ssd(ssd))
    machine.type(untimed)
    assert machine.run_until_input(600)
    start = machine.cycles
    machine.type(timed)
    assert machine.run_until_input(600)
    ours = machine.cycles - start

    assert machine.take_transcript().endswith(run.text[-40:])
    print(f"\n{name}: real {theirs / HZ:.2f} s, ratio {ours / theirs:.2f}")
    return ours / theirs


@pytest.mark.parametrize("program", programs("pace/benchmarks"), ids=str)
def test_a_benchmark_is_within_a_quarter(real, program):
    ratio = compare(real, program.name, program.keys[:-1], "\n")
    assert ratio == pytest.approx(1, abs=0.25)


def keys_of_a_hand(game):
    """Five opponents, calling every bet."""
    keys = LEVEL
    beeb = BbcTable(game, SEED, keys)
    while "RETURN" not in beeb.prompt:
        keys += STAND_PAT if "How many" in beeb.prompt else CALL
        beeb.type(keys[-1])
    return keys


@pytest.mark.parametrize("game", GAMES)
def test_a_hand_is_within_15_percent(real, game):
    loading = f'S%={SEED}\nCHAIN "{game.upper()}"\n'
    ratio = compare(real, game, loading, keys_of_a_hand(game), write_ssd(poker_disc()))
    assert ratio == pytest.approx(1, abs=0.15)
