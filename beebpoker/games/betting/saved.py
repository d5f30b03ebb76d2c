"""A saved game of Draw or Stud, and its JSON form (see docs/formats.md)."""

import base64
import json
from typing import Any, NamedTuple

from bbc import Machine
from beebpoker.micro.setup import prepare_core
from beebpoker.records.format import read_event, write_event
from beebpoker.records.values import (
    CARDS,
    COUNT,
    OBJECT,
    TEXT,
    field,
    list_of,
    number,
    optional,
)
from pokerref.events import Game
from pokerref.rnd import MAX_SEED
from pokerref.session import Position, Session
from pyknock.knock.state import NewerVersionError

FORMAT = "beebpoker saved game"
VERSION = 1
_REGISTER = number(0, 2**33 - 1)
_MEMORY_ROW = list_of(number(-(2**31), 2**31 - 1))  # whatever BASIC's integers can hold


class Saved(NamedTuple):
    """A native game is a session. An emulated one is a machine, and a session if one kept up."""

    session: Session | None
    machine: Machine | None = None
    program: str = ""  # the fingerprint of the BASIC program in the machine

    @property
    def summary(self) -> str:
        if not self.session:
            return "A game is under way."
        table = self.session.table
        cash = ", ".join(f"{seat.name} £{seat.cash}" for seat in table.seats)
        return f"Hand {table.hands}: {cash}; £{table.pot} in the pot."

    def to_json(self, game: Game) -> bytes:
        position = self.session.position if self.session else None
        document = {
            "format": FORMAT,
            "version": VERSION,
            "game": game.value,
            "position": position and _write_position(position),
            "program": self.program,
            "machine": self.machine and base64.b64encode(self.machine.snapshot()).decode(),
        }
        return json.dumps(document).encode() + b"\n"


def read_saved(data: bytes, *, game: Game, cpu: str | None) -> Saved:
    """`cpu` is None for a native game. Raises ValueError, with the cause, or NewerVersionError."""
    try:
        document = json.loads(data)
    except RecursionError:
        document = None
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise ValueError("it is not a saved game")
    if field(document, "version", COUNT) > VERSION:
        raise NewerVersionError
    if document.get("game") != game.value:
        raise ValueError(f"it is not a game of {game.value}")
    position = field(document, "position", optional(OBJECT) if cpu else OBJECT)
    session = None if position is None else Session.resume(_read_position(game, position))
    if cpu is None:
        return Saved(session)
    prepare_core(cpu)
    machine = Machine.restore(base64.b64decode(field(document, "machine", TEXT)), cpu=cpu)
    return Saved(session, machine, field(document, "program", TEXT))


def _write_position(position: Position) -> dict[str, Any]:
    return {
        "seed": position.seed,
        "rnd": position.register,
        "hands": position.hands,
        "events": [write_event(event) for event in position.events],
        "stock": CARDS.write(position.stock),
        "memory": position.memory,
        "typed": position.typed,
    }


def _read_position(game: Game, fields: dict[str, Any]) -> Position:
    memory = field(fields, "memory", OBJECT)
    return Position(
        game,
        field(fields, "seed", number(1, MAX_SEED)),
        field(fields, "rnd", _REGISTER),
        field(fields, "hands", COUNT),
        tuple(read_event(game, event) for event in field(fields, "events", list_of(OBJECT))),
        field(fields, "stock", CARDS),
        {name: list(field(memory, name, _MEMORY_ROW)) for name in memory},
        field(fields, "typed", TEXT),
    )
