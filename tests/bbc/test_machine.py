import random
import re
from pathlib import Path

import pytest

from bbc import Machine, snapshot
from bbc.cpu import HZ, Cpu
from bbc.cpu.kernel import CYCLES, HARDWARE, JAMMED, PC
from bbc.mos.addresses import BREAK_INTERCEPT
from bbc.mos.polls import Polls
from tests.bbc.driver import answer, at_prompt, running, screen, value

SAMPLE = Path(__file__).with_name("version-1.snapshot")
JMP = 0x4C
STRANGE_CALL = {"sp": 250, "registers": [0] * 4, "steps": [["no_such_step"]]}
# Frame events, a hooked OSWRCH, sound, long VDU calls, polling and timed waits, all at once.
BUSY = """10P%=&900:[OPT 2:INC &70:RTS:]:!&220=&900:*FX14,4
20!&72=!&20E:P%=&910:[OPT 2:JMP (&72):]:!&20E=!&20E AND &FFFF0000 OR &910
30ENVELOPE 1,1,2,-2,0,5,5,0,9,-1,0,-3,126,60
40FOR I%=1 TO 3:MODE 4:SOUND 1,1,I%*9,2:T%=TIME+4:REPEAT UNTIL TIME>T%
50K%=INKEY(3):PRINT I%,TIME,?&70:*HELP
60NEXT
"""


def busy(**options):
    machine = at_prompt(BUSY, **options)
    machine.type("RUN\n")
    return machine


def ending(machine):
    assert machine.run_until_input(10)
    return machine.cycles, machine.registers, bytes(machine.memory)


def test_it_starts_as_a_model_b_does():
    machine = at_prompt()
    assert screen(machine) == "BBC Computer 32K\n\nBASIC\n\n>"
    assert (value(machine, "~PAGE"), value(machine, "~HIMEM")) == ("E00", "7C00")


def test_the_manuals_example_runs():
    page = Path(__file__).parents[2] / "docs" / "machine.md"
    [example] = re.findall("```python\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)
    names = {}
    exec(example, names)
    assert "42" in answer(names["again"], 'NEW\nCHAIN "MINE"\n')


def test_the_transcript_starts_at_the_first_key_and_leaves_out_vdu_parameters():
    machine = Machine()
    assert answer(machine, "VDU 17,65,31,1,2,96\n") == "VDU 17,65,31,1,2,96\n£>"


def test_a_program_that_never_asks_for_a_key_runs_out_of_time():
    machine = running("REPEAT UNTIL FALSE")
    before = machine.cycles
    assert not machine.run_until_input(0.5)
    assert machine.cycles - before == pytest.approx(HZ / 2, abs=1000)


def test_time_keeps_step_with_the_host_while_it_waits():
    machine = at_prompt("TIME=0\n")
    for _ in range(150):
        machine.advance(1 / 50)
    assert 300 <= int(value(machine, "TIME")) <= 302


def test_the_host_hears_of_each_key_that_the_program_takes():
    machine, keys = at_prompt(), []
    machine.on_key_read = keys.append
    answer(machine, "K=GET\n£")
    assert bytes(keys) == b"K=GET\r`"


def test_step_runs_one_instruction():
    machine = running("P%=&900:[OPT 2:INX:INX:JMP &900:]:CALL &900")
    while machine.registers.pc != 0x900:
        machine.step()
    before = machine.registers
    machine.step()
    assert (machine.registers.pc, machine.registers.x) == (0x901, before.x + 1 & 255)


def test_a_run_is_the_same_however_it_is_cut_up():
    chance, machine = random.Random(1), busy()
    for _ in range(200):
        machine.advance(chance.random() / 400)
    assert not machine.waiting
    assert ending(machine) == ending(busy())


def test_a_run_is_the_same_on_both_cores():
    pytest.importorskip("numba")
    assert ending(busy(cpu="py65")) == ending(busy(cpu="fast"))


def waiting_for_the_clock(polls):
    """Machine code that goes round until 20 ticks have passed."""
    code = f"P%=&900:[OPT 0:{polls}:LDA &296:CMP #20:BCC &900:RTS:]"
    return f"{code}:TIME=0:CALL &900"


TEST_KEY = "LDX #&E2:SEC:CLV:JSR &EF02"
SCAN_BY_HAND = "SEI:LDA #3:STA &FE40:LDA #&62:STA &FE4F:BIT &FE4F:LDA #11:STA &FE40:CLI"
HOOK_KEYV = "?&A00=&4C:!&A01=!&228:?&228=0:?&229=10:"
IN_SIDEWAYS_RAM = (
    "LDA #4:STA &FE30:INC &8000:BNE P%+5:INC &8001:LDA &FE40:LDA &FE4D"
    ":LDA &296:CMP #20:BCC &905:LDA &8000:STA &70:LDA #15:STA &FE30"
)
BEEP = "SEI:LDA #255:STA &FE43:LDA #&9F:STA &FE4F:LDY #0:STY &FE40:LDA #&90:STA &FE4F"


@pytest.mark.parametrize(
    ("line", "skips"),
    [
        ("TIME=0:REPEAT UNTIL TIME>99", True),
        (waiting_for_the_clock(f"{TEST_KEY}:LDA &FE40"), True),
        (waiting_for_the_clock(SCAN_BY_HAND), True),
        (waiting_for_the_clock("LDA #121:LDX #&E2:JSR &FFF4:LDA #118:JSR &FFF4"), True),
        (HOOK_KEYV + waiting_for_the_clock("LDA #129:LDX #&9D:LDY #255:JSR &FFF4"), True),
        (waiting_for_the_clock("LDA #145:LDX #0:JSR &FFF4:LDA #152:JSR &FFF4"), True),
        (waiting_for_the_clock("LDA &FE45:AND #4:STA &70:LDA &FE4D"), True),
        # Each of these changes something outside the RAM, or reads what time changes.
        (waiting_for_the_clock(f"{TEST_KEY}:INC &FE62"), False),
        (waiting_for_the_clock(IN_SIDEWAYS_RAM), False),
        (waiting_for_the_clock(f"{BEEP}:LDY #8:STY &FE40:CLI:LDA &FE40"), False),
        (waiting_for_the_clock(f"LDA &FE44:BNE P%+4:INC &70:LDA #0:{TEST_KEY}"), False),
        (waiting_for_the_clock(f"LDA #7:JSR &FFEE:LDA #13:JSR &FFEE:{TEST_KEY}"), False),
        (waiting_for_the_clock(f"LDA #13:JSR &FFE3:LDA #30:JSR &FFEE:{TEST_KEY}"), False),
    ],
)
def test_skipping_a_loop_that_polls_changes_nothing_and_saves_work(monkeypatch, line, skips):
    def delay():
        machine = running(line)
        hardware = machine._os.hardware
        outcome = ending(machine), hardware.sound_chip.changes, hardware.user_via.contents()
        return outcome, machine._os.polls.stops

    skipped, few = delay()
    monkeypatch.setattr(Polls, "note", lambda *_: None)
    plain, many = delay()
    assert skipped == plain
    assert (few < many / 2) == skips


def test_a_snapshot_from_any_moment_carries_on_exactly():
    machine, expected = busy(), ending(busy())
    for _ in range(30):
        machine.advance(0.0131)
        machine = Machine.restore(machine.snapshot())
    assert not machine.waiting
    assert ending(machine) == expected


def test_a_snapshot_carries_its_own_roms():
    machine = Machine.restore(at_prompt(font=b"\x55" * 768).snapshot())
    assert value(machine, "?&C123") == "85"


def test_a_version_1_snapshot_still_opens():
    """It was taken half way through typing the answer to INPUT N:PRINT N*2."""
    assert answer(Machine.restore(SAMPLE.read_bytes()), "1\n").split() == ["1", "42", ">"]


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda data: b"", "not a machine snapshot"),
        (lambda data: data[:-9], "cut short"),
        (lambda data: data[:99] + bytes(9) + data[108:], "damaged"),
        (lambda data: data.replace(b" 1\n", b" 7\n", 1), "version 7"),
        (lambda data: snapshot.encode({"memory": b"short"}), "damaged"),
        (lambda data: snapshot.encode({"$bytes": 5}), "damaged"),
        (
            lambda data: snapshot.encode(
                snapshot.decode(data)[1] | {"calls": [STRANGE_CALL]}
            ).replace(b" 2\n", b" 1\n", 1),
            "damaged",
        ),
    ],
)
def test_a_bad_snapshot_is_refused_with_the_cause(damage, cause):
    with pytest.raises(ValueError, match=cause):
        Machine.restore(damage(SAMPLE.read_bytes()))


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("?&900=&12:CALL &900", "opcode &12 at &0900"),
        ("CALL &E123", "a jump into Acorn's OS at &E123"),
        ("!&900=&60E12020:CALL &900", "a jump into Acorn's OS at &E120"),
        ("?&FE80=&53", "the disc controller at &FE80"),
    ],
)
def test_what_the_machine_lacks_is_named_and_the_program_is_kept(line, cause):
    machine = at_prompt(f"10ON ERROR GOTO 10\n20MODE 2:VDU 21:{line}\nRUN\n")
    assert machine.fault == f"Not supported: {cause}"
    assert machine.fault in screen(machine).replace("\n", " ")
    assert line in answer(machine, "OLD\nLIST\n")


def test_the_gaps_in_the_os_rom_are_noise_that_is_safe_to_jump_into():
    machine, gap = at_prompt(), range(0xF600, 0xFC00)
    assert len(set(machine.memory[gap.start : gap.stop])) > 80
    cpu = Cpu(bytearray(machine.memory))
    for address in gap:
        cpu.state[PC] = address
        assert cpu.run(cpu.state[CYCLES] + 100) in (JAMMED, HARDWARE)  # it may read a device
        assert 0 <= cpu.state[PC] - address < 16
    assert cpu.memory == machine.memory and cpu.registers.sp == 0xFF


def test_running_rubbish_never_raises():
    chance = random.Random(1983)
    for _ in range(25):
        machine = at_prompt()
        machine.memory[0x2000:0x2100] = chance.randbytes(256)
        machine.memory[0x236:0x400] = chance.randbytes(0x400 - 0x236)
        machine.type("CALL &2000\n")
        machine.advance(0.3)
        machine.sound()
        machine.press("f12")
        machine.press("ctrl")
        machine.press("f12")
        assert machine.run_until_input(2) or machine.memory[BREAK_INTERCEPT] == JMP
