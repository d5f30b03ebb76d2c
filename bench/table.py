"""Games brought to the point where the benchmarks begin."""

from bbc import Machine
from beebpoker.emulated.game import launch_keys
from beebpoker.games import poker_cassette
from pokerref.events import Game
from pyknock.knock.state import Settings, State
from pyknock.knock.table import KnockTable

SEED, LEVEL = 1983, "3"


def draw_after(keys: str) -> Machine:
    machine = Machine(tape=poker_cassette())
    machine.type(launch_keys(Game.DRAW, SEED) + keys)
    machine.run_until_input(120)
    return machine


def knock_at_first_turn() -> KnockTable:
    table = KnockTable(SEED, State(Settings(initials="ME")), write_text=lambda text: "")
    table.press("return")
    table.release("return")
    while not table.waiting:
        table.advance(0.02)
    return table
