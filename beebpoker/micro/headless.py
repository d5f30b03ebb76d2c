"""A BBC Micro with no window: keys in; text, picture, RAM and cycles out."""

import json
import sys
from collections.abc import Callable

import click

from bbc import Machine
from bbc.cpu import HZ
from bbc.mos.vdu.variables import RAM_END
from beebpoker.commands.options import OUT_OF_TIME
from beebpoker.micro.setup import Setup

SLICE_SECONDS = 10.0  # text is written out this often, so that an endless program can be watched


def run_headless(
    machine: Machine, keys: str, setup: Setup, take_text: Callable[[], str] | None = None
) -> int:
    """Returns the exit status."""
    machine.type(keys)
    finished = False
    while not finished and (left := setup.seconds - machine.cycles / HZ) > 0:
        finished = machine.run_until_input(min(left, SLICE_SECONDS))
        sys.stdout.buffer.write((take_text or machine.take_transcript)().encode())
        sys.stdout.flush()
    if setup.dump_ram:
        setup.dump_ram.write_bytes(machine.memory[:RAM_END])
    if setup.screenshot:
        from beebpoker.hosts.window.screenshot import save_screenshot

        save_screenshot(machine.frame(), setup.screenshot)
    if machine.fault:
        click.echo(f"beebpoker: {machine.fault}", err=True)
    if setup.stats:
        click.echo(json.dumps({"cycles": machine.cycles_since_first_key}), err=True)
    return 0 if finished else OUT_OF_TIME
