"""Knock Poker on its EGA table."""

import os
import string
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import platformdirs

from bbc.media.safe_files import unused_name, write_atomically
from beebpoker.core.buttons import Offer
from beebpoker.core.journal import Journal
from beebpoker.core.log import LogLine
from beebpoker.core.play import COACH_KEY, Play
from beebpoker.core.request import Request
from beebpoker.games.knock import buttons, log
from beebpoker.games.knock.coach import KnockDecision
from beebpoker.games.knock.conversation import KnockConversation
from beebpoker.games.knock.saved import write_state
from pokerref.cards import HAND_SIZE
from pokerref.knock.events import HUMAN, Began, Ended, Event
from pokerref.knock.game import KnockGame
from pokerref.ranking import describe, strength
from pyknock.ega import Box
from pyknock.knock import layout, words
from pyknock.knock.state import State
from pyknock.knock.table import KnockTable

if TYPE_CHECKING:
    from beebpoker.core.terminal import Console


class KnockPlay(Play):
    """Its flags are settings for this run: they are stored only if the player changes them."""

    scene: KnockTable
    coach_key = COACH_KEY
    own_keys = ("f1", *string.ascii_letters)  # any other key draws
    key_help = (
        ("F1", "Instructions"),
        ("F2", "Setup"),
        ("F4", "Your results"),
        ("F5", "Sort"),
        ("Esc", "Quit"),
    )

    def __init__(self, title: str, request: Request, journal: Journal, saved: State | None) -> None:
        super().__init__(title, request, journal)
        state = saved or State()
        self._flags = {name: flag for name, flag in request.own_flags.items() if flag is not None}
        self._stored, state.settings = state.settings, replace(state.settings, **self._flags)
        self._game = KnockGame(self.seed, match=request.match)  # as the latest hand began
        self._narrator = words.Narrator()
        self._state = state
        self.scene = KnockTable(
            self.seed,
            state,
            match=request.match,
            save=self._save,
            write_text=None if request.public else write_instructions,
            observe=self._note,
            skip_title=bool(request.level),
            bare=request.public,
        )

    @property
    def at_ending(self) -> bool:
        return self.scene.offers_another_game

    @property
    def holding(self) -> str:
        cards = self._state.hand.cards[HUMAN] if self._state.hand else ()
        return describe(strength(cards)) if len(cards) == HAND_SIZE else ""

    def card_boxes(self) -> list[Box]:
        hand = self._state.hand
        return [layout.card_box(HUMAN, n) for n in range(len(hand.cards[HUMAN]) if hand else 0)]

    def log(self, hand: Sequence[Event], *, face_up: bool = False) -> list[LogLine]:
        return log.log(hand, face_up)

    def offer(self) -> Offer:
        return buttons.offer_for(self.scene)

    def suggestion(self, offer: Offer) -> int:
        return buttons.suggestion(self.scene)

    def decision(self) -> KnockDecision | None:
        table = self.scene
        view = table.view if table.question else None
        return view and KnockDecision(view, table.state.settings.gentle)

    def sentences(self, events: Sequence[Event]) -> Iterator[str]:
        for event in events:
            yield self._narrator(event)
            if isinstance(event, Ended):
                game = replace(self._game, number=self._game.number + 1, chips=event.chips)
                yield from [words.ending(game)] * game.over

    @property
    def question(self) -> str:
        return self.scene.question

    def converse(self, console: "Console") -> None:
        self.journal.listeners.append(lambda events: console.say("\n".join(self.sentences(events))))
        paced = bool(self._flags.get("delay"))
        conversation = KnockConversation(console, self.coach, paced=paced)
        conversation.run(self.scene, self.take_news)

    def close(self) -> None:
        self._begin_record()  # even one with no hand is a record
        super().close()

    def _note(self, event: Event) -> None:
        state, hand = self._state, self._state.hand
        assert hand is not None
        if isinstance(event, Began):
            self._game = state.game or self._game
            self._begin_record()
            self.journal.deal(log.deal_of(self._game, hand, state.settings.gentle))
        self.journal.note([event])
        if isinstance(event, Ended):
            self.journal.scorekeeper.score(log.played(hand))

    def _begin_record(self) -> None:
        self.journal.begin(self._game.seed, self._game.match, self._game.number)

    def _save(self, state: State) -> bool:
        settings = state.settings
        self._flags = {name: v for name, v in self._flags.items() if getattr(settings, name) == v}
        stored = replace(settings, **{name: getattr(self._stored, name) for name in self._flags})
        return self.journal.saving and self.journal.save(
            write_state(replace(state, settings=stored))
        )


def write_instructions(text: str) -> str:
    """For the player to print."""
    documents = platformdirs.user_documents_path()
    path = unused_name((documents if documents.is_dir() else Path.cwd()) / "knock-poker.txt")
    try:
        write_atomically(path, text.replace("\n", os.linesep).encode())
    except OSError as error:
        return f"Could not write {path}: {error.strerror}"
    return f"Written to {path}"
