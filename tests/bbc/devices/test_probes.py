"""Seeded machine code sees the same timers and undocumented opcodes as on the real machine."""

import pytest

from tests.bbc.devices import probes

# Each has one reading out of about 230 that differs. docs/machine.md gives it as a limit.
RACES = "user-timers-1", "user-ports-2"
_RACE = pytest.mark.xfail(strict=True, reason="a register is written as a timer runs out")


@pytest.mark.parametrize("cpu", ["auto", "py65"])
@pytest.mark.parametrize(
    "name", [pytest.param(name, marks=[_RACE] * (name in RACES)) for name in probes.NAMES]
)
def test_a_probe_logs_what_it_did_on_the_real_machine(name, cpu):
    assert probes.ours(name, cpu) == probes.recorded(name)
