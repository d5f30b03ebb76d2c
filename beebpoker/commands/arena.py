"""`beebpoker arena`."""

import json

import click

from beebpoker.commands.options import match_options

DEFAULT_LEVEL = 3
DEFAULT_HANDS = 20_000
MOST_GAMES = 1_000_000


@click.command()
@click.argument("game", type=click.Choice(["draw", "stud", "knock"], case_sensitive=False))
@click.option("--against", required=True, metavar="NAME", help="A strategy, or all.")
@click.option(
    "--games",
    type=click.IntRange(1, MOST_GAMES),
    metavar="N",
    help="Play N whole games from the real stacks, in place of single hands.",
)
@match_options(
    least_hands=2,  # one has no interval
    hands_help=f"For each strategy (default {DEFAULT_HANDS}).",
    level_help=f"The number of opponents in Draw or Stud (default {DEFAULT_LEVEL}).",
)
def command(
    game: str,
    against: str,
    games: int | None,
    hands: int | None,
    seed: int,
    level: int | None,
    as_json: bool,
) -> None:
    """Measure a scripted strategy against the computer players.

    It sits in the human's seat, and its winnings a hand are given with a 95% interval.
    With --games: the share of games it wins, their median length, and the share of hands
    that are contested.

    \b
    Draw and Stud: caller, maniac, random, bluffer, rock, shark, wary, bully, steady
    Knock:         random, greedy, patient, shark

    \b
    Example:
      beebpoker arena draw --against all --level 3
      beebpoker arena stud --against steady --level 1 --games 500
    """
    from beebpoker.arena import report, whole_games
    from beebpoker.arena.match import Match, strategy_names

    names, name = strategy_names(game), against.lower()
    if name not in [*names, "all"]:
        raise click.UsageError(f"{game} has no strategy {against!r}: try {', '.join(names)} or all")
    if level and game == "knock":
        raise click.UsageError("knock has no --level: there are always three opponents")
    if games and hands:
        raise click.UsageError("give --games or --hands, not both")
    chosen = names if name == "all" else [name]
    hands, level = hands or DEFAULT_HANDS, level or DEFAULT_LEVEL
    if games:
        series = [whole_games.Series(game, each, level, games, seed) for each in chosen]
        results = whole_games.play_with_progress(series)
        found = {each.strategy: whole_games.figures(each, results[each]) for each in series}
        table = whole_games.table(results)
    else:
        matches = [Match(game, each, level, hands, seed) for each in chosen]
        tallies = report.play_with_progress(matches)
        found = {match.strategy: report.figures(match, tally) for match, tally in tallies.items()}
        table = report.table(tallies)
    click.echo(json.dumps(found if name == "all" else found[name]) if as_json else table)
