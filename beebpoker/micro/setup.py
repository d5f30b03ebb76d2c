"""The flags of the BBC commands, and the machine that they describe."""

import sys
from dataclasses import dataclass
from pathlib import Path

import click

from bbc import Machine
from bbc.cpu import must_compile
from bbc.media import Disc, Tape
from bbc.media.inputs import read_font, read_rom
from beebpoker.commands.options import DEFAULT_SECONDS
from beebpoker.core.refusal import refusing

COMPILING = "Compiling the fast 6502 core; this happens only once."


def prepare_core(cpu: str) -> None:
    """Before a first machine is made: says why that takes so long, wherever the user is looking."""
    with refusing(ValueError):  # a missing core must not pass for a damaged saved game
        if not must_compile(cpu):
            return
    if sys.stderr.isatty():
        click.echo(COMPILING, err=True)
    if "beebpoker.hosts.window" in sys.modules:
        from beebpoker.hosts.window.notice import behind_notice

        behind_notice(COMPILING, lambda: Machine(cpu=cpu))


@dataclass(frozen=True)
class Setup:
    headless: bool = False
    keys: str | None = None
    seconds: float = DEFAULT_SECONDS
    screenshot: Path | None = None
    dump_ram: Path | None = None
    stats: bool = False
    basic_rom: Path | None = None
    font: Path | None = None
    cpu: str = "auto"
    speed: float = 1
    real_tape: bool = False

    def switch_on(self, tape: Tape | None = None, disc: Disc | None = None) -> Machine:
        with refusing(ValueError):
            basic_rom = read_rom(self.basic_rom) if self.basic_rom else None
            font = read_font(self.font) if self.font else None
            prepare_core(self.cpu)
            return Machine(
                cpu=self.cpu,
                basic_rom=basic_rom,
                font=font,
                tape=tape,
                disc=disc,
                real_tape=self.real_tape,
            )
