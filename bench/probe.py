"""Runs `beebpoker` in a process of its own, and reports its time and memory."""

import json
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).parents[1]
PACKAGES = "bbc", "beebpoker", "pokerref", "pyknock"
_CHILD = Path(__file__).with_name("child.py")


class Cost(NamedTuple):
    seconds: float  # by the wall clock, from before the interpreter starts
    processor: float  # seconds
    megabytes: float  # at its peak
    load: float  # its share of a core, while it was watched
    pictures: list[tuple[float, float]]  # `seconds` and `processor` as each was shown


def cost_of(command: str, *, keys: str = "", folder: Path = ROOT, **conditions: object) -> Cost:
    """`conditions` are the arguments of `child.run`. The packages are taken from `folder`."""
    start = time.time()
    arguments = [sys.executable, "-P", str(_CHILD), json.dumps(conditions), *command.split()]
    output = subprocess.check_output(arguments, cwd=folder, input=keys.encode())
    end, processor, megabytes, load, pictures = json.loads(output.splitlines()[-1])
    shown = [(at - start, used) for at, used in pictures]
    return Cost(end - start, processor, megabytes, load, shown)
