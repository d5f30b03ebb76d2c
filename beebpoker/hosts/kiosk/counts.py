"""Plays and minutes, by day and game. Nothing else is kept about anybody."""

import contextlib
import csv
import io
import logging
from collections import defaultdict
from datetime import date
from pathlib import Path
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct, json

from bbc.media.safe_files import sole_writer, write_atomically
from beebpoker.core import schema
from beebpoker.core.storage import set_aside

VERSION = 1
FILE_NAME = "counts.json"
LARGEST_FILE = 4_000_000  # some eighty years of every game

Tally = defaultdict[tuple[date, str], list[float]]
"""Plays and seconds."""

log = logging.getLogger(__name__)


Count = Annotated[int, Meta(ge=0, le=10**12)]


class Row(NamedTuple):
    day: date
    game: Annotated[str, Meta(pattern=r"^[a-z][a-z0-9_-]*\Z", description="a game's name")]
    plays: Count
    seconds: Count


class StoredCounts(Struct):
    version: Annotated[int, Meta(ge=1)]
    rows: list[Row]


def _tally() -> Tally:
    return defaultdict(lambda: [0, 0])


def read_counts(folder: Path) -> Tally:
    """Raises SchemaError if they are damaged, or NewerVersionError."""
    tally = _tally()
    with contextlib.suppress(FileNotFoundError), (folder / FILE_NAME).open("rb") as file:
        document = schema.parse_json(file.read(LARGEST_FILE))
        schema.check_version(document, VERSION)
        for row in schema.convert(document, StoredCounts).rows:
            tally[row.day, row.game] = [row.plays, row.seconds]
    return tally


def as_csv(tally: Tally) -> str:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(["date", "game", "plays", "minutes"])
    for (day, game), (plays, seconds) in sorted(tally.items()):
        writer.writerow([day, game, plays, f"{seconds / 60:.1f}"])
    return text.getvalue()


class Counts:
    """What cannot be written now is kept, and added to the file when it can be."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._unsaved = _tally()
        self._trouble = ""
        with contextlib.suppress(OSError):
            for draft in folder.glob(".*.part"):  # left by a power cut
                draft.unlink()

    def add(self, day: date, game: str, *, plays: int = 0, seconds: float = 0) -> None:
        self._unsaved[day, game][0] += plays
        self._unsaved[day, game][1] += seconds

    def save(self) -> None:
        if not self._unsaved:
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
            self._unsaved, self._trouble = _tally(), ""

    def _write(self) -> None:
        path = self._folder / FILE_NAME
        try:
            tally = read_counts(self._folder)
        except schema.SchemaError as error:
            log.warning("%s is damaged (%s), and is now %s", path, error, set_aside(path).name)
            tally = _tally()
        for key, (plays, seconds) in self._unsaved.items():
            tally[key] = [tally[key][0] + plays, round(tally[key][1] + seconds)]
        rows = [Row(*key, *map(int, sums)) for key, sums in sorted(tally.items())]
        write_atomically(path, json.encode(StoredCounts(VERSION, rows)))
