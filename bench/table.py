"""Games brought to the point where the benchmarks begin."""

from bbc import Machine
from beebpoker.games.betting.loading import PATIENCE, launch_keys
from beebpoker.games.betting.program.media import poker_cassette
from pokerref.events import Game
from pyknock.knock.state import Settings, State
from pyknock.knock.table import KnockTable

SEED = 1983
LEVEL, CALL, STAND_PAT = "3", "3", "0"  # keys


def at_prompt(game: Game, keys: str = "") -> Machine:
    machine = Machine(tape=poker_cassette())
    machine.type(launch_keys(game, SEED) + keys)
    machine.run_until_input(PATIENCE)
    return machine


def knock_at_ante() -> KnockTable:
    table = KnockTable(SEED, State(Settings(initials="ME")), write_text=lambda text: "")
    table.press("return")
    table.release("return")
    while not table.waiting:
        table.advance(0.02)
    return table
