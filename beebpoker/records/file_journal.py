"""One run of any game, joined to the user's files: its saved game and its record."""

from collections.abc import Mapping, Sequence
from functools import cached_property, partial
from typing import Any

import click

from beebpoker.core.game import Entry, GameDescription, Preview, Saved
from beebpoker.core.journal import Journal
from beebpoker.core.play import Play
from beebpoker.core.record import Header
from beebpoker.core.request import Request
from beebpoker.core.scorekeeper import Scorekeeper
from beebpoker.records.events import EventFormat
from beebpoker.records.file_scorekeeper import FileScorekeeper, review_by
from beebpoker.records.format import write_header
from beebpoker.records.recorder import Recorder
from beebpoker.records.save_file import SaveFile


class FileJournal(Journal):
    """A host asks about any `preview`, and then calls `start`. Until then nothing is written."""

    def __init__(self, entry: Entry, request: Request) -> None:
        super().__init__()
        self.entry, self.request = entry, request
        name = request.uses_saved_game and entry.save_name(request)
        self._file = SaveFile(name, self.tell, entry.merge_saved) if name else None
        self._holds_this_game = False
        self.saving = bool(name)
        self._recorder: Recorder | None = None
        self._events: EventFormat | None = None  # once the record has begun

    @cached_property
    def _saved(self) -> Saved | None:
        read = partial(self.entry.read_saved, request=self.request)
        if self._file:
            return self._file.read(read, self.request.saved_file)
        return self.entry.find_saved(self.request)

    @property
    def preview(self) -> Preview | None:
        """The saved game, if the player is to be asked about one."""
        return self._saved.preview if self._saved else None

    def start(self, resume: bool = True) -> Play:
        request, saved = self.request, self._saved if resume else None
        self._holds_this_game = bool(saved)
        if request.record:
            self._recorder = Recorder(request.record, self.tell, sync=not request.headless)
            self.recording = True
        self.scorekeeper = self._scorekeeper()
        play = self.entry.start(request, self, saved.state if saved else None)
        play.rules = partial(self.entry.rules, request)
        if request.keys and not request.headless:
            play.enter(request.keys)
        return play

    def begin(
        self, seed: int, match: int | None, hand: int = 1, house: Mapping[str, Any] | None = None
    ) -> None:
        game = self.entry
        if self._recorder and not self._events and isinstance(game, GameDescription):
            header = Header(game.name, game.side(self.request), seed, match, hand, house)
            self._events = EventFormat(game.referee(header).events)
            self._recorder.write([write_header(header)])
            self._recorder.confirm()

    def note(self, events: Sequence[Any]) -> None:
        if self._recorder and self._events:
            self._recorder.write(map(self._events.write, events))
        super().note(events)

    def confirm(self) -> None:
        if self._recorder:
            self._recorder.confirm()

    def retract(self, reason: str | None = None) -> None:
        if self._recorder:
            self._recorder.retract(reason)

    def save(self, state: bytes) -> bool:
        safe = bool(self._file and self._file.write(state))
        self._holds_this_game |= safe
        return safe

    def forget(self) -> None:
        if self._file and self._holds_this_game:
            self._file.write(None)
            self._holds_this_game = False

    def let_go(self) -> bool:
        held, self._holds_this_game = self._holds_this_game, False
        if self._file and held:
            self._file.let_go()
        return held

    def close(self) -> None:
        """Nobody watches a script, so a record that it could not finish is a failure."""
        if self._recorder:
            self._recorder.close()
        failure = self.request.headless and self._recorder and self._recorder.trouble
        self._printed.add(failure or "")
        super().close()
        if failure:
            raise click.UsageError(failure)

    def _scorekeeper(self) -> Scorekeeper:
        game, request = self.entry, self.request
        if request.headless or not isinstance(game, GameDescription):
            return Scorekeeper()
        if request.uses_saved_game and not request.program:  # his own version may be easier
            return FileScorekeeper(game, game.side(request), self.tell)
        return Scorekeeper(review_by(game, game.side(request)))
