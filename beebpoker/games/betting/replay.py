"""Draw or Stud from a record: what both sides share, and the EGA table."""

from typing import Any

from beebpoker.core.record import Header, ReplayDriver, Step
from pokerref import events
from pokerref.events import Game
from pokerref.history import sentence
from pyknock.betting.view import TableView


class BettingReplay(ReplayDriver):
    dealt = events.RoundStarted

    def is_decision(self, event: Any) -> bool:
        return isinstance(event, events.Acted | events.Drew)

    def caption(self, step: Step) -> str:
        ending = isinstance(step[-1], events.GameEnded) and not self.view.busy
        return sentence(step[-1] if ending else step[0]) or ""


class NativeReplay(BettingReplay):
    view: TableView

    def __init__(self, header: Header) -> None:
        self.view = TableView(Game(header.game))
        self.view.stage.table.match = header.match

    def start(self, hand: int, number: int, step: int) -> int:
        self.view.finish()
        self.view.stage.table.hands = number - 1
        return 0
