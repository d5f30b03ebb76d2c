"""What a game supplies so that it can be played by a script: in the arena, or on both sides."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from pokerref.rnd import MAX_SEED

if TYPE_CHECKING:
    from beebpoker.core.buttons import Offer
    from beebpoker.core.coach import Decision
    from beebpoker.core.scene import Scene
    from beebpoker.core.show import Panel

COACH = "coach"  # as a strategy


class Trial(NamedTuple):
    hands: int
    seed: int
    level: int | None = None  # the number of opponents, where there is a choice
    match: int | None = None
    timed: int = 0  # in a comparison, one hand in so many is played at a player's pace, and timed
    traced: bool = False  # and it notes which statements are run

    def parts(self, hands: int) -> Iterator[Trial]:
        """Of so many hands each: the same on any number of cores, and unlike the next seed's."""
        seeds = Random(self.seed)
        for played in range(0, self.hands, hands):
            seed = seeds.randint(1, MAX_SEED)
            yield self._replace(hands=min(hands, self.hands - played), seed=seed)


class HandResult(NamedTuple):
    winnings: int  # the strategy's
    contested: bool
    stacks: Sequence[int]  # every seat's money afterwards, the strategy's first


class Arena(Protocol):
    """A scripted strategy in the human's seat, against the computer's players."""

    @property
    def strategies(self) -> Collection[str]: ...

    @property
    def money(self) -> str:
        """As it starts a sentence: "Pounds"."""

    def single_hands(self, strategy: str, trial: Trial) -> Iterator[HandResult]:
        """`trial.hands` of them, each from fresh stacks."""

    def whole_game(self, strategy: str, trial: Trial) -> Iterator[HandResult]:
        """From the real stacks, until the game or the match is over."""


ACTIVITIES = "thinking", "drawing", "pausing"


@dataclass(frozen=True)
class Difference:
    what: str
    engine: str
    emulated: str


@dataclass
class Outcome:
    """Of a comparison. `met` counts at least its hands, events and cycles.

    For its `timed_hands` it counts `python_microseconds`, and the cycles of each of `ACTIVITIES`.
    """

    trial: Trial
    met: Counter[str] = field(default_factory=Counter)
    difference: Difference | None = None
    hand: list[Any] = field(default_factory=list)  # the engine's events in the one that differed
    cycles_at: Counter[int] = field(default_factory=Counter)  # by statement; timed, less pauses
    ran: set[int] = field(default_factory=set)  # the statements, if it was traced


class SourceLine(NamedTuple):
    text: str
    cycles: int
    statements: int  # that could be run
    never_run: int


class Pair(Protocol):
    """A game on both sides at once, played move for move from the same keys."""

    difference: Difference | None
    running: bool  # the 6502 has yet to reach its next prompt
    moves_printed: int  # by the 6502, since the last key
    testing: bool  # the script does as it does in `compare`, wrong keys and all

    @property
    def machine(self) -> Scene: ...

    @property
    def table(self) -> Scene: ...

    @property
    def ready(self) -> bool:
        """Both wait for a key, and they agree."""

    @property
    def level(self) -> bool:
        """The native table has shown all that the 6502 has done."""

    @property
    def between_hands(self) -> bool: ...

    def outcome(self) -> Outcome:
        """So far. Every hand is timed, from each key to the next prompt."""

    def offer(self) -> Offer: ...

    def decision(self) -> Decision | None: ...

    def give_script_key(self) -> None: ...

    def keys_for_click(self, x: int, y: int) -> str:
        """On the native table. A click that stands for none hurries both."""

    def give(self, key: str) -> None: ...

    def hurry(self) -> None:
        """Bring both to their next prompt at once."""

    def advance_6502(self, seconds: float) -> None: ...

    def look_inside(self, scene: Scene) -> Panel: ...


class CrossCheck(Protocol):
    """Holds the program on the 6502 against the engine."""

    @property
    def key_help(self) -> Sequence[tuple[str, str]]: ...

    def run(self, trial: Trial) -> Outcome: ...

    def pair(self, trial: Trial) -> Pair: ...

    def history(self, hand: list[Any]) -> list[str]: ...

    def figures(self, met: Counter[str]) -> Mapping[str, object]:
        """What the hands met, for `--json`."""

    def counts(self, met: Counter[str]) -> Mapping[str, Mapping[str, int]]:
        """The same for a reader: by heading, and then by label."""

    def subject(self, trial: Trial) -> Mapping[str, str]:
        """What is compared with what, by label."""

    def source(self, outcome: Outcome) -> Mapping[str, Sequence[SourceLine]]:
        """By file."""
