"""`beebpoker arena`."""

import json

import click

from beebpoker.commands.options import GameChoice, number_option, trial_options
from beebpoker.core.trials import COACH, Trial
from beebpoker.games.registry import GAMES

DEFAULT_LEVEL = 3
DEFAULT_HANDS = 20_000
MOST_GAMES = 1_000_000


class _WithStrategies(click.Command):
    def format_epilog(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Strategies"):
            formatter.write_dl([(g.name, ", ".join(g.arena().strategies)) for g in GAMES.values()])


@click.command("arena", cls=_WithStrategies)
@click.argument("game", type=GameChoice(lambda: GAMES))
@click.option(
    "--against",
    required=True,
    metavar="NAME",
    help="A strategy, or all but the coach, who is slow.",
)
@number_option(
    "--games", "N", 1, MOST_GAMES, help="Whole games from the real stacks, not single hands."
)
@trial_options(
    least_hands=2,  # one has no interval
    hands_help=f"For each strategy (default {DEFAULT_HANDS}).",
    level_help=f"The number of opponents, where there is a choice (default {DEFAULT_LEVEL}).",
)
def command(
    game: str,
    against: str,
    games: int | None,
    hands: int | None,
    seed: int,
    level: int | None,
    match: int | None,
    as_json: bool,
) -> None:
    """Measure a scripted strategy against the computer players.

    It sits in the human's seat, and its winnings a hand are given with a 95% interval.
    With --games: the share of games it wins, their median length, and the share of hands
    that are contested.

    \b
    Example:
      beebpoker arena draw --against all --level 3
      beebpoker arena stud --against steady --level 1 --games 500
    """
    from beebpoker.arena import single_hands, whole_games
    from beebpoker.arena.contest import Contest

    described, name = GAMES[game], against.lower()
    names = list(described.arena().strategies)
    if name not in [*names, "all"]:
        raise click.UsageError(f"{game} has no strategy {against!r}: try {', '.join(names)} or all")
    if level and not described.has_levels:
        raise click.UsageError(f"{game} has no --level: its opponents are always the same")
    if games and hands:
        raise click.UsageError("give --games or --hands, not both")
    level = (level or DEFAULT_LEVEL) if described.has_levels else None
    trial = Trial(games or hands or DEFAULT_HANDS, seed, level, match)
    scripted = [each for each in names if each != COACH]
    contest = Contest(described, scripted if name == "all" else [name], trial)
    figures, table = (whole_games if games else single_hands).measure(contest)
    click.echo(json.dumps(figures if name == "all" else figures[name]) if as_json else table)
