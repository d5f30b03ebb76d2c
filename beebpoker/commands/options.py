"""Flags that several commands share, and the way from them to a run."""

import contextlib
import math
import os
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NoReturn

import click

from beebpoker.core.game import Entry, GameDescription
from beebpoker.core.request import DEFAULT_SECONDS, Request
from pokerref.match import LONGEST_MATCH
from pokerref.rnd import MAX_SEED

MOST_HANDS = 100_000_000
HIGHEST_LEVEL = 5

Decorator = Callable[[Callable[..., Any]], Callable[..., Any]]


def together(*options: Decorator) -> Decorator:
    def decorate(command: Callable[..., Any]) -> Callable[..., Any]:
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


class _Output(click.Path):
    pass


def _refuse_outputs_over_inputs() -> None:
    context = click.get_current_context()
    files = [
        (parameter, path)
        for parameter in context.command.params
        if isinstance(parameter.type, click.Path)
        and os.path.isfile(path := Path(context.params.get(parameter.name or "") or ""))  # noqa: PTH113
    ]
    inputs = [path for parameter, path in files if not isinstance(parameter.type, _Output)]
    for parameter, path in files:
        if isinstance(parameter.type, _Output) and any(map(path.samefile, inputs)):
            raise click.UsageError(
                f"{parameter.opts[0]} would replace {path}, which this run reads"
            )


def output_option(flag: str, help: str) -> Decorator:
    """A file to write. A missing folder is refused before the run, not after it."""
    kind = _Output(dir_okay=False, writable=True, path_type=Path)
    return click.option(flag, type=kind, callback=_in_a_folder, help=help)


def refuse_given(names: Sequence[str], reason: str) -> None:
    context = click.get_current_context()
    for name in names:
        if context.get_parameter_source(name) is click.core.ParameterSource.COMMANDLINE:
            raise click.UsageError(f"--{name.replace('_', '-')} {reason}")


def request_of(keys: str | None, **flags: Any) -> Request:
    """Refuses flags that would mean nothing."""
    from beebpoker.core.refusal import script

    _refuse_outputs_over_inputs()
    request = Request(**flags)
    if request.headless and request.terminal:
        raise click.UsageError("choose one of --headless and --terminal")
    if not request.headless:
        refuse_given(("seconds", "screenshot", "dump_ram", "stats"), "needs --headless")
    return replace(request, keys=script(keys) if keys else None)


def run(entry: Entry | None, request: Request) -> NoReturn:
    from beebpoker.hosts import runner

    click.get_current_context().exit(runner.run(entry, request))


class GameChoice(click.Choice[str]):
    """Among the games that are registered when it is used."""

    def __init__(self, games: Callable[[], Mapping[str, GameDescription]]) -> None:
        self._games, self.case_sensitive = games, False

    @property
    def choices(self) -> Sequence[str]:  # type: ignore[override]
        return tuple(self._games())


class _Speed(click.ParamType[float]):
    name = "speed"

    def convert(
        self, value: Any, param: click.Parameter | None, ctx: click.Context | None
    ) -> float:
        with contextlib.suppress(ValueError):
            if (speed := math.inf if value == "max" else float(value)) > 0:
                return speed
        raise click.BadParameter(f"{value!r} is neither a number above 0 nor max", ctx, param)


class _WholeNumber(click.IntRange):
    name = "whole number"  # for "'x' is not a valid ..."


def number_option(flag: str, metavar: str, least: int, most: int, **details: Any) -> Decorator:
    return click.option(flag, type=_WholeNumber(least, most), metavar=metavar, **details)


seed_option = number_option(
    "--seed", "N", 1, MAX_SEED, help="The same seed and keys give the same game."
)


match_option = number_option(
    "--match", "N", 1, LONGEST_MATCH, help="A match of N hands, won by whoever then has most."
)


def trial_options(*, least_hands: int, hands_help: str, level_help: str) -> Decorator:
    """For a command that plays many hands by itself."""
    return together(
        number_option("--hands", "N", least_hands, MOST_HANDS, help=hands_help),
        number_option(
            "--seed", "N", 1, MAX_SEED, default=1, help="The same seed repeats the run (default 1)."
        ),
        number_option("--level", "L", 1, HIGHEST_LEVEL, help=level_help),
        match_option,
        click.option("--json", "as_json", is_flag=True, help="Print the figures as JSON."),
    )


terminal_option = click.option(
    "--terminal", is_flag=True, help="No window: play as text, over SSH or with a screen reader."
)

from_option = click.option(
    "--from",
    "program",
    type=click.Path(exists=True, path_type=Path),
    metavar="PATH",
    help="Your own version: a folder from beebpoker source, a tape or a disc.",
)

record_option = output_option("--record", "Write every card and move, for beebpoker replay.")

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

_ROM_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)

basic_rom_option = click.option(
    "--basic-rom", type=_ROM_FILE, help="Put this 16K image in the BASIC socket."
)
cpu_option = click.option(
    "--cpu",
    type=click.Choice(["auto", "fast", "py65"]),
    default="auto",
    help="The 6502 core; auto is fast where numba is installed.",
)

machine_options = together(
    output_option("--dump-ram", "Write &0000-&7FFF."),
    click.option("--stats", is_flag=True, help='Print {"cycles": N} on standard error.'),
    basic_rom_option,
    click.option("--font", type=_ROM_FILE, help="768 bytes for characters 32-127."),
    cpu_option,
    click.option(
        "--speed",
        type=_Speed(),
        default="1",
        metavar="N|max",
        help="In a window, N times the real 2 MHz.",
    ),
    click.option("--real-tape", is_flag=True, help="Load at 1200 baud, with the sound."),
)
