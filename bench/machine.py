"""The whole machine, headless, on a BASIC program that shuffles and sorts a deck."""

import json
import shutil
import subprocess
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from bbc import Machine
from bench.figure import Figure, seconds
from tests.corpus import programs
from tests.peer.modelb import jsbeeb_folder

RUNS = 5
ENDING = "ROUND 4"
# The emulated seconds in each run. The program takes about 30.
FAST_SECONDS, PY65_SECONDS, JSBEEB_SECONDS = 60, 2, 25
# Waits for the frame flag with interrupts off, and clears it, for ever.
POLLING = """10 DIM P% 30:[OPT 0:.poll SEI:.again LDA #2:.wait BIT &FE4D:BEQ wait
20 STA &FE4D:JMP again:]
30 CALL poll
"""


def figures() -> Iterator[Figure]:
    for cpu, limit, least in ("fast", FAST_SECONDS, 100), ("py65", PY65_SECONDS, 2):
        mhz, name = _our_mhz(cpu, POLLING, limit), f"A loop that polls &FE4D, on the {cpu} core"
        yield Figure(
            name, f"{mhz:,.1f} MHz", "the real machine, 2 MHz", f"{least} MHz", mhz >= least
        )
    yield from _shuffling()


def _shuffling() -> Iterator[Figure]:
    keys = next(
        each.keys for each in programs("pace/benchmarks") if each.name == "shuffle-and-sort"
    )
    listing = keys.removesuffix("RUN\n")
    fast, py65 = _our_mhz("fast", listing, FAST_SECONDS), _our_mhz("py65", listing, PY65_SECONDS)
    name, ours = f"The whole machine on shuffle and sort, median of {RUNS}", f"{fast:,.0f} MHz"
    baseline = f"our py65 core, {py65:.1f} MHz"
    yield Figure(name, f"{ours}: {fast / py65:.0f}x", baseline, "100x", fast >= 100 * py65)
    if not shutil.which("node"):
        yield Figure("The same", ours, "jsbeeb needs Node", "10x", None)
        return
    peer = _jsbeeb_mhz(listing)
    baseline = f"jsbeeb without video or hooks, the best of {RUNS}: {peer:.0f} MHz"
    yield Figure("The same", f"{ours}: {fast / peer:.1f}x", baseline, "10x", fast >= 10 * peer)


def _our_mhz(cpu: str, listing: str, limit: float) -> float:
    typed = Machine()
    typed.type(listing)
    typed.run_until_input(60)

    def run() -> float:
        machine = Machine.restore(typed.snapshot(), cpu=cpu)
        machine.type("RUN\n")
        taken = seconds(lambda: machine.run_until_input(limit))
        return (machine.cycles - typed.cycles) / taken / 1e6

    return median(run() for _ in range(RUNS))


def _jsbeeb_mhz(listing: str) -> float:
    """The best run, since Node spends the first in compiling."""
    script = Path(__file__).with_name("jsbeeb.mjs")
    command = map(str, ["node", script, jsbeeb_folder(), listing, ENDING, JSBEEB_SECONDS, RUNS])
    return float(max(json.loads(subprocess.check_output(list(command)))))
