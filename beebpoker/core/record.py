"""What a game supplies so that it can be recorded, checked and played back."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from typing import Any, ClassVar, NamedTuple, Protocol

from beebpoker.core.request import Side
from beebpoker.core.scene import Frame, Scene, Sound
from beebpoker.core.show import Panel

Layouts = Mapping[str, tuple[Any, ...]]
"""By its stored name: each event's class, and its fields with the types of `records.events`.

A third item makes the event from those fields, where its class needs more.
"""

Step = list[Any]
"""The deal, or a player's decision with all the events that follow before the next."""


class Header(NamedTuple):
    game: str
    side: Side
    seed: int | None = None  # for the curious: a replay never needs it
    match: int | None = None
    hand: int = 1  # the number of the first, since a game may have been resumed
    house: Mapping[str, Any] | None = None  # the stakes and names, if they are the user's own


class Referee(ABC):
    """Follows one record: each hand must be legal, and must start where the last one ended."""

    events: ClassVar[Layouts]
    first: ClassVar[type]  # the event that starts a hand
    last: ClassVar[type]

    def __init__(self, header: Header) -> None:
        self.header = header
        self.number = header.hand  # of the next hand, in its own game

    @abstractmethod
    def check(self, hand: list[Any], *, finished: bool) -> None:
        """Raises `pokerref.referee.FoulError`. It moves `number` on."""

    def between_hands(self, event: Any) -> bool:
        """Says whether it belongs to the hand before. Raises ValueError if it has no place here."""
        raise ValueError("no hand is being played here")

    @abstractmethod
    def history(self, hand: list[Any]) -> Iterable[str]:
        """In sentences, hidden cards and all."""


class View(Protocol):
    """A table that acts out events. One that takes no time over them is never `busy`."""

    @property
    def aspect(self) -> float: ...

    @property
    def busy(self) -> bool: ...

    def show(self, step: Step, /) -> None: ...

    def finish(self) -> None:
        """Skip to the end of all that has been shown."""

    def advance(self, seconds: float) -> None: ...

    def frame(self) -> Frame: ...

    def sound(self) -> Sound: ...


class ReplayDriver(ABC):
    """Cuts a record's hands into steps for its `view`."""

    view: View
    dealt: ClassVar[type]  # the event before which a hand has nothing to show
    face_up = False  # every hidden card is shown, from the next `start`
    fault: str | None = None  # why it cannot go on
    look_inside: Callable[[Scene], Panel] | None = None

    @abstractmethod
    def is_decision(self, event: Any) -> bool:
        """Whether it starts a step."""

    @abstractmethod
    def caption(self, step: Step) -> str: ...

    def start(self, hand: int, number: int, step: int) -> int:
        """Get ready for the record's `hand`, from 0, which is `number` in its own game.

        It may go straight to a place that it has passed before, up to the start of `step`.
        Returns the step to show next.
        """
        return 0
