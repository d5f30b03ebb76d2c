"""Every game, kept unasked: a record of its finished hands, and its scorecard beside it.

A hand that is under way is left out, since a saved game's hidden cards must stay hidden.
"""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from secrets import token_hex
from typing import Any, NamedTuple

import msgspec

from bbc.media.safe_files import remove, sole_writer, write_atomically
from beebpoker.core.game import GameDescription
from beebpoker.core.record import Header
from beebpoker.core.request import Side
from beebpoker.core.schema import NewerVersionError, decoded
from beebpoker.core.scorecard import Deal, PlayedHand, Scorecard
from beebpoker.core.storage import data_folder
from beebpoker.records.events import EventFormat
from beebpoker.records.format import Positive, write_header
from beebpoker.records.json_file import encoded

VERSION = 1
MOST_GAMES = 100
MOST_BYTES = 50_000_000
LONGEST_RECORD = 10_000_000  # a game that goes on starts another
_NAME = re.compile(r"\d{4}-\d\d-\d\d-\w+-[0-9a-f]{8}\.json")


class Summary(msgspec.Struct):
    version: Positive
    name: str  # so that a copy under another name is not taken for ours
    game: str
    side: Side
    played: datetime  # last, by the local clock
    size: int  # of the record, as we left it
    card: Scorecard


class PastGame(NamedTuple):
    record: Path
    summary: Summary

    @property
    def is_as_we_left_it(self) -> bool:
        return self.record.is_file() and self.record.stat().st_size == self.summary.size


def folder() -> Path:
    return data_folder() / "past-games"


def past_games() -> list[PastGame]:
    """The latest first."""
    return sorted(_found(), key=lambda past: past.summary.played.timestamp(), reverse=True)


def _found() -> Iterator[PastGame]:
    for path in folder().glob("*.json"):
        with suppress(OSError, ValueError, NewerVersionError):
            if _NAME.fullmatch(path.name):
                summary = decoded(path.read_bytes(), Summary, VERSION)
                if summary.name == path.stem:
                    yield PastGame(path.with_suffix(".jsonl"), summary)


def unfinished(game: str, side: Side, deal: Deal) -> PastGame | None:
    """The game that this deal carries on."""
    ours = (past for past in past_games() if (past.summary.game, past.summary.side) == (game, side))
    return next((past for past in ours if past.summary.card.leads_to(deal)), None)


def add_hand(
    past: PastGame | None, game: GameDescription, header: Header, hand: PlayedHand, card: Scorecard
) -> PastGame:
    """If anything else has changed the record, this hand starts another. Raises OSError."""
    events = EventFormat(game.referee(header).events)
    data = _lines(*map(events.write, hand.events))
    with sole_writer(folder()):
        if past and past.is_as_we_left_it and past.summary.size < LONGEST_RECORD:
            record, size = past.record, past.summary.size + len(data)
            with record.open("ab") as file:
                file.write(data)
        else:
            _make_room()
            data = _lines(write_header(header)) + data
            name = f"{datetime.now():%Y-%m-%d}-{game.name}-{token_hex(4)}.jsonl"
            record, size = folder() / name, len(data)
            write_atomically(record, data)
        summary = Summary(VERSION, record.stem, game.name, header.side, datetime.now(), size, card)
        write_summary(past := PastGame(record, summary))
    return past


def write_summary(past: PastGame) -> None:
    with sole_writer(folder()):
        if past.is_as_we_left_it:
            write_atomically(past.record.with_suffix(".json"), encoded(past.summary))


def _lines(*objects: dict[str, Any]) -> bytes:
    return "".join(json.dumps(each) + "\n" for each in objects).encode()


def _make_room() -> None:
    """The oldest go. A record that has been edited is the user's own, and stays."""
    used = 0
    for count, past in enumerate(past_games(), 2):
        used += past.summary.size
        if count > MOST_GAMES or used > MOST_BYTES:
            if past.is_as_we_left_it:
                remove(past.record)
            remove(past.record.with_suffix(".json"))
