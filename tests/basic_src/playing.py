"""Plays the shipped games on our machine, and looks at them from outside."""

from functools import cache

from bbc import Machine
from bbc.cruncher import Variables
from beebpoker.games import game_tape, shipped_game
from beebpoker.games.screen import read_screen

RETURN, ESCAPE, DELETE = "\r", "\x1b", "\x7f"
SECONDS = 600


def loading_keys(game, seed):
    return f'S%={seed}\r*LOAD "{game.upper()}-POKER"\rOLD\rRUN\r'


@cache
def _at_level_prompt(game):
    machine = Machine(tape=game_tape(game))
    machine.type(loading_keys(game, 1))
    assert machine.run_until_input(SECONDS)
    return machine.snapshot()


class Sitting:
    """A game at its level prompt. Loading once, and setting the seed after, saves time."""

    def __init__(self, game, seed, keys=""):
        self.machine = Machine.restore(_at_level_prompt(game))
        self.map = shipped_game(game).map
        self.variables = Variables(self.machine.memory, self.map)
        self.poke(self.variables.address("seed%"), seed)
        self.type(keys)

    def poke(self, address, *integers):
        data = b"".join(integer.to_bytes(4, "little", signed=True) for integer in integers)
        self.machine.memory[address : address + len(data)] = data

    def set_cash(self, *cash):
        """For the next hand: call this while the game waits for RETURN."""
        self.poke(self.variables.address("cash%(") + 3, *cash)

    def type(self, keys):
        self.machine.type(keys)
        assert self.machine.run_until_input(SECONDS)
        return self

    @property
    def screen(self):
        return read_screen(self.machine.memory)

    @property
    def picture(self):
        return bytes(self.machine.memory[self.map.constants["SCREEN"] : 0x8000])

    @property
    def prompt(self):
        return " / ".join(self.screen.prompt)

    @property
    def message(self):
        return " ".join(self.screen.message)

    def finish_hand(self, move="3"):
        """Make this move at every turn, and stand pat."""
        while "RETURN" not in self.prompt:
            self.type("0" if "How many" in self.prompt else move)
        return self
