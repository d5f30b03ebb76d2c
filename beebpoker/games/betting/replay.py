"""Draw or Stud from a record: what both sides share, and the EGA table."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from beebpoker.core.record import Header, ReplayDriver, Step
from beebpoker.core.scene import Frame
from pokerref import events
from pokerref.events import Game
from pokerref.history import sentence
from pyknock.betting.view import TableView


class BettingReplay(ReplayDriver):
    dealt = events.RoundStarted

    def is_decision(self, event: Any) -> bool:
        return isinstance(event, events.Acted | events.Drew)

    def caption(self, step: Step) -> str:
        ending = isinstance(step[-1], events.GameEnded) and not self.busy
        return sentence(step[-1] if ending else step[0]) or ""


class NativeReplay(BettingReplay):
    aspect = TableView.aspect

    def __init__(self, header: Header) -> None:
        self.view = TableView(Game(header.game))
        self.view.stage.table.match = header.match

    @property
    def busy(self) -> bool:
        return self.view.busy

    def start(self, hand: int, number: int, step: int) -> int:
        self.finish()
        self.view.stage.table.hands = number - 1
        return 0

    def perform(self, step: Step) -> None:
        self.view.show(step)

    def finish(self) -> None:
        self.view.finish()

    def advance(self, seconds: float) -> None:
        self.view.advance(seconds)

    def frame(self) -> Frame:
        return self.view.frame()

    def sound(self) -> NDArray[np.int16]:
        return self.view.sound()
