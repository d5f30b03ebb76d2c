"""The description of a game: all that the menu, the hosts and the commands know of it.

`--help` and the menu read every description, so one imports its parts only when they are asked
for. docs/architecture.md shows how to add a game.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from beebpoker.core.request import Request, Side

if TYPE_CHECKING:
    import click

    from beebpoker.core.coach import Verdict
    from beebpoker.core.journal import Journal
    from beebpoker.core.play import Play
    from beebpoker.core.record import Header, Referee, ReplayDriver
    from beebpoker.core.results import Results
    from beebpoker.core.trials import Arena, CrossCheck
    from pyknock.ega import Canvas

EMBLEM_SIZE = 194, 84


class Wording(NamedTuple):
    """How something saved is offered."""

    subject: str = "game"
    yes: str = "Resume"
    no: str = "New game"
    yes_hint: str = "R carries on"
    no_hint: str = "N gives the saved game up"


class Preview(NamedTuple):
    """A saved game, for a player who is asked whether to resume it."""

    summary: str
    heading: str = ""
    money: Mapping[str, str] = {}  # by name, the player's first
    cards: Sequence[int] = ()
    wording: Wording = Wording()


class Saved(NamedTuple):
    state: Any  # as the game's own `start` takes it
    preview: Preview | None = None  # None if the game asks for itself


class Entry(ABC):
    """Anything that a menu can offer and a host can run."""

    name: str
    title: str
    line: str  # under its title in the menu
    origin = ""  # the machine and the year, which only games have
    how_to_play: Sequence[str] = ()  # step by step
    sides: Sequence[Side] = (Side.NATIVE,)  # the usual one first

    def side(self, request: Request) -> Side:
        return request.side or self.sides[0]

    def has_sample_hand(self, request: Request) -> bool:
        """Whether it has something to show when there is neither a display nor a terminal."""
        return False

    def rules(self, request: Request) -> Sequence[str]:
        """A few short paragraphs, for the help beside the table."""
        return self.how_to_play

    def save_name(self, request: Request) -> str | None:
        """Its file in the user's folder, less `.json`. None if it saves nothing."""
        return None

    def read_saved(self, data: bytes, request: Request) -> Saved:
        """What it gave to `Journal.save`. Raises ValueError for damage, or NewerVersionError."""
        raise NotImplementedError

    def merge_saved(self, before: bytes | None, now: bytes, held: bytes) -> bytes | None:
        """What to store, when its state has gone from `before` to `now` and the file has `held`.

        Only for a game whose file must be shared by all the copies of the program that are running.
        """
        return None

    def find_saved(self, request: Request) -> Saved | None:
        """Anything to offer that is not in a file of `save_name`."""
        return None

    @abstractmethod
    def emblem(self) -> Canvas:
        """Its picture in the menu. A game's is of `EMBLEM_SIZE`."""

    @abstractmethod
    def start(self, request: Request, journal: Journal, saved: Any = None) -> Play:
        """`saved` is the `state` of a game that is to be resumed."""


class GameDescription(Entry):
    command_help: str
    flags: Sequence[click.Option] = ()  # its own; their values come in `Request.own_flags`
    has_levels = False  # a choice of one to five opponents
    credit = ""  # a sentence that names the original's author
    keeps_own_results = False  # in its saved state, as well as with those of all the games

    def prepared(self, request: Request) -> Request:
        """Before any window opens: refuses a `program` that is unfit, and adds what it implies."""
        return request

    @abstractmethod
    def referee(self, header: Header) -> Referee:
        """For one record."""

    @abstractmethod
    def replay(self, header: Header, side: Side) -> ReplayDriver: ...

    @abstractmethod
    def arena(self) -> Arena: ...

    def own_results(self, data: bytes) -> Results:
        """If it `keeps_own_results`. Those of all the games start from them."""
        raise NotImplementedError

    def preview_saved(self, data: bytes, request: Request) -> Preview | None:
        """For the list of saved games. None if the file holds no game. Raises as `read_saved`."""
        return self.read_saved(data, request).preview

    def review(self, header: Header, hand: Sequence[Any]) -> Iterable[Verdict]:
        """The coach's, on each of the player's moves among a hand's events."""
        return ()

    def cross_check(self, request: Request) -> CrossCheck:
        """Only for a game that has both sides. The request chooses the program and the machine."""
        raise NotImplementedError
