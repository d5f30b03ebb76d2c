"""Holds a BBC game, seen from outside, against the engine's session of the same seed and keys."""

from collections.abc import Iterator
from copy import deepcopy
from itertools import chain

from bbc import Machine
from beebpoker.core.trials import Difference
from beebpoker.games.betting.cross_check.captions import caption_for, printed_captions
from beebpoker.games.betting.cross_check.facts import (
    Fact,
    card_text,
    held_cards,
    screen_facts,
    variable_facts,
)
from beebpoker.games.betting.program.files import BuiltGame
from beebpoker.games.betting.program.screen import read_screen
from pokerref.cards import HAND_SIZE
from pokerref.events import Dealt, Drew, Event
from pokerref.prompts import Gone
from pokerref.session import Session

HUNG = Difference("the next prompt", "comes", "never comes")


class Checker:
    """It judges by the variables and by the `looks`: the screen and the words.

    A program whose source is lost can be judged only by its looks.
    """

    def __init__(
        self, machine: Machine, session: Session, build: BuiltGame, *, looks: bool = True
    ) -> None:
        self.events_checked = 0
        self._machine = machine
        self._session = session
        self._source = build.source
        self._variables = build.variables(machine.memory)
        self._looks = looks or not self._variables
        self._table = deepcopy(session.table)  # goes event by event, where the session's leaps

    @property
    def hand(self) -> list[Event]:
        """The latest, as the engine has it."""
        return self._session.hand.events if self._session.table.seats else []

    def check(self, events: list[Event], text: str) -> Difference | None:
        """Call as the machine waits for a key, with the events and its text since it last did."""
        session, memory = self._session, self._machine.memory
        if isinstance(session.prompt, Gone):
            return None
        facts = self._event_facts(events, text) if self._looks else iter(())
        if session.table.seats and self._variables:
            facts = chain(facts, variable_facts(session, self._variables, memory))
        if self._looks:
            screen = read_screen(memory, source=self._source)
            facts = chain(facts, screen_facts(session, screen, moved_on=bool(events)))
        try:
            for what, engine, emulated in facts:
                if engine != emulated:
                    return Difference(what, str(engine), str(emulated))
        except KeyError as name:
            return Difference(f"the variable {name}", "exists", "does not")
        return None

    def _event_facts(self, events: list[Event], text: str) -> Iterator[Fact]:
        """In the order of play, so that the first difference is the cause of the rest."""
        captions = iter(printed_captions(text))
        for event in events:
            self._table.apply(event)
            if caption := caption_for(event, self._table):
                yield "the next event", caption, next(captions, f"nothing: {text[-60:]!r}")
            if isinstance(event, Dealt | Drew) and self._variables:
                held = held_cards(self._variables, event.seat, HAND_SIZE)
                for card in [event.card] if isinstance(event, Dealt) else event.cards:
                    seen = card_text(card) if card in held else " ".join(map(card_text, held))
                    yield f"a card for {self._table.names[event.seat]}", card_text(card), seen
            self.events_checked += 1
        yield "the next event", "a prompt", next(captions, "a prompt")
