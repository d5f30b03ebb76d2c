import json
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from beebpoker.commands.options import (
    GameChoice,
    basic_rom_option,
    cpu_option,
    from_option,
    output_option,
    refuse_given,
    request_of,
    trial_options,
)
from beebpoker.core.game import GameDescription
from beebpoker.core.journal import Journal
from beebpoker.core.request import Request, Side
from beebpoker.core.statuses import DIFFERED
from beebpoker.core.trials import Outcome, Trial
from beebpoker.games.registry import GAMES, two_sided

if TYPE_CHECKING:
    from beebpoker.compare.summary import Findings

DEFAULT_HANDS = 100
HANDS_TO_EACH_TIMED = 7  # a prime, so that they fall at all points of a game


@click.command("compare")
@click.argument("game", type=GameChoice(two_sided))
@trial_options(
    least_hands=1,
    hands_help=f"How many to play (default {DEFAULT_HANDS}).",
    level_help="The number of opponents (default: each in turn).",
)
@from_option
@cpu_option
@basic_rom_option
@output_option("--report", "Write one HTML page with the verdict, timings and source.")
@click.option("--watch", is_flag=True, help="Play the two side by side in a window.")
@click.pass_context
def command(
    context: click.Context,
    /,
    game: str,
    hands: int | None,
    seed: int,
    report: Path | None,
    watch: bool,
    as_json: bool,
    **flags: Any,
) -> None:
    """Check the BASIC game on the 6502 against the Python engine.

    A scripted player makes the same choices on both. Every card, bet and payout is compared, in
    memory and on the screen. The exit status is 1 if they differ.

    With --watch you play, or press S for the script; with --hands too, the script starts at once.

    \b
    Examples:
      beebpoker compare draw --hands 500 --level 5
      beebpoker compare stud --report stud.html
    """
    from beebpoker.compare.runner import compare
    from beebpoker.compare.summary import Findings

    described = GAMES[game]
    request = described.prepared(request_of(None, seed=seed, **flags))
    check = described.cross_check(request)
    if watch:
        if as_json:
            raise click.UsageError("--json cannot be used with --watch")
        refuse_given(["report"], "cannot be used with --watch")
        findings = Findings(described, request, check, _watch(described, request, hands or 0))
        click.echo(findings.account())
    else:
        trial = Trial(hands or DEFAULT_HANDS, seed, request.level, request.match)
        trial = trial._replace(timed=1 if report else HANDS_TO_EACH_TIMED, traced=bool(report))
        check.subject(trial)  # a bad ROM or program is refused before any worker starts
        findings = Findings(described, request, check, compare(check, trial))
        click.echo(json.dumps(findings.figures()) if as_json else findings.summary())
        if report:
            _write_report(report, findings)
    context.exit(DIFFERED if findings.outcome.difference else 0)


def _write_report(path: Path, findings: "Findings") -> None:
    from beebpoker.compare.report import page_of
    from beebpoker.core.storage import write_output
    from beebpoker.hosts.window.screenshot import png_of

    write_output(path, page_of(findings, png_of).encode(), partial(click.echo, err=True))


def _watch(game: GameDescription, request: Request, script_hands: int) -> Outcome:
    from beebpoker.hosts.window import host, shows
    from beebpoker.hosts.window.display import has_display
    from beebpoker.screens.side_by_side.play import SideBySidePlay

    if not has_display():
        raise click.UsageError("there is no display to open a window on; leave out --watch")
    play = cache(lambda: SideBySidePlay(game, request, Journal(), script_hands))
    host.show_one(lambda: shows.alone(play()), Side.EMULATED)
    return play().scene.pair.outcome()
