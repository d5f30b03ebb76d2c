"""`beebpoker arena`."""

import json

import click

from beebpoker.commands.options import match_options

DEFAULT_LEVEL = 3
DEFAULT_HANDS = 20_000


@click.command()
@click.argument("game", type=click.Choice(["draw", "stud", "knock"], case_sensitive=False))
@click.option("--against", required=True, metavar="NAME", help="A strategy, or all.")
@match_options(
    least_hands=2,  # one has no interval
    hands_help=f"For each strategy (default {DEFAULT_HANDS}).",
    level_help=f"The number of opponents in Draw or Stud (default {DEFAULT_LEVEL}).",
)
def command(
    game: str, against: str, hands: int | None, seed: int, level: int | None, as_json: bool
) -> None:
    """Measure a scripted strategy against the computer players.

    It sits in the human's seat, and its winnings a hand are given with a 95% interval.

    \b
    Draw and Stud: caller, maniac, random, bluffer, rock, shark
    Knock:         random, greedy, patient, shark

    \b
    Example:
      beebpoker arena draw --against all --level 3
    """
    from beebpoker.arena import report
    from beebpoker.arena.match import Match, strategy_names

    names, name = strategy_names(game), against.lower()
    if name not in [*names, "all"]:
        raise click.UsageError(f"{game} has no strategy {against!r}: try {', '.join(names)} or all")
    if level and game == "knock":
        raise click.UsageError("knock has no --level: there are always three opponents")
    chosen = names if name == "all" else [name]
    hands, level = hands or DEFAULT_HANDS, level or DEFAULT_LEVEL
    matches = [Match(game, each, level, hands, seed) for each in chosen]
    tallies = report.play_with_progress(matches)
    if as_json:
        found = {match.strategy: report.figures(match, tally) for match, tally in tallies.items()}
        click.echo(json.dumps(found if name == "all" else found[name]))
    else:
        click.echo(report.table(tallies))
