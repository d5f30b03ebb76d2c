"""What happens in a hand of Knock Poker, as plain values."""

from dataclasses import dataclass
from enum import StrEnum
from typing import TypeAlias

from pokerref.cards import Card, Cards

Seat: TypeAlias = int

SEATS = range(4)
HUMAN = 0
NAMES = ("You", "Lucky Lil", "Fast Freddy", "Sly Sam")
"""By seat. Each has the next on his left."""


class Outcome(StrEnum):
    KNOCKER_WINS = "knocker wins"
    ALL_DROP = "all drop"
    INSULTED = "insulted"
    TIED = "tied"
    NO_KNOCK = "no knock"


class Reason(StrEnum):
    ANTE = "ante"
    DROPPED = "dropped"
    LOST = "lost"
    INSULT = "insult"
    POT = "pot"


@dataclass(frozen=True, slots=True)
class Began:
    dealer: Seat
    chips: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Paid:
    """A payer or payee of None is the pot. `chips` is less than `owed` if the payer ran short."""

    payer: Seat | None
    payee: Seat | None
    chips: int
    owed: int
    reason: Reason


@dataclass(frozen=True, slots=True)
class Dealt:
    """Each hand is its holder's secret. A seat that is out has no cards."""

    hands: tuple[Cards, ...]
    upcard: Card


@dataclass(frozen=True, slots=True)
class Exchanged:
    seat: Seat
    took: Card
    threw: Card


@dataclass(frozen=True, slots=True)
class Drew:
    """The card is the drawer's secret."""

    seat: Seat
    card: Card


@dataclass(frozen=True, slots=True)
class Discarded:
    seat: Seat
    card: Card


@dataclass(frozen=True, slots=True)
class Stood:
    seat: Seat


@dataclass(frozen=True, slots=True)
class Knocked:
    seat: Seat


@dataclass(frozen=True, slots=True)
class Stayed:
    seat: Seat


@dataclass(frozen=True, slots=True)
class Dropped:
    seat: Seat


@dataclass(frozen=True, slots=True)
class Showed:
    seat: Seat
    cards: Cards


@dataclass(frozen=True, slots=True)
class Decided:
    """The payments follow."""

    outcome: Outcome
    winners: tuple[Seat, ...]


@dataclass(frozen=True, slots=True)
class Ended:
    chips: tuple[int, ...]


Event: TypeAlias = (
    Began
    | Paid
    | Dealt
    | Exchanged
    | Drew
    | Discarded
    | Stood
    | Knocked
    | Stayed
    | Dropped
    | Showed
    | Decided
    | Ended
)
