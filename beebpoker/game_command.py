"""The command line that Draw and Stud share."""

from typing import Any

import click

from beebpoker.options import machine_options, need_headless, seed_option

HELP = """{summary}

Types the manual's three commands on a BBC Micro, then hands you the keyboard.

\b
Example:
  beebpoker {name} --seed 1983
"""


def game_command(name: str, summary: str) -> click.Command:
    @click.command(name, help=HELP.format(name=name, summary=summary))
    @seed_option
    @machine_options
    @click.pass_context
    def command(context: click.Context, /, seed: int | None, **flags: Any) -> None:
        from beebpoker.emulated.launch import launch
        from beebpoker.emulated.setup import Setup
        from pokerref.events import Game

        need_headless()
        context.exit(launch(Game(name), seed, Setup(**flags)))

    return command
