"""Reads a record into hands, each of which has been checked against the rules."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from bbc.media.decoding import decode
from beebpoker.games.betting.referee import KnockUmpire, PokerUmpire
from beebpoker.records import values
from beebpoker.records.format import (
    FORMAT,
    GAMES,
    KNOCK,
    SIDES,
    VERSION,
    Event,
    Header,
    read_event,
    write_event,
)
from pokerref.referee import FoulError

LARGEST_MEGABYTES = 100
_NOT_A_RECORD = "this is not a beebpoker record; --record FILE makes one"


class RecordError(ValueError):
    def __init__(self, line: int, cause: object) -> None:
        super().__init__(f"line {line}: {cause}")


@dataclass
class Record:
    header: Header
    hands: list[list[Any]] = field(default_factory=list)  # with any end of the game that follows
    unfinished: bool = False  # the last hand
    warning: str | None = None


def read_record(path: Path) -> Record:
    """Raises ValueError, which names the line if one is to blame."""
    with path.open("rb") as file:
        data = file.read(LARGEST_MEGABYTES * 10**6 + 1)
    if len(data) > LARGEST_MEGABYTES * 10**6:
        raise ValueError(f"a record may be at most {LARGEST_MEGABYTES} MB")
    lines = _lines(data)
    if not lines:
        raise RecordError(1, "the file is empty")
    record = Record(_header(*lines[0]))
    last, text = lines[-1]
    if text.startswith("{") and "}" not in text:
        record.warning = f"line {last} is cut off, and is left out"
        lines.pop()
    _gather(record, _events(record.header.game, lines[1:]))
    return record


def _lines(data: bytes) -> list[tuple[int, str]]:
    """Numbered, without blank ones. A power cut can leave zeros at the end."""
    lines = decode(data).text.rstrip("\0\x1a").split("\n")
    return [(number, line.strip()) for number, line in enumerate(lines, 1) if line.strip()]


def _object(text: str) -> dict[str, Any] | None:
    try:
        document = json.loads(text)
    except (ValueError, RecursionError):
        return None
    return document if isinstance(document, dict) else None


def _header(number: int, text: str) -> Header:
    document = _object(text)
    if not document or document.get("format") != FORMAT:
        raise RecordError(number, _NOT_A_RECORD)
    try:
        version = values.field(document, "version", values.number(1, 999_999))
        if version > VERSION:
            raise ValueError(f"this record has version {version}, and needs a later beebpoker")
        game = values.field(document, "game", values.words({name: name for name in GAMES}))
        side = values.field(document, "side", values.words({name: name for name in SIDES}))
    except ValueError as error:
        raise RecordError(number, error) from None
    return Header(game, side)


def _events(game: str, lines: list[tuple[int, str]]) -> Iterator[tuple[int, Event]]:
    for number, text in lines:
        if (document := _object(text)) is None:
            raise RecordError(number, f"{values.quoted(text)} is not a JSON object")
        if "format" in document:
            raise RecordError(number, "a second record starts here; give it a file of its own")
        try:
            yield number, read_event(game, document)
        except ValueError as error:
            raise RecordError(number, error) from None


def _gather(record: Record, events: Iterator[tuple[int, Event]]) -> None:
    game = record.header.game
    umpire = KnockUmpire() if game == KNOCK else PokerUmpire(game)
    hand: list[Any] = []
    numbers: list[int] = []

    def judge(*, finished: bool) -> None:
        try:
            umpire.check(hand, finished=finished)
        except FoulError as foul:
            lawful = foul.lawful and f"the rules give {json.dumps(write_event(foul.lawful))} here"
            line = numbers[min(foul.index, len(numbers) - 1)]
            raise RecordError(line, lawful or foul) from None
        record.hands.append(hand)
        record.unfinished = not finished

    for number, event in events:
        if hand or isinstance(event, umpire.first):
            hand.append(event)
            numbers.append(number)
            if isinstance(event, umpire.last):
                judge(finished=True)
                hand, numbers = [], []
            continue
        try:
            ends_game = umpire.between_hands(event)
        except ValueError as error:
            raise RecordError(number, error) from None
        if ends_game:
            record.hands[-1].append(event)
    if hand:
        judge(finished=False)
