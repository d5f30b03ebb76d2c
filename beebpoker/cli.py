"""The `beebpoker` command: finds the subcommands, and turns bad input into one line."""

import sys
from typing import NoReturn

import click

from beebpoker import __version__
from beebpoker.commands import arena, bbc, build, compare, kiosk, listing, media, replay, source
from beebpoker.commands.game import game_command
from beebpoker.commands.options import run
from beebpoker.core.request import Request
from beebpoker.core.statuses import BAD_INPUT, FAILED, INTERRUPTED
from beebpoker.games.registry import GAMES

_COMMANDS = {
    str(module.command.name): module.command
    for module in (arena, bbc, build, compare, kiosk, listing, media, replay, source)
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted([*_COMMANDS, *GAMES])

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name in GAMES:
            return game_command(GAMES[cmd_name])
        return _COMMANDS.get(cmd_name)

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        name, names = args[0].lower(), self.list_commands(ctx)
        if name not in names and not ctx.resilient_parsing:
            raise click.UsageError(
                f"there is no command {args[0]!r}: try {', '.join(names)} or --help"
            )
        return super().resolve_command(ctx, [name, *args[1:]])


@click.group(
    cls=_Commands,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(__version__, message="beebpoker %(version)s")
@click.pass_context
def cli(context: click.Context) -> None:
    """Draw and Stud Poker on a BBC Micro, and Knock Poker in EGA.

    With no command, it opens the menu.

    \b
    Example:
      beebpoker draw
    """
    if context.invoked_subcommand is None:
        run(None, Request())


def main() -> NoReturn:
    try:
        status = cli(prog_name="beebpoker", standalone_mode=False)
        sys.stdout.flush()
    except click.ClickException as error:
        _refuse(error.format_message())
    except ChildProcessError as error:
        _refuse(str(error), FAILED)
    except OSError as error:
        _refuse(f"{error.filename}: {error.strerror}" if error.filename else str(error))
    except click.Abort:
        status = INTERRUPTED
    sys.exit(status)


def _refuse(cause: str, status: int = BAD_INPUT) -> NoReturn:
    click.echo("beebpoker: " + " ".join(line.strip() for line in cause.splitlines()), err=True)
    sys.exit(status)
