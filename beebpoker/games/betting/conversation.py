"""Native Draw and Stud as a conversation: a question, a key, and what came of it."""

from collections.abc import Callable, Iterable, Sequence
from copy import deepcopy

from beebpoker.core.coach import Coach
from beebpoker.core.play import COACH_KEY, NATIVE_COACH_KEY
from beebpoker.core.terminal import Console
from pokerref import prompts
from pokerref.events import Event
from pyknock.betting.sentences import (
    Narrator,
    description,
    question,
    standings,
    typed_so_far,
)
from pyknock.betting.table import BettingTable

TABLE_KEY = "?"
KEYS = "Question mark describes the table, A asks the coach, and Escape leaves."


class Conversation:
    def __init__(self, console: Console, scene: BettingTable, coach: Coach) -> None:
        self._coach = coach
        self._console, self._scene, self._session = console, scene, scene.session
        self._narrator = Narrator(deepcopy(scene.session.table))
        self._news: list[Event] = []
        keep = scene.on_events

        def note(news: list[Event]) -> None:
            keep(news)
            self._news += news

        scene.on_events = note

    def run(self, notices: Callable[[], Sequence[str]]) -> None:
        console, session = self._console, self._session
        console.say(f"{session.game.value.title()} Poker. {KEYS}")
        self._ask(description(session.table))
        while not isinstance(session.prompt, prompts.Gone):
            key = console.key()
            if key == TABLE_KEY:
                self._ask([*description(session.table), KEYS])
            elif key.lower() in (NATIVE_COACH_KEY, COACH_KEY):
                self._ask(self._coach.sentences())
            else:
                self._press(key, notices)
        if session.table.seats:
            console.say(standings(session))

    def _ask(self, first: Iterable[str]) -> None:
        prompt = self._session.prompt
        for line in first:
            self._console.say(line)
        if text := question(prompt, self._session.table):
            self._console.say(text)
            self._console.echo(f"> {typed_so_far(prompt)}")

    def _press(self, key: str, notices: Callable[[], Sequence[str]]) -> None:
        before = self._session.prompt
        self._scene.press(key)
        self._scene.view.finish()
        prompt, news, self._news = self._session.prompt, self._news, []
        if prompt == before and not news:
            return
        refusal = getattr(prompt, "refusal", None)
        if len(key) == 1:
            self._console.echo(key.upper())
        if type(prompt) is not type(before) or news or refusal:
            lines = [line for event in news for line in self._narrator(event)]
            self._ask([*lines, *notices(), *([f"{refusal.value}."] if refusal else [])])
        elif len(typed_so_far(prompt)) < len(typed_so_far(before)):
            self._console.echo("\b \b")
