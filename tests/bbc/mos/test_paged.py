import pytest

from bbc import Machine
from tests.bbc.driver import answer, at_prompt, value

# A service ROM that takes every unknown star command, and counts them at &70.
HEADER = bytes.fromhex("000000 4C2080 82 0E 01")  # no language, JMP &8020, type, offset, version
SERVICE = bytes.fromhex("C904 D004 E670 A900 60")  # CMP #4:BNE done:INC &70:LDA #0:.done RTS
COUNTER = (HEADER + b"COUNT\0(C)\0").ljust(0x20, b"\0") + SERVICE


def test_a_service_rom_is_offered_unknown_commands():
    machine = at_prompt("?&70=0\n", roms={3: COUNTER})
    assert "Bad command" not in answer(machine, "*ONE\n*TWO\n*HELP\n")
    assert "Bad command" in answer(machine, "*FX99\n")
    assert value(machine, "?&70") == "2"
    assert value(machine, "?&F4") == "15"


def test_machine_code_can_page_a_rom_in_and_out():
    machine = at_prompt(roms={3: COUNTER})
    answer(machine, "P%=&900:[OPT 2:LDA #3:STA &FE30:LDA &8009:LDX #15:STX &FE30:RTS:]\n")
    assert value(machine, "CHR$(USR&900 AND 255)") == "C"


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"basic_rom": b""}, "has 0"),
        ({"basic_rom": bytes(20000)}, "has 20000"),
        ({"basic_rom": bytes(16384)}, "not a paged ROM"),
        ({"basic_rom": COUNTER}, "not a language"),
        ({"roms": {15: COUNTER}}, "sockets are 0 to 14"),
        ({"font": bytes(8)}, "needs 768 bytes"),
        ({"cpu": "z80"}, "no 'z80' core"),
    ],
)
def test_bad_parts_are_refused_with_the_cause(options, cause):
    with pytest.raises(ValueError, match=cause):
        Machine(**options)


def test_a_language_that_crashes_at_once_does_not_restart_for_ever():
    broken = b"\x02" + COUNTER[1:6] + b"\x40" + COUNTER[7:]
    machine = Machine(basic_rom=broken)
    assert machine.run_until_input(1)
    assert machine.fault == "Not supported: opcode &02 at &8000"
