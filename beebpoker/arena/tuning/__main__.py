"""`make opponents` and `make exploit`. Run from the root of a checkout."""

import click

from beebpoker.arena.tuning.targets import exploit_report, tuned_weights
from beebpoker.arena.tuning.writing import source_files
from beebpoker.core.workers import on_every_core
from pokerref.events import Game


@click.group()
def main() -> None:
    pass


@main.command()
def tune() -> None:
    """Find the opponents' numbers, and write them into the source."""
    tuned = dict(zip(Game, on_every_core(tuned_weights, list(Game)), strict=True))
    for path, text in source_files(tuned).items():
        path.write_text(text, encoding="utf-8", newline="\n")


@main.command()
def exploit() -> None:
    """Search for the threshold strategy that wins most, and measure it on fresh cards."""
    for report in on_every_core(exploit_report, list(Game)):
        click.echo(report)


if __name__ == "__main__":
    main()
