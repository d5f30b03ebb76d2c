"""What is on the screen or in memory, as text for the clipboard."""

import click

from bbc import Machine
from bbc.mos.vdu.variables import RAM_END
from beebpoker.core.terminal import Monitor

_PAGE = 0x18  # where BASIC keeps its high byte
_LARGEST_SCREEN = 80, 32


def screen_text(monitor: Monitor) -> str:
    monitor.look()
    monitor.look()  # a game's table is trusted only once it has held still
    return "\n".join(monitor.picture(_LARGEST_SCREEN, False).lines).strip("\n") + "\n"


def listing_text(machine: Machine) -> str:
    """As `beebpoker list` gives it."""
    from bbc.media.lister import is_program, list_program  # which few runs need

    program = bytes(machine.memory[machine.memory[_PAGE] << 8 : RAM_END])
    if not (text := is_program(program) and list_program(program)):
        raise click.ClickException("There is no BASIC program to copy")
    return text
