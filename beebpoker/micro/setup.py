"""From a request's flags to a machine."""

import sys
from collections.abc import Callable

import click

from bbc import Machine
from bbc.board import must_compile
from bbc.media import Disc, Tape
from bbc.media.inputs import read_font, read_rom
from beebpoker.core.refusal import refusing
from beebpoker.core.request import Request

COMPILING = "Compiling the fast 6502 core; this happens only once."


def prepare_core(
    cpu: str, behind: Callable[[str, Callable[[], object]], None] | None = None
) -> None:
    """Before a first machine is made: says why that takes so long. A window works `behind` it."""
    with refusing(ValueError):  # a missing core must not pass for a damaged saved game
        if not must_compile(cpu):
            return
    if sys.stderr.isatty():
        click.echo(COMPILING, err=True)
    if behind:
        behind(COMPILING, lambda: Machine(cpu=cpu))


def switch_on(request: Request, tape: Tape | None = None, disc: Disc | None = None) -> Machine:
    with refusing(ValueError):
        basic_rom = read_rom(request.basic_rom) if request.basic_rom else None
        font = read_font(request.font) if request.font else None
        prepare_core(request.cpu)
        return Machine(
            cpu=request.cpu,
            basic_rom=basic_rom,
            font=font,
            tape=tape,
            disc=disc,
            real_tape=request.real_tape,
        )
