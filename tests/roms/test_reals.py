"""The ROM's functions against the host's mathematics, to more figures than it prints."""

import math
import random
import runpy

import pytest

from bbc import Machine
from tests.corpus import ROMS

REAL = ROMS / "basic" / "real"
SAMPLES = 60
WORST_ERROR = 1.5e-9


def results(expression, arguments):
    """Each argument as the machine holds it, and the expression's value, read from memory."""
    machine = Machine()
    machine.type("1 x=0:y=0\n2 INPUT x:y=" + expression + ":GOTO 2\nRUN\n")
    for argument in arguments:
        machine.type(f"{argument:.9E}\n")
        assert machine.run_until_input(10)
        yield variable(machine.memory, "x"), variable(machine.memory, "y")


def variable(memory, letter):
    head = 0x400 + 2 * ord(letter)
    start = memory[head] + 256 * memory[head + 1] + 3
    exponent, *mantissa = memory[start : start + 5]
    bits = int.from_bytes(mantissa, "big")
    if not exponent and not bits:
        return 0
    return math.ldexp(bits | 1 << 31, exponent - 160) * (-1 if bits >> 31 else 1)


@pytest.mark.parametrize(
    ("expression", "function", "low", "high"),
    [
        ("SQR x", math.sqrt, 0, 1e6),
        ("LN x", math.log, 0, 3),
        ("LOG x", math.log10, 0, 1e6),
        ("EXP x", math.exp, -3, 3),
        ("SIN x", math.sin, -10, 10),
        ("COS x", math.cos, -10, 10),
        ("TAN x", math.tan, -10, 10),
        ("ASN x", math.asin, -0.99, 0.99),
        ("ACS x", math.acos, -0.99, 0.8),
        ("ATN x", math.atan, -5, 5),
        ("3^x", lambda x: 3**x, -3, 3),
    ],
)
def test_functions_are_good_to_nearly_nine_figures(expression, function, low, high):
    chance = random.Random(expression)
    for x, y in results(expression, [chance.uniform(low, high) for _ in range(SAMPLES)]):
        assert y == pytest.approx(function(x), rel=WORST_ERROR, abs=0), x


def test_the_constants_are_what_their_script_works_out():
    source = runpy.run_path(REAL / "constants.py")["source"]
    assert (REAL / "constants.s").read_text(encoding="utf-8") == source()
