from pathlib import Path
from typing import Any

import click

from beebpoker.commands.options import (
    headless_options,
    machine_options,
    request_of,
    run,
    terminal_option,
)
from beebpoker.screens.menu.entries import Prompt


@click.command("bbc")
@click.argument("media", type=click.Path(path_type=Path), required=False)
@click.option("--write", is_flag=True, help="Let SAVE change MEDIA itself, not a copy.")
@terminal_option
@headless_options
@machine_options
def command(media: Path | None, write: bool, **flags: Any) -> None:
    """A BBC Micro at its > prompt.

    MEDIA is a .ssd, .dsd or .uef image, a zip, a folder with .inf files, or a BASIC program.
    Without it, the poker cassette is in.

    \b
    Examples:
      beebpoker bbc games.ssd
      echo 'PRINT 6*7' | beebpoker bbc --headless --keys -
    """
    request = request_of(**flags)
    if write and media is None:
        raise click.UsageError("--write needs MEDIA to write to")
    run(Prompt(media, write), request)
