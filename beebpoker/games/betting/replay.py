"""Draw or Stud from a record: what both sides share, and the EGA table."""

from typing import Any

from beebpoker.core.record import Header, ReplayDriver, Step
from beebpoker.games.betting.record import house_of
from pokerref import events
from pokerref.events import Game
from pokerref.history import sentence
from pokerref.table import Table
from pyknock.betting.view import TableView


class BettingReplay(ReplayDriver):
    dealt = events.RoundStarted
    table: Table  # as it is shown

    def is_decision(self, event: Any) -> bool:
        return isinstance(event, events.Acted | events.Drew)

    def caption(self, step: Step) -> str:
        ending = isinstance(step[-1], events.GameEnded) and not self.view.busy
        return sentence(step[-1] if ending else step[0], self.table) or ""


class NativeReplay(BettingReplay):
    view: TableView

    def __init__(self, header: Header) -> None:
        self.view = TableView(Game(header.game))
        self.table = self.view.stage.table
        self.table.match, self.table.names = header.match, house_of(header).names

    def start(self, hand: int, number: int, step: int) -> int:
        self.view.finish()
        self.table.hands, self.table.face_up = number - 1, self.face_up
        return 0
