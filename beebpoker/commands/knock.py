import re
from pathlib import Path

import click

from beebpoker.commands.options import (
    headless_options,
    need_headless,
    record_option,
    seed_option,
    terminal_option,
)


def _delay(_: click.Context, __: click.Parameter, seconds: float | None) -> float | None:
    from pyknock.knock.state import LONGEST_DELAY

    if seconds is not None and not 0 <= seconds <= LONGEST_DELAY:
        raise click.BadParameter(f"{seconds:g} is not from 0 to {LONGEST_DELAY} seconds")
    return seconds


def _initials(_: click.Context, __: click.Parameter, typed: str | None) -> str | None:
    from pyknock.knock.state import INITIALS

    if typed is None:
        return None
    initials = re.sub(r"[.\s]", "", typed).upper()
    if not INITIALS.fullmatch(initials):
        raise click.BadParameter(f"{typed!r} is not up to three of the letters A to Z")
    return initials


@click.command("knock")
@seed_option
@click.option(
    "--delay",
    type=float,
    callback=_delay,
    metavar="S",
    help="Seconds for an opponent's turn (default 1 to 2).",
)
@click.option("--initials", callback=_initials, metavar="ABC", help="For the backs of the cards.")
@terminal_option
@record_option
@headless_options
@click.pass_context
def command(
    context: click.Context,
    seed: int | None,
    delay: float | None,
    initials: str | None,
    terminal: bool,
    record: Path | None,
    headless: bool,
    keys: str | None,
    seconds: float,
    screenshot: Path | None,
) -> None:
    """Knock Poker in EGA, against three opponents.

    The game is saved as you play. With --seed or --headless, nothing saved is read or changed.

    \b
    Example:
      beebpoker knock --initials JRS --delay 0.5
    """
    from beebpoker.core.refusal import script
    from beebpoker.games.knock.play import knock_show, run_headless
    from beebpoker.hosts.terminal import in_terminal

    need_headless("keys", "seconds", "screenshot")
    if headless:
        context.exit(run_headless(seed, delay, initials, script(keys), seconds, screenshot, record))
    if in_terminal(terminal):
        from beebpoker.hosts.terminal.console import Console
        from beebpoker.hosts.terminal.launch import play_knock

        with Console() as console:
            play_knock(console, seed, delay, initials, record)
        return

    from beebpoker.hosts.window.window import Window
    from beebpoker.screens.buttons.strip import with_strip

    with Window() as window:
        window.play(with_strip(knock_show(seed, delay, initials, record)))
