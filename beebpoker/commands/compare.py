import json

import click

from beebpoker.commands.options import match_options

DEFAULT_HANDS = 100
DIFFERED = 1


@click.command("compare")
@click.argument("game", type=click.Choice(["draw", "stud"], case_sensitive=False))
@match_options(
    least_hands=1,
    hands_help=f"How many to play (default {DEFAULT_HANDS}).",
    level_help="The number of opponents (default: any, game by game).",
)
@click.option("--watch", is_flag=True, help="Play the two side by side in a window.")
@click.pass_context
def command(
    context: click.Context,
    game: str,
    hands: int | None,
    seed: int,
    level: int | None,
    watch: bool,
    as_json: bool,
) -> None:
    """Check the BASIC game on the 6502 against the Python engine.

    A scripted player makes the same choices on both. Every card, bet and payout is compared, in
    memory and on the screen. The exit status is 1 if they differ.

    With --watch you play, or press S for the script; with --hands too, the script starts at once.

    \b
    Example:
      beebpoker compare draw --hands 500 --level 5
    """
    from beebpoker.compare import report
    from beebpoker.games.betting.cross_check.run import Sitting
    from pokerref.events import Game

    if watch:
        from beebpoker.screens.side_by_side.launch import watch_in_a_window

        if as_json:
            raise click.UsageError("--json cannot be used with --watch")
        context.exit(DIFFERED if watch_in_a_window(Game(game), seed, level, hands) else 0)
    outcome = report.compare(Sitting(Game(game), hands or DEFAULT_HANDS, seed, level))
    click.echo(json.dumps(report.figures(outcome)) if as_json else report.summary(outcome))
    context.exit(DIFFERED if outcome.difference else 0)
