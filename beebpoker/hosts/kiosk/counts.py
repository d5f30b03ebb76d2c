"""Visits by the hour, and plays by day and game. Nothing else is kept about anybody."""

import contextlib
import csv
import io
import logging
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from datetime import date, datetime
from pathlib import Path
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct, json

from bbc.media.safe_files import sole_writer, write_atomically
from beebpoker.core import schema
from beebpoker.core.storage import set_aside

VERSION = 2
FILE_NAME = "counts.json"
LARGEST_FILE = 16_000_000  # some forty years of twenty games and exhibits

log = logging.getLogger(__name__)

Count = Annotated[int, Meta(ge=0, le=10**12)]


class Row(NamedTuple):
    day: date
    game: Annotated[str, Meta(pattern=r"^[a-z][a-z0-9_-]*\Z", description="a game's name")]
    plays: Count
    seconds: Count
    finished: Count = 0  # version 1 has none


class VisitsRow(NamedTuple):
    day: date
    hour: Annotated[int, Meta(ge=0, le=23)]
    visits: Count


class StoredCounts(Struct):
    version: Annotated[int, Meta(ge=1)]
    rows: list[Row]
    visits: list[VisitsRow] = []


@dataclass(slots=True)
class Plays:
    started: int = 0
    seconds: float = 0
    finished: int = 0


@dataclass
class Tally:
    games: defaultdict[tuple[date, str], Plays] = field(default_factory=lambda: defaultdict(Plays))
    visits: Counter[tuple[date, int]] = field(default_factory=Counter)  # by day and hour

    def add(self, other: "Tally") -> None:
        self.visits.update(other.visits)
        for key, more in other.games.items():
            plays = self.games[key]
            plays.started += more.started
            plays.seconds += more.seconds
            plays.finished += more.finished


def read_counts(folder: Path) -> Tally:
    """Raises SchemaError if they are damaged, or NewerVersionError."""
    tally = Tally()
    with contextlib.suppress(FileNotFoundError), (folder / FILE_NAME).open("rb") as file:
        stored = schema.decoded(file.read(LARGEST_FILE), StoredCounts, VERSION)
        for row in stored.rows:
            tally.games[row.day, row.game] = Plays(row.plays, row.seconds, row.finished)
        tally.visits.update({(row.day, row.hour): row.visits for row in stored.visits})
    return tally


def as_csv(tally: Tally) -> str:
    """A row is of a game or of an hour, so that each column can simply be added up."""
    rows = [
        (day, game, plays.started, f"{plays.seconds / 60:.1f}", plays.finished, "", 0)
        for (day, game), plays in sorted(tally.games.items())
    ]
    rows += [
        (day, "", 0, "0.0", 0, str(hour), visits)
        for (day, hour), visits in sorted(tally.visits.items())
    ]
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(["date", "game", "plays", "minutes", "matches_finished", "hour", "visits"])
    writer.writerows(sorted(rows, key=lambda row: row[0]))
    return text.getvalue()


class Counts:
    """What cannot be written now is kept, and added to the file when it can be."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._unsaved = Tally()
        self._trouble = ""
        with contextlib.suppress(OSError):
            for draft in folder.glob(".*.part"):  # left by a power cut
                draft.unlink()

    def add_visit(self, now: datetime) -> None:
        self._unsaved.visits[now.date(), now.hour] += 1

    def plays(self, day: date, game: str) -> Plays:
        """To add to."""
        return self._unsaved.games[day, game]

    def so_far(self) -> Tally:
        """Saved or not."""
        tally = Tally()
        with contextlib.suppress(OSError, schema.SchemaError, schema.NewerVersionError):
            tally = read_counts(self._folder)
        tally.add(self._unsaved)
        return tally

    def save(self) -> None:
        if not (self._unsaved.games or self._unsaved.visits):
            return
        try:
            with sole_writer(self._folder):
                self._write()
        except (OSError, schema.NewerVersionError) as error:
            trouble = getattr(error, "strerror", None) or str(error)
            if trouble != self._trouble:
                log.warning("The counts cannot be saved for now: %s", trouble)
            self._trouble = trouble
        else:
            self._unsaved, self._trouble = Tally(), ""

    def _write(self) -> None:
        path = self._folder / FILE_NAME
        try:
            tally = read_counts(self._folder)
        except schema.SchemaError as error:
            log.warning("%s is damaged (%s), and is now %s", path, error, set_aside(path).name)
            tally = Tally()
        tally.add(self._unsaved)
        rows = [
            Row(*key, plays.started, round(plays.seconds), plays.finished)
            for key, plays in sorted(tally.games.items())
        ]
        visits = [VisitsRow(*key, count) for key, count in sorted(tally.visits.items())]
        write_atomically(path, json.encode(StoredCounts(VERSION, rows, visits)))
