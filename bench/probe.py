"""Runs `beebpoker` in a process of its own, and reports its time and memory."""

import json
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

_CHILD = Path(__file__).with_name("child.py")


class Cost(NamedTuple):
    seconds: float  # by the wall clock, from before the interpreter starts
    processor: float  # seconds
    megabytes: float  # at its peak
    pictures: list[tuple[float, float]]  # `seconds` and `processor` as each was shown


def cost_of(command: str, folder: Path = _CHILD.parents[1], **conditions: object) -> Cost:
    """`conditions` are the arguments of `child.run`. The packages are taken from `folder`."""
    start = time.time()
    arguments = [sys.executable, "-P", str(_CHILD), json.dumps(conditions), *command.split()]
    output = subprocess.run(arguments, cwd=folder, check=True, stdout=subprocess.PIPE).stdout
    end, processor, megabytes, pictures = json.loads(output.splitlines()[-1])
    return Cost(end - start, processor, megabytes, [(at - start, cpu) for at, cpu in pictures])
