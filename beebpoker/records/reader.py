"""Reads a record into hands, each of which has been checked against the rules."""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from bbc.media.decoding import decode
from beebpoker.core import schema
from beebpoker.core.game import GameDescription
from beebpoker.core.record import Header
from beebpoker.records.events import EventFormat
from beebpoker.records.format import read_header
from pokerref.referee import FoulError

LARGEST_MEGABYTES = 100


class RecordError(ValueError):
    def __init__(self, line: int, cause: object) -> None:
        super().__init__(f"line {line}: {cause}")


@dataclass
class Record:
    game: GameDescription
    header: Header
    hands: list[list[Any]] = field(default_factory=list)  # with any end of the game that follows
    numbers: list[int] = field(default_factory=list)  # each hand's, in its own game
    unfinished: bool = False  # the last hand
    warning: str | None = None

    def histories(self) -> Iterator[str]:
        """In plain sentences, hidden cards and all."""
        side, match, count = self.header.side, self.header.match, len(self.hands)
        yield f"{self.game.title}, {side}" + f", a match of {match}" * bool(match)
        referee = self.game.referee(self.header)
        for number, hand in enumerate(self.hands, 1):
            yield f"\nHand {number}"
            yield from (f"  {line}" for line in referee.history(hand))
        if self.unfinished:
            yield "  (The record ends before the hand does.)"
        yield f"\n{count} hand{'s' * (count != 1)} checked: all within the rules."


def read_record(path: Path, games: Mapping[str, GameDescription]) -> Record:
    """Raises ValueError, which names the line if one is to blame."""
    with path.open("rb") as file:
        data = file.read(LARGEST_MEGABYTES * 10**6 + 1)
    if len(data) > LARGEST_MEGABYTES * 10**6:
        raise ValueError(f"a record may be at most {LARGEST_MEGABYTES} MB")
    text = decode(data).text.rstrip("\0\x1a").rstrip()  # a power cut can leave zeros at the end
    whole, _, last = text.rpartition("\n")
    cut_off = whole.strip() and last.lstrip().startswith("{") and "}" not in last
    lines = _lines(whole if cut_off else text)
    if not (first := next(lines, None)):
        raise RecordError(1, "the file is empty")
    with _blaming(first[0]):
        header = read_header(_object(first[1]), games)
    record = Record(games[header.game], header)
    if cut_off:
        number = text.count("\n") + 1
        record.warning = f"line {number} is cut off, and is left out"
    _gather(record, lines)
    return record


@contextmanager
def _blaming(line: int) -> Iterator[None]:
    try:
        yield
    except (ValueError, schema.NewerVersionError) as error:
        raise RecordError(line, error) from None


def _lines(text: str) -> Iterator[tuple[int, str]]:
    """Numbered, without blank ones, and one at a time so that damage is refused early."""
    number, counted = 1, 0
    for line in re.finditer(r"\S.*", text):
        number, counted = number + text.count("\n", counted, line.start()), line.start()
        yield number, line[0].rstrip()


def _object(text: str) -> dict[str, Any] | None:
    try:
        document = schema.parse_json(text)
    except ValueError:
        return None
    return document if isinstance(document, dict) else None


def _event(text: str, events: EventFormat) -> Any:
    if (line := _object(text)) is None:
        raise ValueError(f"{schema.quoted(text)} is not a JSON object")
    if "format" in line:
        raise ValueError("a second record starts here; give it a file of its own")
    return events.read(line)


def _gather(record: Record, lines: Iterator[tuple[int, str]]) -> None:
    referee = record.game.referee(record.header)
    events = EventFormat(referee.events)
    hand: list[Any] = []
    places: list[int] = []

    def judge(*, finished: bool) -> None:
        record.numbers.append(referee.number)
        try:
            referee.check(hand, finished=finished)
        except FoulError as foul:
            lawful = foul.lawful and f"the rules give {json.dumps(events.write(foul.lawful))} here"
            raise RecordError(places[min(foul.index, len(places) - 1)], lawful or foul) from None
        record.hands.append(hand)
        record.unfinished = not finished

    for number, text in lines:
        with _blaming(number):
            event = _event(text, events)
            if not hand and not isinstance(event, referee.first):
                if referee.between_hands(event):
                    record.hands[-1].append(event)
                continue
        hand.append(event)
        places.append(number)
        if isinstance(event, referee.last):
            judge(finished=True)
            hand, places = [], []
    if hand:
        judge(finished=False)
