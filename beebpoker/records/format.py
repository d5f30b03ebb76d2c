"""A record's lines (see docs/formats.md).

Every stored name is spelt out here, so that renaming something in the engine cannot change one.
"""

from collections.abc import Mapping
from typing import Any, NamedTuple, TypeAlias

from beebpoker.records.values import (
    CARD,
    CARDS,
    COUNT,
    COUNTS,
    FLAG,
    HAND,
    SEAT,
    Kind,
    field,
    list_of,
    number,
    optional,
    words,
)
from pokerref import events as poker
from pokerref.cards import HAND_SIZE
from pokerref.events import Move
from pokerref.knock import events as knock
from pokerref.knock.events import Outcome, Reason
from pokerref.ranking import strength

FORMAT = "beebpoker record"
VERSION = 1
KNOCK = "knock"
GAMES = ("draw", "stud", KNOCK)
EMULATED, NATIVE = SIDES = ("emulated", "native")

Event: TypeAlias = poker.Event | knock.Event
Layouts: TypeAlias = Mapping[str, tuple[type, dict[str, Kind]]]


class Header(NamedTuple):
    game: str
    side: str
    seed: int | None = None  # for the curious: a replay never needs it

    def document(self) -> dict[str, Any]:
        return {"format": FORMAT, "version": VERSION, **self._asdict()}


_MOVE = words({"fold": Move.FOLD, "check": Move.CHECK, "call": Move.CALL, "raise": Move.RAISE})
_PLACES = list_of(number(0, HAND_SIZE - 1))

POKER_EVENTS: Layouts = {
    "game": (poker.GameStarted, {"cash": COUNTS}),
    "hand": (poker.HandStarted, {"cash": COUNTS}),
    "ante": (poker.Anted, {"seat": SEAT, "amount": COUNT}),
    "deal": (poker.Dealt, {"seat": SEAT, "card": CARD, "face_up": FLAG}),
    "round": (poker.RoundStarted, {"round": COUNT}),
    "move": (poker.Acted, {"seat": SEAT, "move": _MOVE, "total": COUNT, "paid": COUNT}),
    "refund": (poker.Refunded, {"seat": SEAT, "amount": COUNT}),
    "reshuffle": (poker.Reshuffled, {"size": COUNT}),
    "draw": (poker.Drew, {"seat": SEAT, "places": _PLACES, "cards": CARDS}),
    "show": (poker.Shown, {"seat": SEAT, "cards": HAND}),
    "pay": (poker.Paid, {"seat": SEAT, "amount": COUNT, "pot": COUNT}),
    "hand over": (poker.HandEnded, {"cash": COUNTS}),
    "game over": (poker.GameEnded, {"won": FLAG}),
}

_CHAIR = number(0, len(knock.SEATS) - 1)
_REASON = words(
    {
        "ante": Reason.ANTE,
        "dropped": Reason.DROPPED,
        "lost": Reason.LOST,
        "insult": Reason.INSULT,
        "pot": Reason.POT,
    }
)
_OUTCOME = words(
    {
        "knocker wins": Outcome.KNOCKER_WINS,
        "all drop": Outcome.ALL_DROP,
        "insulted": Outcome.INSULTED,
        "tied": Outcome.TIED,
        "no knock": Outcome.NO_KNOCK,
    }
)
_PARTIES = {"payer": optional(_CHAIR), "payee": optional(_CHAIR)}

KNOCK_EVENTS: Layouts = {
    "hand": (knock.Began, {"dealer": _CHAIR, "chips": COUNTS}),
    "pay": (knock.Paid, _PARTIES | {"chips": COUNT, "owed": COUNT, "reason": _REASON}),
    "deal": (knock.Dealt, {"hands": list_of(CARDS), "upcard": CARD}),
    "exchange": (knock.Exchanged, {"seat": _CHAIR, "took": CARD, "threw": CARD}),
    "draw": (knock.Drew, {"seat": _CHAIR, "card": CARD}),
    "discard": (knock.Discarded, {"seat": _CHAIR, "card": CARD}),
    "stand": (knock.Stood, {"seat": _CHAIR}),
    "knock": (knock.Knocked, {"seat": _CHAIR}),
    "stay": (knock.Stayed, {"seat": _CHAIR}),
    "drop": (knock.Dropped, {"seat": _CHAIR}),
    "show": (knock.Showed, {"seat": _CHAIR, "cards": HAND}),
    "verdict": (knock.Decided, {"outcome": _OUTCOME, "winners": list_of(_CHAIR)}),
    "hand over": (knock.Ended, {"chips": COUNTS}),
}

_BY_CLASS = {
    cls: (name, kinds) for name, (cls, kinds) in [*POKER_EVENTS.items(), *KNOCK_EVENTS.items()]
}


def write_event(event: Event) -> dict[str, Any]:
    name, kinds = _BY_CLASS[type(event)]
    return {"event": name} | {key: kind.write(getattr(event, key)) for key, kind in kinds.items()}


def read_event(game: str, document: Mapping[str, Any]) -> Any:
    """An event of that game. Raises ValueError with the cause."""
    layouts = KNOCK_EVENTS if game == KNOCK else POKER_EVENTS
    cls, kinds = layouts[field(document, "event", words({name: name for name in layouts}))]
    values = {key: field(document, key, kind) for key, kind in kinds.items()}
    if cls is poker.Shown:
        values["strength"] = strength(values["cards"])
    return cls(**values)
