"""Draw or Stud on the EGA table."""

from collections.abc import Iterator, Sequence
from copy import deepcopy
from typing import TYPE_CHECKING

from beebpoker.core.journal import Journal
from beebpoker.core.play import NATIVE_COACH_KEY
from beebpoker.core.request import Request
from beebpoker.games.betting import log
from beebpoker.games.betting.conversation import Conversation
from beebpoker.games.betting.play import BettingPlay
from beebpoker.games.betting.saved import State, begin_record
from pokerref.cards import cards_text
from pokerref.events import HUMAN, Dealt, Drew, Event, Game
from pokerref.prompts import Gone
from pokerref.session import Session
from pyknock.betting import layout
from pyknock.betting.table import KEY_HELP, BettingTable
from pyknock.betting.words import news
from pyknock.ega import Box

if TYPE_CHECKING:
    from beebpoker.core.terminal import Console


class NativePlay(BettingPlay):
    scene: BettingTable
    key_help = KEY_HELP
    coach_key = NATIVE_COACH_KEY

    def __init__(
        self, title: str, request: Request, journal: Journal, game: Game, saved: State | None
    ) -> None:
        super().__init__(title, request, journal)
        self.session = (saved and saved.session) or Session(game, self.seed, request.match)
        self.scene = BettingTable(self.session, bare=request.public)
        self.scene.on_events = self._note
        begin_record(journal, self.session)
        self.enter(str(request.level or ""))
        self._as_told = deepcopy(self.session.table)  # the session's own leaps to the next prompt

    @property
    def marked(self) -> frozenset[int]:
        return self.scene.marked

    def card_boxes(self) -> list[Box]:
        seats = self.session.table.seats
        return [layout.own_card(place) for place in range(len(seats[HUMAN].cards) if seats else 0)]

    def answer(self, keys: Sequence[str]) -> None:
        self.scene.marked = frozenset()  # a button's keys are the whole answer
        super().answer(keys)

    def sentences(self, events: Sequence[Event]) -> Iterator[str]:
        for event in events:
            self._as_told.apply(event)
            if line := news(event, self._as_told):
                yield line
        if any(isinstance(event, Dealt | Drew) and event.seat == HUMAN for event in events):
            yield f"You hold {cards_text(self.session.hand.cards[HUMAN])}"

    @property
    def question(self) -> str:
        return self.scene.question

    def converse(self, console: "Console") -> None:
        Conversation(console, self.scene, self.coach).run(self.take_news)

    def close(self) -> None:
        self._keep()
        super().close()

    def _note(self, events: list[Event]) -> None:
        log.note(self.journal, self.session, events)
        if events:
            log.score(self.journal, self.session)
            self._keep()

    def _keep(self) -> None:
        if self.session.position:
            State(self.session).save(self.session.game, self.journal)
        elif isinstance(self.session.prompt, Gone):
            self.journal.leave()
        else:
            self.journal.forget()
