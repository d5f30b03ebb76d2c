"""What Draw and Stud can ask the human. Each prompt's `keys` are those it would accept now."""

from dataclasses import dataclass
from typing import TypeAlias

from pokerref.betting import Options, Refusal
from pokerref.events import Move

RETURN, ESCAPE, DELETE = "\r", "\x1b", "\x7f"
DIGITS = "0123456789"
MAX_DIGITS = 3
NAMED_KEYS = {"return": RETURN, "escape": ESCAPE, "delete": DELETE, "backspace": DELETE}


@dataclass(frozen=True)
class AskLevel:
    keys = "12345"


@dataclass(frozen=True)
class AskMove:
    options: Options
    refusal: Refusal | None = None

    @property
    def keys(self) -> str:
        return "".join(str(move.value) for move in Move if not self.options.refusal(move))


@dataclass(frozen=True)
class AskAmount:
    options: Options
    typed: str = ""
    refusal: Refusal | None = None

    @property
    def keys(self) -> str:
        return DIGITS * (len(self.typed) < MAX_DIGITS) + (DELETE + RETURN) * bool(self.typed)


@dataclass(frozen=True)
class AskHowMany:
    keys = "012345"


@dataclass(frozen=True)
class AskWhich:
    count: int
    chosen: tuple[int, ...] = ()  # places from 0, as typed
    refusal: Refusal | None = None

    @property
    def keys(self) -> str:
        return (
            "".join(key for place, key in enumerate("12345") if place not in self.chosen) + DELETE
        )


@dataclass(frozen=True)
class AskNextHand:
    keys = RETURN


@dataclass(frozen=True)
class AskAnotherGame:
    won: bool
    keys = "YN"


@dataclass(frozen=True)
class AskLeave:
    resume: "Prompt"
    keys = "YN"


@dataclass(frozen=True)
class Gone:
    """The human has left."""

    keys = ""


Prompt: TypeAlias = (
    AskLevel
    | AskMove
    | AskAmount
    | AskHowMany
    | AskWhich
    | AskNextHand
    | AskAnotherGame
    | AskLeave
    | Gone
)

OwnTurn: TypeAlias = AskMove | AskAmount | AskHowMany | AskWhich
