"""Plays and minutes, by day and game. Nothing else is kept about anybody."""

import contextlib
import csv
import io
import json
import logging
from collections import defaultdict
from datetime import date
from pathlib import Path

from beebpoker.core.storage import set_aside, write_atomically
from beebpoker.screens.menu.entries import BASIC, GAMES

VERSION = 1
FILE_NAME = "counts.json"
_NAMES = {entry.name for entry in (*GAMES, BASIC)}

Tally = defaultdict[tuple[date, str], list[float]]
"""Plays and seconds."""

log = logging.getLogger(__name__)


class DamagedCountsError(ValueError):
    pass


class NewerCountsError(Exception):
    """They are from a later release, and must be left as they are."""


def _tally() -> Tally:
    return defaultdict(lambda: [0, 0])


def read_counts(folder: Path) -> Tally:
    path, tally = folder / FILE_NAME, _tally()
    try:
        stored = json.loads(path.read_bytes())
        if stored["version"] > VERSION:
            raise NewerCountsError(f"{path} is from a later release of beebpoker")
        for day, game, plays, seconds in stored["rows"]:
            if game not in _NAMES:
                raise ValueError(game)
            tally[date.fromisoformat(day), game] = [int(plays), int(seconds)]
    except FileNotFoundError:
        pass
    except (ValueError, LookupError, TypeError, OverflowError, RecursionError) as error:
        raise DamagedCountsError(f"{path} is damaged") from error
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
            self._write()
        except (OSError, NewerCountsError) as error:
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
        except DamagedCountsError as error:
            log.warning("%s, and is now %s", error, set_aside(path).name)
            tally = _tally()
        for key, (plays, seconds) in self._unsaved.items():
            tally[key] = [tally[key][0] + plays, round(tally[key][1] + seconds)]
        rows = [[day.isoformat(), game, *sums] for (day, game), sums in sorted(tally.items())]
        write_atomically(path, json.dumps({"version": VERSION, "rows": rows}).encode())
