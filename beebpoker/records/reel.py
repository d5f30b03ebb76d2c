"""A hand cut into steps, and the tables that can act them out."""

from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

from beebpoker.core.scene import Frame
from beebpoker.records.reader import Record
from pokerref import events as poker
from pokerref.knock import events as knock
from pokerref.knock.referee import action_behind

Step = list[Any]


class Reel(Protocol):
    @property
    def aspect(self) -> float: ...

    @property
    def busy(self) -> bool: ...

    @property
    def fault(self) -> str | None:
        """Why it cannot go on, if it cannot."""

    def start(self, number: int, step: int) -> int:
        """Clear the table for the record's hand of that number, from 1.

        It may go straight to a place that it has passed before, up to the start of `step`.
        Returns the step to perform next.
        """

    def perform(self, step: Step) -> None: ...

    def finish(self) -> None:
        """Skip to the end of what is being performed."""

    def advance(self, seconds: float) -> None: ...

    def frame(self) -> Frame: ...

    def sound(self) -> NDArray[np.int16]: ...


def playable_hands(record: Record) -> list[list[Step]]:
    """Without a last hand that breaks off in the deal."""
    dealt = poker.RoundStarted | knock.Dealt
    return [_steps(hand) for hand in record.hands if any(isinstance(e, dealt) for e in hand)]


def _steps(hand: list[Any]) -> list[Step]:
    """First the deal; then each player's decision, with all that follows before the next."""
    steps: list[Step] = [[]]
    for event in hand:
        if isinstance(event, poker.Acted | poker.Drew) or action_behind(event):
            steps.append([])
        steps[-1].append(event)
    return steps
