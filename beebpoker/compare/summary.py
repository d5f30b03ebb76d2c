"""What a comparison found, as text and as JSON."""

import shlex
import textwrap
from collections import Counter
from dataclasses import asdict, dataclass
from typing import NamedTuple

from bbc.cpu import HZ
from beebpoker.core.game import GameDescription
from beebpoker.core.request import Request
from beebpoker.core.trials import ACTIVITIES, CrossCheck, Outcome


class Speeds(NamedTuple):
    """In seconds a hand: the 6502's at 2 MHz, and Python's on this computer."""

    hands: int
    thinking: float
    drawing: float
    pausing: float
    python: float


def speeds(met: Counter[str]) -> Speeds | None:
    if not (hands := met["timed_hands"]):
        return None
    thinking, drawing, pausing = (met[activity] / HZ / hands for activity in ACTIVITIES)
    return Speeds(hands, thinking, drawing, pausing, met["python_microseconds"] / 1e6 / hands)


@dataclass(frozen=True)
class Findings:
    game: GameDescription
    request: Request
    check: CrossCheck
    outcome: Outcome

    @property
    def command(self) -> str:
        """One that plays the same hands again."""
        trial, request = self.outcome.trial, self.request
        flags = {
            "seed": trial.seed,
            "hands": trial.hands,
            "level": trial.level,
            "match": trial.match,
            "from": request.program,
            "cpu": request.cpu != "auto" and request.cpu,
            "basic-rom": request.basic_rom,
        }
        given = (f"--{flag} {shlex.quote(str(value))}" for flag, value in flags.items() if value)
        return f"beebpoker compare {self.game.name} {' '.join(given)}"

    @property
    def verdict(self) -> str:
        met = self.outcome.met
        if self.outcome.difference:
            return f"a difference in hand {met['hands'] + 1:,}."
        return f"no difference in {met['hands']:,} hands and {met['events']:,} events."

    def figures(self) -> dict[str, object]:
        outcome, timed = self.outcome, speeds(self.outcome.met)
        details = {"hand": self.check.history(outcome.hand), "command": self.command}
        return {
            "game": self.game.name,
            **{name: outcome.met[name] for name in ("hands", "events", "cycles")},
            **self.check.figures(outcome.met),
            "seconds_a_hand": timed
            and {name: round(getattr(timed, name), 6) for name in (*ACTIVITIES, "python")},
            "difference": outcome.difference and asdict(outcome.difference) | details,
        }

    def account(self) -> str:
        """In a line if all agreed; otherwise the hand, and what differed."""
        heading = f"{self.game.title}: {self.verdict}"
        if not (difference := self.outcome.difference):
            return heading
        hand = textwrap.indent("\n".join(self.check.history(self.outcome.hand)), "  ")
        return (
            f"{heading}\n\n"
            f"The hand, as the engine played it:\n{hand}\n\n"
            f"First difference: {difference.what}\n"
            f"  engine: {difference.engine}\n"
            f"  6502:   {difference.emulated}"
        )

    def summary(self) -> str:
        if self.outcome.difference:
            return f"{self.account()}\n\nTo see it again: {self.command}"
        lines = [self.account()]
        for heading, counts in self.check.counts(self.outcome.met).items():
            lines += ["", heading, *(f"  {label:<16}{n:>8,}" for label, n in counts.items())]
        if timed := speeds(self.outcome.met):
            lines += [
                "",
                f"A hand, on average over {timed.hands} at a player's pace:",
                "            6502 at 2 MHz    Python",
                f"  Thinking  {timed.thinking:>11.1f} s  {timed.python * 1000:>5.2f} ms",
                f"  Drawing   {timed.drawing:>11.1f} s",
                f"  Pausing   {timed.pausing:>11.1f} s",
            ]
        return "\n".join(lines)
