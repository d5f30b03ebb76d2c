"""A run of the arena, shared among the cores."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from beebpoker.core.game import GameDescription
from beebpoker.core.trials import Trial
from beebpoker.core.workers import on_every_core, progress_bar

Result = TypeVar("Result")


class Contest(NamedTuple):
    """Of whole games, `trial.hands` counts the games."""

    game: GameDescription
    strategies: Sequence[str]
    trial: Trial

    def play(
        self, work: Callable[[GameDescription, str, Trial], Result], parts: Sequence[Trial]
    ) -> dict[str, list[Result]]:
        """Each strategy's result in each part."""
        jobs = [(strategy, part) for strategy in self.strategies for part in parts]
        results: dict[str, list[Result]] = {strategy: [] for strategy in self.strategies}
        with progress_bar("Playing", len(jobs)) as advance:
            done = on_every_core(partial(_do, work, self.game), jobs)
            for result, (strategy, _) in zip(done, jobs, strict=True):
                results[strategy].append(result)
                advance(1)
        return results

    def heading(self, noun: str) -> str:
        count, seed, level, match, *_ = self.trial
        where = f", level {level}" * bool(level) + f", matches of {match}" * bool(match)
        return f"{self.game.title}{where}: {count:,} {noun}, seed {seed}"

    def terms(self, strategy: str) -> dict[str, object]:
        """For `--json`."""
        _, seed, level, match, *_ = self.trial
        given = {"level": level, "match": match}
        named = {"game": self.game.name, "against": strategy, "seed": seed}
        return named | {name: value for name, value in given.items() if value}


class Report(NamedTuple):
    figures: dict[str, dict[str, object]]  # by strategy
    table: str


def _do(
    work: Callable[[GameDescription, str, Trial], Result],
    game: GameDescription,
    job: tuple[str, Trial],
) -> Result:
    return work(game, *job)
