"""A BBC Micro that knows Draw and Stud when it meets them."""

from beebpoker.core.show import Panel
from beebpoker.games.betting.program.files import BuiltGame
from beebpoker.micro.monitor import TextMonitor
from beebpoker.micro.play import MicroPlay


class PokerMicro(MicroPlay):
    """Few runs use either of these, and importing them would slow every start."""

    program: BuiltGame | None = None  # the one that it was started to play

    def look_inside(self) -> Panel:
        from beebpoker.games.betting.known_programs import look_inside

        return look_inside(self.scene, lambda: self.machine, self.program)

    def monitor(self) -> TextMonitor:
        from beebpoker.games.betting.monitor import TableMonitor

        return TableMonitor(self.machine, self.program.source if self.program else None)
