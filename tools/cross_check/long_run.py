"""Compares each of the four programs at length, and says which statements were never run."""

from collections import Counter

import click

from bbc.cruncher.program_map import Origin
from beebpoker.compare.runner import compare
from beebpoker.compare.summary import Findings
from beebpoker.core.request import Request
from beebpoker.core.trials import Trial
from beebpoker.games.betting.cross_check.profiler import runnable
from beebpoker.games.betting.cross_check.run import Run
from beebpoker.games.betting.program.build import build_game
from beebpoker.games.betting.program.files import FORMS, BuiltGame, shipped_game, source_folder
from beebpoker.games.registry import GAMES
from tools.cross_check.game_logic import is_game_logic
from tools.cross_check.source_copy import source_copy

LEVELS = None, 1, 2, 3, 4, 5
Statement = tuple[str, int, int]  # its file, its line, and how many stand before it there

# Two statements guard against what only a changed game does: an empty pot, and a needless fold.
CHANGES = (
    ("settings.bas", "STUD_ANTE = 2", "STUD_ANTE = 0"),
    ("shared/opponents.bas", "CALLING THEN = bet%", "CALLING THEN = bet% + (to_call% = 0)"),
)
CHANGED_HANDS = 100
# A comparison must give a seed. tests/basic_src/test_robustness.py plays without one.
SEEDS_FROM_THE_CLOCK = "IF seed% < 1 THEN seed% = TIME + 1"


def statements_of(build: BuiltGame) -> dict[Statement, Origin]:
    """Named by their source, which the four programs share."""
    before: Counter[tuple[str, int]] = Counter()
    named = {}
    for origin in runnable(build):
        named[origin.file, origin.line, before[origin.file, origin.line]] = origin
        before[origin.file, origin.line] += 1
    return named


def text_of(file: str, line: int) -> str:
    return (source_folder() / file).read_text(encoding="utf-8").splitlines()[line - 1].strip()


def run_by_a_changed_game(hands: int) -> set[Statement]:
    """Stud with no ante, whose opponents ask to fold whenever they mean to check."""
    with source_copy() as source:
        for file, old, new in CHANGES:
            text = (source / file).read_text(encoding="utf-8")
            (source / file).write_text(text.replace(old, new), encoding="utf-8")
        build = build_game("stud", source)
        outcome = Run(Trial(hands, 1, traced=True), build, Request()).play()
    if outcome.difference:
        raise SystemExit(f"Stud with no ante differs: {outcome.difference}")
    return {name for name, origin in statements_of(build).items() if origin.offset in outcome.ran}


def compared(name: str, match: int | None, hands: int) -> set[int]:
    """Half the hands as a plain compare plays them, and a tenth at each level. Gives what ran."""
    game, request = GAMES[name], Request(match=match)
    check, met, ran = game.cross_check(request), Counter[str](), set[int]()
    for seed, level in enumerate(LEVELS, 1):
        trial = Trial(hands // (10 if level else 2), seed, level, match, traced=not level)
        outcome = compare(check, trial)
        if outcome.difference:
            raise SystemExit(Findings(game, request, check, outcome).summary())
        met, ran = met + outcome.met, ran | outcome.ran
    rare = ", ".join(f"{met[case]:,} {case.replace('_', ' ')}" for case in ("side_pots", "ties"))
    stem = shipped_game(name, match).stem
    click.echo(f"{stem}: no difference in {met['hands']:,} hands, {met['events']:,} events, {rare}")
    return ran


@click.command(help=__doc__)
@click.option("--hands", type=click.IntRange(10), default=5000, help="Of each program.")
def main(hands: int) -> None:
    origins: dict[Statement, Origin] = {}
    run = run_by_a_changed_game(CHANGED_HANDS)
    for name, match in FORMS:
        statements = statements_of(shipped_game(name, match))
        ran = compared(name, match, hands)
        origins |= statements
        run |= {statement for statement, origin in statements.items() if origin.offset in ran}
    logic = {
        statement
        for statement, origin in origins.items()
        if is_game_logic(origin) and text_of(origin.file, origin.line) != SEEDS_FROM_THE_CLOCK
    }
    click.echo(f"\nRun: {len(run)} of all {len(origins)} statements, and")
    click.echo(f"{len(run & logic)} of the {len(logic)} that deal, bet, rank, pay or decide.")
    for file, line in sorted({statement[:2] for statement in origins.keys() - run}):
        click.echo(f"Not all run, {file}:{line}: {text_of(file, line)}")
    if logic - run:
        raise SystemExit("Some of the game's logic was never run.")


if __name__ == "__main__":
    main()
