"""Plays the shipped games on our machine, and looks at them from outside."""

from functools import cache
from pathlib import Path
from shutil import copytree
from tempfile import TemporaryDirectory

from bbc import Machine
from bbc.cruncher import Variables
from beebpoker.games.betting.loading import launch_keys
from beebpoker.games.betting.program.build import build_game
from beebpoker.games.betting.program.files import shipped_game, source_folder
from beebpoker.games.betting.program.media import game_tape
from beebpoker.games.betting.program.screen import read_screen
from pokerref.cards import parse_cards

RETURN, ESCAPE, DELETE = "\r", "\x1b", "\x7f"
SECONDS = 600
ARRAY_HEADER = 3


# Each does as its entry in plan%() says, once: -1 folds, 0 calls, and more raises by that much.
SCRIPTED_OPPONENTS = """
DEF PROCset_up_opponents : DIM plan%(5) : ENDPROC
DEF PROCnote_up_cards : ENDPROC
DEF PROCnote_draw : ENDPROC
DEF FNdiscards = 31
DEF FNwanted_bet
  planned% = plan%(seat%)
  plan%(seat%) = 0
= bet% + planned%
"""


@cache
def _build(game, scripted):
    if not scripted:
        return shipped_game(game)
    with TemporaryDirectory() as folder:
        source = copytree(source_folder(), Path(folder) / "source")
        (source / game / "opponents.bas").write_text(SCRIPTED_OPPONENTS)
        return build_game(game, source)


@cache
def _at_level_prompt(game, scripted):
    machine = Machine(tape=game_tape(_build(game, scripted)))
    machine.type(launch_keys(game, 1))
    assert machine.run_until_input(SECONDS)
    return machine.snapshot()


@cache
def _after(game, scripted, seed, keys):
    """Loading once, setting the seed after, and keeping what was played all save time."""
    machine = Machine.restore(_at_level_prompt(game, scripted))
    address = Variables(machine.memory, _build(game, scripted).map).address("seed%")
    machine.memory[address : address + 4] = seed.to_bytes(4, "little")
    machine.type(keys)
    assert machine.run_until_input(SECONDS)
    return machine.snapshot()


class BbcTable:
    """A game that has been loaded with this seed, and given these keys."""

    def __init__(self, game, seed, keys="", *, scripted=False):
        self.machine = Machine.restore(_after(game, scripted, seed, keys))
        self.map = _build(game, scripted).map
        self.variables = Variables(self.machine.memory, self.map)

    def poke(self, address, *integers):
        data = b"".join(integer.to_bytes(4, "little", signed=True) for integer in integers)
        self.machine.memory[address : address + len(data)] = data

    def next_hand(self, *cash):
        """Give up this hand, and start another with this much in each seat."""
        self.finish_hand("1")
        self.poke(self.variables.address("cash%(") + ARRAY_HEADER, *cash)
        return self.type(RETURN)

    def plan(self, *rises):
        """What the scripted opponents will do next, from seat 1."""
        self.poke(self.variables.address("plan%(") + ARRAY_HEADER, 0, *rises)
        return self

    def hold(self, *hands):
        """Put these cards in the seats' hands, from seat 0."""
        cards = bytes(card for hand in hands for card in parse_cards(hand))
        start = self.variables.integer("hands%")
        self.machine.memory[start : start + len(cards)] = cards
        return self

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

    @property
    def cash(self):
        return [seat.cash for seat in self.screen.seats]

    def finish_hand(self, move="3"):
        """Make this move at every turn, and stand pat."""
        for _ in range(100):
            if "RETURN" in self.prompt:
                return self
            self.type("0" if "How many" in self.prompt else move)
        raise AssertionError(f"the hand does not end: {self.prompt}")


def scripted(game, level, keys=""):
    """At the first turn, against opponents who call until they are told otherwise."""
    return BbcTable(game, 1983, f"{level}{keys}", scripted=True)
