import json
from functools import cache

import click

from beebpoker.commands.options import GameChoice, trial_options
from beebpoker.core.game import GameDescription
from beebpoker.core.journal import Journal
from beebpoker.core.request import Request, Side
from beebpoker.core.trials import Outcome, Trial
from beebpoker.games.registry import GAMES, two_sided

DEFAULT_HANDS = 100
DIFFERED = 1


@click.command("compare")
@click.argument("game", type=GameChoice(two_sided))
@trial_options(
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
    match: int | None,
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

    described = GAMES[game]
    if watch and as_json:
        raise click.UsageError("--json cannot be used with --watch")
    if watch:
        outcome = _watch(described, Request(seed=seed, level=level, match=match), hands or 0)
        click.echo(report.account(described, outcome))
    else:
        outcome = report.compare(described, Trial(hands or DEFAULT_HANDS, seed, level, match))
        figures = json.dumps(report.figures(described, outcome))
        click.echo(figures if as_json else report.summary(described, outcome))
    context.exit(DIFFERED if outcome.difference else 0)


def _watch(game: GameDescription, request: Request, script_hands: int) -> Outcome:
    from beebpoker.hosts.window import host
    from beebpoker.hosts.window.display import has_display
    from beebpoker.screens.side_by_side.play import SideBySidePlay

    if not has_display():
        raise click.UsageError("there is no display to open a window on; leave out --watch")
    play = cache(lambda: SideBySidePlay(game, request, Journal(), script_hands))
    host.show_one(lambda: host.alone(play()), Side.EMULATED)
    return play().scene.pair.outcome()
