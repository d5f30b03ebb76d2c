from pathlib import Path
from typing import Any

import click

from beebpoker.commands.options import machine_options, need_headless, terminal_option


@click.command("bbc")
@click.argument("media", type=click.Path(path_type=Path), required=False)
@click.option("--write", is_flag=True, help="Let SAVE change MEDIA itself, not a copy.")
@terminal_option
@machine_options
@click.pass_context
def command(
    context: click.Context, /, media: Path | None, write: bool, terminal: bool, **flags: Any
) -> None:
    """A BBC Micro at its > prompt.

    MEDIA is a .ssd, .dsd or .uef image, a zip, a folder with .inf files, or a BASIC program.
    Without it, the poker cassette is in.

    \b
    Examples:
      beebpoker bbc games.ssd
      echo 'PRINT 6*7' | beebpoker bbc --headless --keys -
    """
    from bbc import Machine
    from beebpoker.core.refusal import script
    from beebpoker.core.show import Show
    from beebpoker.hosts.terminal import in_terminal
    from beebpoker.micro.headless import run_headless
    from beebpoker.micro.media_library import Shelf
    from beebpoker.micro.setup import Setup

    need_headless()
    if write and media is None:
        raise click.UsageError("--write needs MEDIA to write to")
    setup, shelf = Setup(**flags), Shelf()
    mounted = shelf.open(media, write)
    keys = mounted.keys + script(setup.keys)
    if setup.headless:
        context.exit(run_headless(setup.switch_on(mounted.tape, mounted.disc), keys, setup))

    def start() -> tuple[Show, Machine]:
        machine = setup.switch_on(mounted.tape, mounted.disc)
        machine.type(keys)
        return shelf.show(machine, machine, "BBC Micro", setup.speed), machine

    if in_terminal(terminal):
        from beebpoker.hosts.terminal.console import Console
        from beebpoker.hosts.terminal.launch import play_micro

        started = start()
        with Console() as console:
            play_micro(console, *started)
        return

    from beebpoker.hosts.window.window import Window

    with Window() as window:  # first, so that it can say if the core must be compiled
        window.play(start()[0])
