"""Plants one-token faults in the BASIC, one at a time, and counts how many compare catches."""

import tomllib
from collections import Counter
from collections.abc import Iterator
from functools import cache
from pathlib import Path

import click

from bbc.cruncher import CrunchError
from beebpoker.commands.compare import DEFAULT_HANDS
from beebpoker.core.request import Request
from beebpoker.core.trials import Trial
from beebpoker.core.workers import on_every_core
from beebpoker.games.betting.cross_check.run import Run
from beebpoker.games.betting.program.build import build_game
from beebpoker.games.betting.program.files import BuiltGame, shipped_game
from pokerref.match import DEFAULT_MATCH
from tools.cross_check.mutations import Mutation, chosen
from tools.cross_check.source_copy import source_copy

SEED = 1983
LEAST_CAUGHT = 0.95
PLAIN, FORCED, SURVIVED, UNBUILT = "a plain compare", "the forced cases", "survived", "not built"
# A full table meets ties and side pots soonest, and short matches their own endings.
TRIALS = (
    (PLAIN, "stud", Trial(DEFAULT_HANDS, 1)),
    (PLAIN, "draw", Trial(DEFAULT_HANDS, 1)),
    (FORCED, "draw", Trial(150, 2, 5, DEFAULT_MATCH)),
    (FORCED, "stud", Trial(100, 2, None, 3)),
)


def fate(mutation: Mutation) -> str:
    with source_copy() as source:
        mutation.apply(source)
        try:
            for stage, build, trial in _trials(source, mutation.file):
                if Run(trial, build, Request()).play().difference:
                    return stage
        except CrunchError:  # too big, or it upsets the sharing of scratch variables
            return UNBUILT
    return SURVIVED


def _trials(source: Path, file: str) -> Iterator[tuple[str, BuiltGame, Trial]]:
    for stage, name, trial in TRIALS:
        if file.startswith((name, "shared")):
            build = build_game(name, source, match=trial.match)
            if build.main != shipped_game(name, trial.match).main:
                yield stage, build, trial


@cache
def explanations() -> dict[str, tuple[bool, str]]:
    """For each known survivor, whether it can change a game, and why it survives."""
    text = Path(__file__).with_name("survivors.toml").read_text(encoding="utf-8")
    return {
        mutant: (kind == "missed", entry["why"])
        for kind, entries in tomllib.loads(text).items()
        for entry in entries
        for mutant in entry["mutants"]
    }


@click.command(help=__doc__)
@click.option("--count", type=click.IntRange(1), default=320, help="How many to make.")
@click.option("--only", multiple=True, metavar="TEXT", help="Try just those with this in them.")
def main(count: int, only: tuple[str, ...]) -> None:
    mutations = [m for m in chosen(count, SEED) if not only or any(t in str(m) for t in only)]
    fates: Counter[str] = Counter()
    for mutation, result in zip(mutations, on_every_core(fate, mutations), strict=True):
        if result == SURVIVED:
            matters, why = explanations().get(str(mutation), (True, ""))
            result = "harmless" if not matters else "missed" if why else "unexplained"
            click.echo(f"{result.capitalize()}, {mutation}\n  was: {mutation.right.strip()}")
        fates[result] += 1
    caught = fates[PLAIN] + fates[FORCED]
    could = caught + fates["missed"] + fates["unexplained"]
    click.echo(
        f"\n{len(mutations)} mutants: {fates[UNBUILT]} could not be built, and {fates['harmless']}"
        f" cannot change a game.\nOf the other {could}, {PLAIN} caught {fates[PLAIN]} and {FORCED}"
        f" {fates[FORCED]} more: {caught / max(could, 1):.1%}."
    )
    if fates["unexplained"] or caught < LEAST_CAUGHT * could:
        raise SystemExit("Close each gap, or explain it in tools/cross_check/survivors.toml.")


if __name__ == "__main__":
    main()
