"""Where a game in progress reports its events, its state and its troubles."""

from collections import deque
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import click

from beebpoker.core.scorecard import Deal
from beebpoker.core.scorekeeper import Scorekeeper

MOST_EVENTS_A_HAND = 2000  # for a game that never says where its hands begin


class Journal:
    """This one keeps nothing. `records.file_journal` adds the record and the saved game."""

    recording = False
    saving = False  # so a game need not work out a state that would not be kept

    def __init__(self) -> None:
        self.listeners: list[Callable[[Sequence[Any]], None]] = []
        self.scorekeeper = Scorekeeper()
        self.hand: deque[Any] = deque(maxlen=MOST_EVENTS_A_HAND)  # the events since the deal
        self._notices: list[str] = []
        self._printed: set[str] = set()

    def begin(
        self, seed: int, match: int | None, hand: int = 1, house: Mapping[str, Any] | None = None
    ) -> None:
        """Before the first event: which game it belongs to. Only the first call counts."""

    def deal(self, deal: Deal) -> None:
        """Before the first event of each hand. After its last, tell the `scorekeeper`."""
        self.hand.clear()
        self.scorekeeper.deal(deal)

    def note(self, events: Sequence[Any]) -> None:
        self.hand.extend(events)
        for listener in self.listeners:
            listener(events)

    def confirm(self) -> None:
        """The events so far are known to be right."""

    def retract(self, reason: str | None = None) -> None:
        """Take back whatever was not confirmed, and record no more. Any `reason` is told."""

    def save(self, state: bytes) -> bool:
        """Says whether it is safe."""
        return False

    def forget(self) -> None:
        """The game is over. An earlier saved one, which this never replaced, stays."""

    def let_go(self) -> bool:
        """The player has left a game that is not over. Says whether it is kept as last saved."""
        return False

    def leave(self) -> None:
        """As `let_go`, when he has chosen to."""
        if self.let_go():
            self.tell("Your game is kept, and will be offered when you come back.")

    def tell(self, notice: str) -> None:
        """The host shows it, or else it is printed at the end."""
        self._notices.append(notice)

    def announce(self, notice: str) -> None:
        """As `tell`, but printed at once too, so that it outlasts the window."""
        click.echo(f"beebpoker: {notice}", err=True)
        self._printed.add(notice)
        self.tell(notice)

    def take_notices(self) -> list[str]:
        notices, self._notices = self._notices, []
        return notices

    def close(self) -> None:
        self.scorekeeper.close()
        for notice in self.take_notices():
            if notice not in self._printed:
                click.echo(f"beebpoker: {notice}", err=True)
