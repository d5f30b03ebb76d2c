"""Reads a record into hands, each of which has been checked against the rules."""

import json
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TextIO

from bbc.media.decoding import open_json_text
from beebpoker.core import schema
from beebpoker.core.game import GameDescription
from beebpoker.core.record import Header
from beebpoker.records.events import EventFormat
from beebpoker.records.format import read_header
from pokerref.referee import FoulError

LARGEST_MEGABYTES = 100
LONGEST_LINE = 500_000
MOST_BLANK_LINES = 10_000
MOST_EVENTS_IN_A_HAND = 5_000  # six players who raise by £1 make about 1,200
_TOO_LARGE = f"a record may be at most {LARGEST_MEGABYTES} MB"

Line = tuple[int, str]
"""With its number."""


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

    def histories(
        self, tell: Callable[[int, list[Any]], Iterable[str]] | None = None
    ) -> Iterator[str]:
        """In plain sentences, hidden cards and all. `tell` takes a hand's number and events."""
        side, match, count = self.header.side, self.header.match, len(self.hands)
        yield f"{self.game.title}, {side}" + f", a match of {match}" * bool(match)
        referee = self.game.referee(self.header)
        for number, hand in enumerate(self.hands, 1):
            yield f"\nHand {number}"
            lines = tell(number, hand) if tell else referee.history(hand)
            yield from (f"  {line}" for line in lines)
        if self.unfinished:
            yield "  (The record ends before the hand does.)"
        yield f"\n{count} hand{'s' * (count != 1)} checked: all within the rules."


def read_record(path: Path, games: Mapping[str, GameDescription]) -> Record:
    """Raises ValueError, which names the line if one is to blame."""
    if path.stat().st_size > LARGEST_MEGABYTES * 10**6:
        raise ValueError(_TOO_LARGE)
    with open_json_text(path) as file:
        lines = _lines(file)
        if not (first := next(lines, None)):
            raise RecordError(1, "the file is empty")
        with _blaming(first[0]):
            header = read_header(_object(first[1]), games)
            games[header.game].referee(header)  # who knows what its `house` may be
        record = Record(games[header.game], header)
        _gather(record, _without_a_cut_off_line(lines, record))
    return record


@contextmanager
def _blaming(line: int) -> Iterator[None]:
    try:
        yield
    except (ValueError, schema.NewerVersionError) as error:
        raise RecordError(line, error) from None


def _lines(file: TextIO) -> Iterator[Line]:
    """Without blank ones, and one at a time so that damage is refused early."""
    size = blanks = 0
    for number, line in enumerate(iter(lambda: file.readline(LONGEST_LINE + 1), ""), 1):
        if (size := size + len(line)) > LARGEST_MEGABYTES * 10**6:  # a pipe has no size to ask for
            raise ValueError(_TOO_LARGE)
        if len(line) > LONGEST_LINE:
            raise RecordError(number, f"a record's line is at most {LONGEST_LINE:,} characters")
        if text := line.rstrip("\0\x1a").strip():  # a power cut can leave zeros at the end
            blanks = 0
            yield number, text
        elif (blanks := blanks + 1) > MOST_BLANK_LINES:
            raise RecordError(number, f"more than {MOST_BLANK_LINES:,} lines in a row are blank")


def _without_a_cut_off_line(lines: Iterator[Line], record: Record) -> Iterator[Line]:
    for number, text in lines:
        if text.startswith("{") and "}" not in text and not next(lines, None):
            record.warning = f"line {number} is cut off, and is left out"
        else:
            yield number, text  # if it is cut off and not the last, it is refused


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


def _gather(record: Record, lines: Iterator[Line]) -> None:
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
        elif len(hand) > MOST_EVENTS_IN_A_HAND:
            judge(finished=False)  # a foul is the likelier cause
            raise RecordError(number, f"a hand may have at most {MOST_EVENTS_IN_A_HAND:,} events")
    if hand:
        judge(finished=False)
