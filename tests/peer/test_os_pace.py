"""Each OS call takes about as long as on the real machine, called 256 times from machine code."""

import pytest

from bbc import Machine
from tests.peer.modelb import acorn_rom


def osbyte(a, x=0, y=0):
    return "", f"LDA#{a}:LDX#{x}:LDY#{y}:JSR&FFF4"


def osword(a, block="0"):
    return f"!&70={block}:!&74=&10040", f"LDA#{a}:LDX#&70:LDY#0:JSR&FFF1"


def oscli(line):
    return f'$&A10="{line}"', "LDX#&10:LDY#&A:JSR&FFF7"


CALLS = {
    "interrupts alone": ("", "LDX#200:.spin DEX:BNE spin"),
    "INKEY(0)": osbyte(129),
    "INKEY(-99)": osbyte(129, 157, 255),
    "ADVAL(-1)": osbyte(128, 255, 255),
    "ADVAL(1)": osbyte(128, 1),
    "POS": osbyte(134),
    "a variable": osbyte(218, 0, 255),
    "*FX15,1": osbyte(15, 1),
    "*FX19": osbyte(19),
    "key scan": osbyte(122),
    "insert": osbyte(138, 3, 65),
    "insert and GET": ("", osbyte(138, 0, 65)[1] + ":JSR&FFE0"),
    "TIME": osword(1),
    "TIME=": osword(2),
    "SOUND": osword(7, "&FFF10011"),
    "ENVELOPE": osword(8, "1"),
    "*FX": oscli("FX4,0"),
    "*KEY": oscli("KEY0 A"),
}


def typed(name):
    setting, code = CALLS[name]
    return f"?&A00=0:{setting}\nP%=&900:[OPT2:.go {code}:INC&A00:BNE go:RTS:]\nCALL&900"


@pytest.mark.parametrize("name", CALLS)
def test_a_call_takes_within_a_tenth_of_the_real_time(real, name):
    *_, start, end = real.run(typed(name) + "\n").waits
    machine = Machine(basic_rom=acorn_rom("BASIC.ROM"))
    machine.type(typed(name))
    machine.run_until_input(10)
    before = machine.cycles
    machine.type("\n")
    assert machine.run_until_input(10)
    assert (machine.cycles - before) / 256 == pytest.approx((end - start) / 256, rel=0.1)
