"""The stakes and the names that a game is played with: the usual ones, or the user's own."""

from typing import Annotated, Any, Self

import msgspec
from msgspec import Meta, Struct

from beebpoker.core import schema
from pokerref.events import HUMAN, Game
from pokerref.session import Session
from pokerref.stakes import Stakes, stakes_of
from pokerref.table import NAMES

# What the BBC Micro's table has room to show. Six players' cash must come to four figures.
Cash = Annotated[int, Meta(ge=1, le=1666)]
Ante = Annotated[int, Meta(ge=0, le=99)]
Limit = Annotated[int, Meta(ge=1, le=999)]
Name = Annotated[
    str,
    Meta(
        pattern=r"\A[A-Z][a-z]{1,4}\Z",
        description="a capital and one to four small letters, to fit on the table",
    ),
]


class House(Struct, frozen=True):
    cash: Cash
    ante: Ante
    limit: Limit | None
    opponents: Annotated[tuple[Name, ...], Meta(min_length=5, max_length=5)]

    def __post_init__(self) -> None:
        if len(set(self.names)) < len(self.names):
            raise ValueError("opponents must all have names of their own")

    @classmethod
    def usual(cls, game: Game, match: int | None) -> Self:
        return cls(*stakes_of(game, match), NAMES[1:])

    @property
    def stakes(self) -> Stakes:
        return Stakes(self.cash, self.ante, self.limit)

    @property
    def names(self) -> tuple[str, ...]:
        return NAMES[HUMAN], *self.opponents


class _Holder(Struct):
    house: House  # so that a complaint names the field


def stored_house(session: Session) -> dict[str, Any] | None:
    """None for the usual one, which files leave unsaid."""
    house = House(*session.stakes, tuple(session.table.names[1:]))
    return None if house == House.usual(session.game, session.match) else msgspec.to_builtins(house)


def read_house(stored: object, game: Game, match: int | None) -> House:
    """Raises ValueError, with the cause."""
    if stored is None:
        return House.usual(game, match)
    house = schema.convert({"house": stored}, _Holder).house
    if (house.limit is None) != (game is Game.STUD):
        raise ValueError("house.limit must be a number in Draw, and null in Stud")
    return house
