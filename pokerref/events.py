"""What happens at a Draw or Stud table. Events tell all, hidden cards included."""

from dataclasses import dataclass
from enum import IntEnum, StrEnum
from typing import TypeAlias

from pokerref.cards import Card, Cards
from pokerref.ranking import Strength

HUMAN = 0


class Game(StrEnum):
    DRAW = "draw"
    STUD = "stud"


class Move(IntEnum):
    """Numbered as on the menu."""

    FOLD = 1
    CHECK = 2
    CALL = 3
    RAISE = 4


@dataclass(frozen=True, slots=True)
class GameStarted:
    cash: tuple[int, ...]
    match: int | None = None  # its length in hands; None in the manual's game


@dataclass(frozen=True, slots=True)
class HandStarted:
    cash: tuple[int, ...]  # a seat with none is out


@dataclass(frozen=True, slots=True)
class Anted:
    seat: int
    amount: int


@dataclass(frozen=True, slots=True)
class Dealt:
    seat: int
    card: Card
    face_up: bool


@dataclass(frozen=True, slots=True)
class RoundStarted:
    round: int  # from 0


@dataclass(frozen=True, slots=True)
class Acted:
    seat: int
    move: Move  # a call of nothing is a check
    total: int  # his bet in this round, now
    paid: int


@dataclass(frozen=True, slots=True)
class Refunded:
    seat: int
    amount: int


@dataclass(frozen=True, slots=True)
class Reshuffled:
    """Comes before the `Drew` during which the stock ran out."""

    size: int


@dataclass(frozen=True, slots=True)
class Drew:
    seat: int
    places: tuple[int, ...]  # from 0, rising; none for a pat hand
    cards: Cards  # the new card in each


@dataclass(frozen=True, slots=True)
class Shown:
    seat: int
    cards: Cards  # in showdown order
    strength: Strength


@dataclass(frozen=True, slots=True)
class Paid:
    seat: int
    amount: int
    pot: int  # 0 is the main pot


@dataclass(frozen=True, slots=True)
class HandEnded:
    cash: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class GameEnded:
    won: bool  # the human has most, alone or not


Event: TypeAlias = (
    GameStarted
    | HandStarted
    | Anted
    | Dealt
    | RoundStarted
    | Acted
    | Refunded
    | Reshuffled
    | Drew
    | Shown
    | Paid
    | HandEnded
    | GameEnded
)
