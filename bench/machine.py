"""The whole machine, headless, on a BASIC program that shuffles and sorts a deck."""

import shutil
import time
from collections.abc import Iterator
from statistics import median

from bbc import Machine
from bench.figure import Figure, seconds
from tests.corpus import programs
from tests.peer.modelb import RealMachine

RUNS = 5
PY65_SECONDS = 1  # emulated, in each run; the whole program would take it most of a minute


def figures() -> Iterator[Figure]:
    keys = next(
        each.keys for each in programs("pace/benchmarks") if each.name == "shuffle-and-sort"
    )
    listing = keys.removesuffix("RUN\n")
    fast, py65 = _our_mhz("fast", listing, 600), _our_mhz("py65", listing, PY65_SECONDS)
    name, ours = f"The whole machine on shuffle and sort, median of {RUNS}", f"{fast:.0f} MHz"
    baseline = f"our py65 core, {py65:.2f} MHz"
    yield Figure(name, f"{ours}: {fast / py65:.0f}x", baseline, "100x", fast >= 100 * py65)
    if not shutil.which("node"):
        yield Figure("The same", ours, "jsbeeb needs Node", "10x", None)
        return
    peer = _jsbeeb_mhz(keys)
    baseline = f"jsbeeb without video, watched for keys and text, {peer:.1f} MHz"
    yield Figure("The same", f"{ours}: {fast / peer:.0f}x", baseline, "10x", fast >= 10 * peer)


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


def _jsbeeb_mhz(keys: str) -> float:
    """By the wall clock, as it is another process."""
    with RealMachine() as real:
        real.run(keys, seconds=5)  # starts Node, and warms its compiler
        start = time.perf_counter()
        cycles: int = real.run(keys).cycles
        return cycles / (time.perf_counter() - start) / 1e6
