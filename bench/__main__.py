"""Prints the figures as a Markdown table."""

import compileall
import os
import platform
import tempfile
from importlib import import_module
from pathlib import Path

import click

from bench.starting import PACKAGES

GROUPS = "machine", "runs", "ranking", "frames", "playing", "side_by_side", "starting"
VERDICTS = {True: "yes", False: "NO", None: "not measured"}


@click.command()
@click.argument("groups", nargs=-1, type=click.Choice(GROUPS))
def main(groups: tuple[str, ...]) -> None:
    """Measure the named groups of figures, or all of them."""
    click.echo(f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}.")
    click.echo("Windows and sound go to SDL's dummy drivers.\n")
    click.echo("| Figure | Measured | Baseline | To reach | Holds |\n" + "| --- " * 5 + "|")
    for package in PACKAGES:  # as pip does when it installs them
        compileall.compile_dir(Path(__file__).parents[1] / package, quiet=1)
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", BEEBPOKER_HOME=home)
        for group in groups or GROUPS:
            for *cells, holds in import_module(f"bench.{group}").figures():
                click.echo(f"| {' | '.join(cells)} | {VERDICTS[holds]} |")


main()
