"""Hands from fresh stacks: what a strategy wins in each, on average."""

import math
from dataclasses import astuple, dataclass

from beebpoker.arena.contest import Contest, Report
from beebpoker.core.game import GameDescription
from beebpoker.core.trials import Trial

PART = 1000  # hands for a worker at a time
Z_95 = 1.96


@dataclass(frozen=True)
class Tally:
    """The strategy's winnings."""

    hands: int = 0
    total: int = 0
    squares: int = 0
    contested: int = 0

    @classmethod
    def of(cls, results: list[int], contested: int = 0) -> "Tally":
        return cls(len(results), sum(results), sum(won * won for won in results), contested)

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(*(a + b for a, b in zip(astuple(self), astuple(other), strict=True)))

    @property
    def mean(self) -> float:
        return self.total / self.hands

    @property
    def margin(self) -> float:
        """Half the width of the mean's 95% interval."""
        variance = (self.squares - self.total**2 / self.hands) / (self.hands - 1)
        return Z_95 * math.sqrt(max(variance, 0) / self.hands)


def play_part(game: GameDescription, strategy: str, trial: Trial) -> Tally:
    hands = list(game.arena().single_hands(strategy, trial))
    return Tally.of([hand.winnings for hand in hands], sum(hand.contested for hand in hands))


def measure(contest: Contest) -> Report:
    lines = [
        contest.heading("hands"),
        f"{contest.game.arena().money} won a hand by the strategy in the human's seat",
        "",
        f"{'Strategy':<9}{'Mean':>9}{'95% interval':>22}{'Contested':>12}",
    ]
    figures = {}
    for strategy, tallies in contest.play(play_part, list(contest.trial.parts(PART))).items():
        tally = sum(tallies, Tally())
        low, high = tally.mean - tally.margin, tally.mean + tally.margin
        share, interval = tally.contested / tally.hands, f"{low:+.3f} to {high:+.3f}"
        lines.append(f"{strategy:<9}{tally.mean:>+9.3f}{interval:>22}{share:>12.0%}")
        found = {"mean": tally.mean, "low": low, "high": high, "contested": share}
        rounded = {name: round(figure, 4) for name, figure in found.items()}
        figures[strategy] = contest.terms(strategy) | {"hands": tally.hands, **rounded}
    return Report(figures, "\n".join(lines))
