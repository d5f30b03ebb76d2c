"""Work out the constants that the functions need. Run it to rewrite constants.s."""

import math
from collections.abc import Callable
from fractions import Fraction
from pathlib import Path

QUARTER_TURN = Fraction(math.pi) / 2
HEAD_BITS = 12
# What a BBC Micro prints for COS(PI/2). The true figure is 6.077E-11; splitting the quarter turn
# to agree with the machine makes SIN(PI) and its like print as people remember them.
COS_OF_HALF_PI = Fraction("6.07638384E-11")


def rounded(
    value: Fraction | float, bits: int = 32, way: Callable[[Fraction], int] = round
) -> Fraction:
    """A neighbouring number with a mantissa of that many bits."""
    unit = Fraction(2) ** (math.frexp(value)[1] - bits)
    return way(Fraction(value) / unit) * unit


def packed(value: Fraction) -> bytes:
    """A real's five bytes."""
    fraction, exponent = math.frexp(rounded(abs(value)))
    mantissa = int(fraction * 2**32) - (2**31 if value > 0 else 0)
    return bytes([exponent + 128]) + mantissa.to_bytes(4, "big")


def source() -> str:
    """The text of constants.s."""
    head = rounded(QUARTER_TURN, HEAD_BITS)
    constants: dict[str, Fraction | float] = {
        "ONE": 1,
        "HALF": 0.5,
        "EULER": rounded(math.e, way=math.floor),  # as EXP 1 is on a BBC Micro
        "LN_OF_TWO": math.log(2),
        "LOG_OF_E": rounded(math.log10(math.e), way=math.ceil),  # so that INT LOG 10000 is 4
        "DEGREES_IN_RADIAN": math.degrees(1),
        "RADIANS_IN_DEGREE": rounded(math.radians(1), way=math.floor),  # as RAD 1 is
        "EIGHTH_TURN": QUARTER_TURN / 2,
        "QUARTER_TURN": QUARTER_TURN,
        "QUARTER_TURN_HEAD": head,
        "QUARTER_TURN_TAIL": rounded(QUARTER_TURN) + COS_OF_HALF_PI - head,
    }
    lines = ["; Written by constants.py.", "", "constants:"]
    for index, (name, value) in enumerate(constants.items()):
        data = ", ".join(f"${byte:02X}" for byte in packed(Fraction(value)))
        lines += [f"{name} = TEMPORARIES + {index}", f"        .byte {data} ; {float(value):.10g}"]
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    Path(__file__).with_suffix(".s").write_text(source(), encoding="utf-8")
