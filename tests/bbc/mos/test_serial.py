"""The cassette through the serial chip. What is printed is what the real machine prints."""

import pytest

from bbc import Machine
from bbc.media import BbcFile, Tape
from tests.bbc.driver import answer, at_prompt, hit_break, value

FILES = [BbcFile("Z", b"hello", 0, 0), BbcFile("NEXT", b"there", 0x900, 0)]
LISTEN = "10 *MOTOR 1\n20 *FX 156,3,252\n30 *FX 156,149,0\n"
FIRST_BLOCK = "42 90" + " 0" * 11 + " 5 0 128 0 0 0 0 150 127 104 101 108 108 111 "
READ_BLOCK = '40 *FX 2,1\n50 REPEAT K=GET:PRINT;K;" ";:UNTIL K=111\n60 *FX 2,0\nRUN\n'


def with_tape(keys=""):
    return at_prompt(keys, tape=Tape(FILES))


def test_a_program_reads_the_tape_as_its_input():
    assert answer(with_tape(), LISTEN + READ_BLOCK).endswith(f"RUN\n{FIRST_BLOCK}>")


def test_bytes_gather_in_the_buffer_while_the_keyboard_is_the_input():
    machine = with_tape(LISTEN + "40 *FX 2,2\n50 K=INKEY(700)\nRUN\n")
    assert (value(machine, "K"), value(machine, "ADVAL(-2)")) == ("-1", "29")


def test_a_loader_that_polls_the_chip_hears_the_carrier_and_then_each_byte():
    program = (
        "10 DIM C 200,B 99:P%=C:[OPT0:SEI:LDA#&85:STA&FE10:LDA#3:STA&FE08:LDA#&15:STA&FE08:LDX#0\n"
        "20 .L LDA&FE08:CMP&70:BEQ L:STA&70:STA B,X:INX:AND#5:BEQ L:LDA&FE09:STA B,X:INX\n"
        "30 CPX#12:BCC L:LDA#5:STA&FE10:CLI:RTS:]\n"
        '40 CALL C:FOR I=0 TO 11:PRINT;~B?I;" ";:NEXT\nRUN\n'
    )
    assert answer(with_tape(), program).endswith("2 6 0 2 3 2A 2 3 5A 2 3 0 >")


@pytest.mark.parametrize(("ula", "status"), [("&64", "8"), ("&05", "2")])
def test_only_the_cassette_is_clear_to_send(ula, status):
    assert value(at_prompt(f"?&FE10={ula}\n"), "~?&FE08") == status


def test_the_chip_hears_on_from_where_the_filing_system_stopped():
    machine = with_tape("*LOAD Z 900\n")
    text = answer(machine, LISTEN + "40 *FX 2,1\n50 PRINT GET$;GET$;GET$\n60 *FX 2,0\nRUN\n")
    assert text.endswith("*NE\n>")


def test_a_snapshot_in_the_middle_of_a_block_loses_no_byte():
    machine = with_tape(LISTEN + READ_BLOCK.removesuffix("RUN\n"))
    machine.type("RUN\n")
    machine.advance(5.1)
    heard = machine.take_transcript()
    assert heard.startswith("RUN\n42 90") and "111" not in heard
    assert heard + answer(Machine.restore(machine.snapshot()), "") == f"RUN\n{FIRST_BLOCK}>"


def test_break_stops_the_motor():
    machine = with_tape("*MOTOR 1\n")
    hit_break(machine)
    machine.advance(8)
    assert answer(machine, LISTEN + READ_BLOCK).endswith(f"RUN\n{FIRST_BLOCK}>")
