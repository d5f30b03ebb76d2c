"""Breakpoints for either core, which cost nothing until one is set."""

from collections.abc import Callable

from bbc.cpu import Cpu
from bbc.cpu.kernel import CYCLES, DEADLINE, OPEN, PC


class _ReachedError(Exception):
    pass


def run_until(reached: Callable[[int], bool], cpu: Cpu, work: Callable[[], None]) -> bool:
    """Do `work` with the 6502 run an instruction at a time. True if `reached` cut it short."""
    state, run, run_aided = cpu.state, cpu.run, cpu.run_aided

    def run_stepwise(deadline: int) -> int:
        # With a device's register open, an access is still under way, and must be left to end.
        while not state[OPEN] and (now := state[CYCLES]) < deadline:
            if reached(state[PC]):
                raise _ReachedError
            if stop := run(now + 1):
                return stop
        return DEADLINE

    cpu.run, cpu.run_aided = run_stepwise, None
    try:
        work()
    except _ReachedError:
        return True
    finally:
        cpu.run, cpu.run_aided = run, run_aided
    return False
