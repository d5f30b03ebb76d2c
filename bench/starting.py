"""Start to first picture, by the wall clock."""

import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from time import perf_counter
from unittest.mock import patch

from bench.figure import Figure, seconds
from bench.probe import PACKAGES, ROOT, cost_of
from bench.table import SEED

RUNS = 5
DRAW = f"draw --seed {SEED}"


def figures() -> Iterator[Figure]:
    libraries = f"importing numpy and pygame, {_python('-c', 'import numpy, pygame'):.2f} s"
    for name, command in ("the menu", ""), ("Draw", DRAW), ("Knock", f"knock --seed {SEED}"):
        starts = [cost_of(command, window_for=0).pictures[0] for _ in range(RUNS)]
        taken, processor = map(median, zip(*starts, strict=True))
        name = f"Start to first picture: {name}"
        measured = f"{taken:.2f} s ({processor:.2f} of processor)"
        yield Figure(name, measured, libraries, "1.5 s", taken <= 1.5)
    yield _very_first_start()
    taken, bare = _python("-m", "beebpoker", "--help"), _python("-c", "import click")
    baseline = f"importing click, {bare:.2f} s"
    yield Figure("`--help`", f"{taken:.2f} s", baseline, "0.2 s", taken <= 0.2)


def _python(*arguments: str) -> float:
    def run() -> None:
        subprocess.run([sys.executable, *arguments], cwd=ROOT, check=True, capture_output=True)

    return median(seconds(run, perf_counter) for _ in range(RUNS))


def _very_first_start() -> Figure:
    """In a copy with no compiled core. It keeps its bytecode, which pip makes as it installs."""
    with tempfile.TemporaryDirectory() as copy, patch.dict(os.environ, XDG_CACHE_HOME=copy):
        for name in *PACKAGES, "roms", "basic_src":
            shutil.copytree(ROOT / name, Path(copy, name), ignore=shutil.ignore_patterns("*.core"))
        cost = cost_of(DRAW, folder=Path(copy), window_for=0)
    (notice, _), (game, processor) = cost.pictures[0], cost.pictures[-1]
    measured = f"its notice in {notice:.1f} s, the game in {game:.1f} s"
    measured += f" ({processor:.1f} of processor); {cost.megabytes:.0f} MB"
    return Figure("The very first start", measured, "", "under 8 s", game < 8)
