"""The host with no window: it types a script into a game as fast as the game will take it."""

from dataclasses import replace
from pathlib import Path

import click

from bbc.media.safe_files import unused_name
from beebpoker.core.game import Entry
from beebpoker.core.play import Play
from beebpoker.core.request import Request
from beebpoker.core.statuses import OUT_OF_TIME
from beebpoker.core.storage import write_output
from beebpoker.records.file_journal import FileJournal


def run(entry: Entry, request: Request) -> int:
    play = FileJournal(entry, request).start()
    in_time = play.run_script(request.keys or "")
    if request.screenshot:
        _photograph(play, request.screenshot)
    play.close()
    return 0 if in_time else OUT_OF_TIME


def run_sample_hand(entry: Entry, request: Request) -> int:
    """For a user who has neither a display nor a terminal."""
    play = FileJournal(entry, replace(request, headless=True)).start()
    click.echo("There is no display to open a window on, so the 6502 plays a sample hand.")
    play.play_sample_hand()
    path = unused_name(Path.cwd() / f"{entry.title.lower().replace(' ', '-')}.png")
    _photograph(play, path)
    click.echo(f"The end of the hand is in {path}.")
    play.close()
    return 0


def _photograph(play: Play, path: Path) -> None:
    from beebpoker.hosts.window.screenshot import png_of  # pygame is slow to import

    write_output(path, png_of(play.scene.frame()), play.journal.tell)
