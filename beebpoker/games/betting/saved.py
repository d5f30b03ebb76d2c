"""A saved game of Draw or Stud, and its JSON form (see docs/formats.md)."""

import base64
import json
from typing import TYPE_CHECKING, Annotated, Any, NamedTuple

import msgspec
from msgspec import Meta, Struct

from beebpoker.core import schema
from beebpoker.core.game import Preview, Saved
from beebpoker.core.journal import Journal
from beebpoker.games.betting import log
from beebpoker.games.betting.house import read_house, stored_house
from beebpoker.games.betting.record import EVENTS
from beebpoker.records.events import EventFormat
from beebpoker.records.format import MatchLength, Positive
from pokerref.cards import cards_text, parse_cards
from pokerref.events import HUMAN, Game
from pokerref.rnd import MAX_SEED
from pokerref.session import Position, Session

if TYPE_CHECKING:
    from bbc import Machine
    from beebpoker.games.betting.program.files import BuiltGame

FORMAT = "beebpoker saved game"
VERSION = 2
_EVENTS = EventFormat(EVENTS)


class _StoredPosition(Struct):
    seed: Annotated[int, Meta(ge=1, le=MAX_SEED)]
    rnd: Annotated[int, Meta(ge=0, le=2**33 - 1)]
    hands: Positive
    events: list[dict[str, Any]]
    stock: str
    typed: str
    match: MatchLength | None = None
    house: dict[str, Any] | None = None


class _Stored(Struct):
    version: Positive
    game: str
    position: _StoredPosition | None
    program: str = ""
    machine: str | None = None


class State(NamedTuple):
    """A native game is a session. An emulated one is a machine, and a session if one kept up."""

    session: Session | None
    machine: "Machine | None" = None
    program: str = ""  # the fingerprint of the BASIC program in the machine

    def to_json(self, game: Game) -> bytes:
        position = _stored(self.session) if self.session else None
        machine = base64.b64encode(self.machine.snapshot()).decode() if self.machine else None
        stored = _Stored(VERSION, game.value, position, self.program, machine)
        return json.dumps({"format": FORMAT, **msgspec.to_builtins(stored)}).encode() + b"\n"

    def save(self, game: Game, journal: Journal) -> None:
        if journal.saving:
            journal.save(self.to_json(game))


def begin_record(journal: Journal, session: Session) -> None:
    """That of a resumed game starts with the hand that was under way."""
    journal.begin(session.seed, session.match, max(1, session.table.hands), stored_house(session))
    log.note(journal, session, session.hand.events if session.position else (), resumed=True)
    log.score(journal, session)


def read_saved(data: bytes, game: Game, cpu: str | None, own: "BuiltGame | None" = None) -> Saved:
    """`cpu` is None for a native game. Raises ValueError, with the cause, or NewerVersionError."""
    stored, session = _read(data, game, native=not cpu)
    machine = _restore(stored.machine, cpu) if cpu and stored.machine else None
    preview = _preview(session)
    if own and own.fingerprint != stored.program:
        heading = preview.heading and f"{preview.heading}, of the earlier program"
        summary = f"You have changed the program since. {preview.summary}"
        preview = preview._replace(heading=heading, summary=summary)
    return Saved(State(session, machine, stored.program), preview)


def preview_saved(data: bytes, game: Game, native: bool) -> Preview:
    """Without waking the machine."""
    return _preview(_read(data, game, native)[1])


def _read(data: bytes, game: Game, native: bool) -> tuple[_Stored, Session | None]:
    document = schema.parse_json(data)
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise ValueError("it is not a saved game")
    schema.check_version(document, VERSION)
    stored = schema.convert(document, _Stored)
    if stored.game != game.value:
        raise ValueError(f"it is not a game of {game.value}")
    if not (stored.position if native else stored.machine):
        raise ValueError(f"it has no {'position' if native else 'machine'}")
    return stored, _resumed(game, stored.position) if stored.position else None


def _restore(snapshot: str, cpu: str) -> "Machine":
    from bbc import Machine  # a native game starts without it
    from beebpoker.micro.setup import prepare_core

    prepare_core(cpu)
    return Machine.restore(base64.b64decode(snapshot), cpu=cpu)


def _stored(session: Session) -> _StoredPosition | None:
    if not (at := session.position):
        return None
    events, stock = list(map(_EVENTS.write, at.events)), cards_text(at.stock)
    return _StoredPosition(
        at.seed,
        at.register,
        at.hands,
        events,
        stock,
        at.typed,
        at.match,
        stored_house(session),
    )


def _resumed(game: Game, at: _StoredPosition) -> Session:
    events, stock = tuple(map(_EVENTS.read, at.events)), parse_cards(at.stock)
    place = Position(game, at.seed, at.rnd, at.hands, events, stock, at.typed, at.match)
    house = read_house(at.house, game, at.match)
    return Session.resume(place, house.stakes, house.names)


def _preview(session: Session | None) -> Preview:
    if not session:
        return Preview("The BBC Micro is just as you left it.")
    table = session.table
    heading = f"Hand {table.hands}" + f" of {session.match}" * bool(session.match)
    cash = ", ".join(f"{seat.name} £{seat.cash}" for seat in table.seats)
    money = {
        seat.name: f"£{seat.cash}" if seat.cash or seat.live else "out" for seat in table.seats
    }
    money |= {"Pot": f"£{table.pot}"} if table.pot else {}
    held = [card for card in table.seats[HUMAN].cards if card is not None]
    return Preview(f"{heading}: {cash}; £{table.pot} in the pot.", heading, money, held)
