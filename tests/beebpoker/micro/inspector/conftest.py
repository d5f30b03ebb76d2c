import pytest

from bbc import Machine
from beebpoker.games.betting.loading import launch_keys
from beebpoker.games.betting.program.media import poker_cassette
from pokerref.events import Game
from tests.beebpoker.desk import Desk
from tests.beebpoker.starting import prompt_show


class Bench(Desk):
    """A BBC window, and what its panel says."""

    def __init__(self, machine):
        super().__init__(prompt_show(machine))
        self.machine = machine

    @property
    def panel(self):
        return self.window.display.dock.panel

    @property
    def text(self):
        self.tick(0.1)
        return "\n".join(self.panel.sheet.lines)

    @property
    def marked(self):
        """The current line's number and text."""
        line = next(line for line in self.text.splitlines() if line[5:6] == "→")
        return int(line[:5]), line[6:].strip()

    def next_line(self):
        self.shortcut("n")
        while "To the next line" in self.text:
            pass
        return self.marked


def running(program):
    machine = Machine()
    machine.type(program)
    machine.run_until_input(1)
    return machine


@pytest.fixture(scope="session")
def first_bet():
    """A snapshot of Draw with seed 1983 at level 2, asking for the first move."""
    machine = Machine(tape=poker_cassette())
    machine.type(launch_keys(Game.DRAW, 1983) + "2")
    assert machine.run_until_input(60)
    return machine.snapshot()


@pytest.fixture
def draw(first_bet):
    with Bench(Machine.restore(first_bet)) as bench:
        bench.shortcut("i")
        yield bench
