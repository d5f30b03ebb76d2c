"""The command line that Draw and Stud share."""

from pathlib import Path
from typing import Any

import click

from beebpoker.commands.options import (
    machine_options,
    need_headless,
    record_option,
    seed_option,
    terminal_option,
)

HELP = """{summary}

Types the manual's three commands on a BBC Micro, then hands you the keyboard.
Closing the window saves the game; with --seed, nothing saved is read or changed.

\b
Example:
  beebpoker {name} --seed 1983
"""
MACHINE_FLAGS = ("dump_ram", "stats", "basic_rom", "font", "cpu", "real_tape")


def _refuse_machine_flags(context: click.Context) -> None:
    for name in MACHINE_FLAGS:
        if context.get_parameter_source(name) is click.core.ParameterSource.COMMANDLINE:
            raise click.UsageError(f"--{name.replace('_', '-')} is for the 6502, not --native")


def game_command(name: str, summary: str) -> click.Command:
    @click.command(name, help=HELP.format(name=name, summary=summary))
    @seed_option
    @click.option("--native", is_flag=True, help="Play the same game in EGA, without the 6502.")
    @terminal_option
    @record_option
    @machine_options
    @click.pass_context
    def command(
        context: click.Context,
        /,
        seed: int | None,
        native: bool,
        terminal: bool,
        record: Path | None,
        **flags: Any,
    ) -> None:
        from beebpoker.hosts.runner import Sitting, play
        from beebpoker.micro.setup import Setup
        from pokerref.events import Game

        need_headless()
        if native:
            _refuse_machine_flags(context)
        setup = Setup(**flags)
        sitting = Sitting(Game(name), seed=seed, native=native, record=record, setup=setup)
        context.exit(play(sitting, terminal=terminal))

    return command
