import json

import click

from beebpoker.options import seed_option

DEFAULT_HANDS = 100
MOST_HANDS = 10_000_000
DIFFERED = 1


@click.command("compare")
@click.argument("game", type=click.Choice(["draw", "stud"], case_sensitive=False))
@click.option(
    "--hands",
    type=click.IntRange(1, MOST_HANDS),
    default=DEFAULT_HANDS,
    metavar="N",
    help=f"How many to play (default {DEFAULT_HANDS}).",
)
@seed_option
@click.option(
    "--level",
    type=click.IntRange(1, 5),
    metavar="L",
    help="The number of opponents (default: any, game by game).",
)
@click.option("--json", "as_json", is_flag=True, help="Print the summary as JSON.")
@click.pass_context
def command(
    context: click.Context,
    game: str,
    hands: int,
    seed: int | None,
    level: int | None,
    as_json: bool,
) -> None:
    """Check the BASIC game on the 6502 against the Python engine.

    A scripted player makes the same choices on both. Every card, bet and payout is compared, in
    memory and on the screen. The exit status is 1 if they differ. The default seed is 1.

    \b
    Example:
      beebpoker compare draw --hands 500 --level 5
    """
    from beebpoker.compare import report
    from beebpoker.compare.sitting import Sitting
    from pokerref.events import Game

    outcome = report.compare(Sitting(Game(game), hands, seed or 1, level))
    click.echo(json.dumps(report.figures(outcome)) if as_json else report.summary(outcome))
    context.exit(DIFFERED if outcome.difference else 0)
