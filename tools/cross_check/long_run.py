"""Compares each of the four programs at length, and says which statements were never run."""

from collections import Counter

import click

from bbc.cruncher.program_map import Origin
from beebpoker.compare.runner import compare
from beebpoker.compare.summary import Findings
from beebpoker.core.request import Request
from beebpoker.core.trials import Trial
from beebpoker.games.betting.cross_check.profiler import runnable
from beebpoker.games.betting.program.files import FORMS, BuiltGame, shipped_game, source_folder
from beebpoker.games.registry import GAMES
from tools.cross_check.game_logic import is_game_logic

LEVELS = None, 1, 2, 3, 4, 5
Statement = tuple[str, int, int]  # its file, its line, and how many stand before it there


def statements_of(build: BuiltGame) -> dict[Statement, Origin]:
    """Named by their source, which the four programs share."""
    before: Counter[tuple[str, int]] = Counter()
    named = {}
    for origin in runnable(build):
        named[origin.file, origin.line, before[origin.file, origin.line]] = origin
        before[origin.file, origin.line] += 1
    return named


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
    run: set[Statement] = set()
    for name, match in FORMS:
        statements = statements_of(shipped_game(name, match))
        ran = compared(name, match, hands)
        origins |= statements
        run |= {statement for statement, origin in statements.items() if origin.offset in ran}
    logic = {statement for statement, origin in origins.items() if is_game_logic(origin)}
    click.echo(f"\nRun: {len(run)} of all {len(origins)} statements, and")
    click.echo(f"{len(run & logic)} of the {len(logic)} that deal, bet, rank, pay or decide.")
    for file, line in sorted({statement[:2] for statement in origins.keys() - run}):
        text = (source_folder() / file).read_text(encoding="utf-8").splitlines()[line - 1]
        click.echo(f"Not all run, {file}:{line}: {text.strip()}")
    if logic - run:
        raise SystemExit("Some of the game's logic was never run.")


if __name__ == "__main__":
    main()
