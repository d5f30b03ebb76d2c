"""Flags that several commands share."""

import math
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

LARGEST_SEED = 2**31 - 1
DEFAULT_SECONDS = 600.0
OUT_OF_TIME = 3

Command = TypeVar("Command", bound=Callable[..., Any])


def together(*options: Callable[[Any], Any]) -> Callable[[Command], Command]:
    def decorate(command: Command) -> Command:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


def positive_number(_: click.Context, __: click.Parameter, value: float) -> float:
    if not 0 < value < math.inf:
        raise click.BadParameter(f"{value:g} is not a number above 0")
    return value


def _in_a_folder(_: click.Context, __: click.Parameter, path: Path | None) -> Path | None:
    if path and not path.parent.is_dir():
        raise click.BadParameter(f"there is no folder {path.parent}")
    return path


def output_option(flag: str, help: str) -> Callable[[Command], Command]:
    """A file to write. A missing folder is refused before the run, not after it."""
    kind = click.Path(dir_okay=False, writable=True, path_type=Path)
    return click.option(flag, type=kind, callback=_in_a_folder, help=help)


def need_headless(*names: str) -> None:
    """Refuse flags that mean nothing in a window."""
    context = click.get_current_context()
    for name in names:
        given = context.get_parameter_source(name) is click.core.ParameterSource.COMMANDLINE
        if given and not context.params["headless"]:
            raise click.UsageError(f"--{name.replace('_', '-')} needs --headless")


seed_option = click.option(
    "--seed",
    type=click.IntRange(1, LARGEST_SEED),
    metavar="N",
    help="The same seed and keys give the same game.",
)

headless_options = together(
    click.option("--headless", is_flag=True, help="No window: run --keys at full speed."),
    click.option(
        "--keys",
        type=click.Path(exists=True, dir_okay=False, allow_dash=True),
        help="What to type, - for standard input. A newline is RETURN.",
    ),
    click.option(
        "--seconds",
        type=float,
        default=DEFAULT_SECONDS,
        callback=positive_number,
        metavar="N",
        help=f"Give up after N emulated seconds, with status 3 (default {DEFAULT_SECONDS:g}).",
    ),
    output_option("--screenshot", "Write the last frame as a PNG."),
)
