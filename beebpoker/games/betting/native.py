"""Starts Draw or Stud on the EGA renderer, and keeps it."""

import click

from beebpoker.core.show import Show
from beebpoker.games.betting.saved import Saved
from beebpoker.hosts.headless import run_table, tap
from beebpoker.micro.setup import Setup
from beebpoker.records.recorder import Recorder
from beebpoker.records.slot import Slot
from pokerref.cards import cards_text
from pokerref.events import HUMAN, Dealt, Drew, Event
from pokerref.session import Session
from pyknock.betting.table import KEY_HELP, BettingTable
from pyknock.betting.words import news


class Native:
    def __init__(self, session: Session, setup: Setup, recorder: Recorder, slot: Slot) -> None:
        self._setup, self._recorder, self._slot = setup, recorder, slot
        self._keys = ""
        self.scene = BettingTable(session)
        self.scene.on_events = self._note
        recorder.write(session.hand.events if session.position else ())

    def type(self, keys: str) -> None:
        self._keys += keys

    def show(self, title: str) -> Show:
        for key in self._keys:
            tap(self.scene, key)
        return Show(self.scene, title, self._setup.speed, key_help=KEY_HELP)

    def run_headless(self) -> int:
        """Prints the play as sentences, and the question at which it stops. Returns the status."""
        scene = self.scene

        def tell(events: list[Event]) -> None:
            self._note(events)
            for line in filter(None, map(news, events)):
                click.echo(line)
            if any(isinstance(event, Dealt | Drew) and event.seat == HUMAN for event in events):
                click.echo(f"You hold {cards_text(scene.session.hand.cards[HUMAN])}")

        scene.on_events = tell
        status = run_table(scene, self._keys, self._setup.seconds, self._setup.screenshot)
        self._recorder.close()
        return status

    def close(self) -> None:
        self._recorder.close()
        self._keep()

    def _note(self, events: list[Event]) -> None:
        self._recorder.write(events)
        if events:
            self._keep()

    def _keep(self) -> None:
        if self.scene.session.position:
            self._slot.keep(Saved(self.scene.session))
        else:
            self._slot.clear()
