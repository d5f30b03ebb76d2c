"""Each OS call leaves the registers and flags that it was recorded leaving on the real machine."""

import json
import re

import pytest

from tests.bbc.mos.register_sweep import RECORDING, SWEEPS

RECORDED = json.loads(RECORDING.read_text(encoding="utf-8"))
RESULT = re.compile(r"> (?P<A>..) (?P<X>..) (?P<Y>..) (?P<N>.)(?P<V>.).(?P<Z>.)(?P<C>.)$")
# What is not compared, and why. docs/machine.md lists these.
UNMATCHED = {
    # X says which of two clocks is in use, and they swap at each tick.
    "OSWORD 1": "X",
    "OSWORD 2": "X",
    # V says whether the drive had to turn.
    "OSBGET": "V",
    "OSFIND 0": "V",
    # These leave the workings of their parser.
    **dict.fromkeys(["OSCLI KEY 1 A", "OSCLI DIR $", "OSCLI DRIVE 0", "OSCLI DISC"], "AXYNVZC"),
}


def compared(call, lines):
    def blank(line):
        found = RESULT.search(line)
        for start, end in map(found.span, UNMATCHED.get(call, "")) if found else ():
            line = line[:start] + "." * (end - start) + line[end:]
        return line

    return [f"{call}: {blank(line)}" for line in lines]


@pytest.mark.parametrize("name", SWEEPS)
def test_the_registers_are_left_as_on_the_real_machine(name):
    ours = SWEEPS[name]().on_ours()
    assert ours.keys() == RECORDED[name].keys()
    for call, lines in RECORDED[name].items():
        assert compared(call, ours[call]) == compared(call, lines)
