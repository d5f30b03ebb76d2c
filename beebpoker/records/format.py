"""A record's first line (see docs/formats.md)."""

from collections.abc import Collection
from typing import Annotated, Any

from msgspec import Meta, Struct

from beebpoker.core import schema
from beebpoker.core.record import Header
from beebpoker.core.request import Side
from pokerref.match import LONGEST_MATCH

FORMAT = "beebpoker record"
VERSION = 2

Positive = Annotated[int, Meta(ge=1, le=999_999_999)]
MatchLength = Annotated[int, Meta(ge=1, le=LONGEST_MATCH)]


class _StoredHeader(Struct):
    version: Positive
    game: str
    side: Side
    match: MatchLength | None = None
    hand: Positive = 1
    house: dict[str, Any] | None = None


def write_header(header: Header) -> dict[str, Any]:
    fields = {name: value for name, value in header._asdict().items() if value or name != "house"}
    return {"format": FORMAT, "version": VERSION, **fields}


def read_header(line: dict[str, Any] | None, games: Collection[str]) -> Header:
    """Raises ValueError with the cause, or NewerVersionError."""
    if not line or line.get("format") != FORMAT:
        raise ValueError("this is not a beebpoker record; --record FILE makes one")
    schema.check_version(line, VERSION)
    stored = schema.convert(line, _StoredHeader)
    if stored.game not in games:
        raise ValueError(f"game {schema.must_be(schema.one_of(games), stored.game)}")
    if stored.match and stored.hand > stored.match:
        raise ValueError(f"a match of {stored.match} hands has no hand {stored.hand}")
    return Header(stored.game, stored.side, None, stored.match, stored.hand, stored.house)
