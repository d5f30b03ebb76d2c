"""Prints the figures as a Markdown table."""

import compileall
import os
import platform
import tempfile
from importlib import import_module

import click

from bbc import Machine
from bench.probe import PACKAGES, ROOT

GROUPS = "machine", "runs", "ranking", "frames", "playing", "side_by_side", "waiting", "starting"
VERDICTS = {True: "yes", False: "NO", None: "not measured"}


@click.command()
@click.argument("groups", nargs=-1, type=click.Choice(GROUPS))
def main(groups: tuple[str, ...]) -> None:
    """Measure the named groups of figures, or all of them."""
    click.echo(
        f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}.\n"
    )
    click.echo("| Figure | Measured | Baseline | To reach | Holds |\n" + "| --- " * 5 + "|")
    for package in PACKAGES:  # as pip does when it installs them
        compileall.compile_dir(ROOT / package, quiet=1)
    Machine(cpu="fast")  # so that only the very first start pays for compiling
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", BEEBPOKER_HOME=home)
        for group in groups or GROUPS:
            for *cells, holds in import_module(f"bench.{group}").figures():
                click.echo(f"| {' | '.join(cells)} | {VERDICTS[holds]} |")


main()
