import numpy as np
import pytest

from bbc import Machine
from bbc.cpu import HZ
from bbc.media import BbcFile, Tape
from bbc.mos.filing import deck
from tests.bbc.driver import answer, at_prompt, hit_break
from tests.bbc.filing.scenes import RECORDING, SCENES, TAPE, keys_of


@pytest.mark.parametrize("real_tape", [False, True])
@pytest.mark.parametrize("name", SCENES)
def test_a_tape_prints_what_it_does_on_the_real_machine(name, real_tape):
    machine = at_prompt(tape=Tape(TAPE), real_tape=real_tape)
    assert ">" + answer(machine, keys_of(SCENES[name])) == SCENES[name]


def test_the_tape_wraps_round_so_a_file_loads_again_and_after_break():
    machine = at_prompt(tape=Tape(TAPE))
    assert answer(machine, 'CHAIN "HELLO"\n' * 2).count("\nHI\n") == 2
    hit_break(machine)
    assert answer(machine, '*LOAD"HELLO"\nOLD\nRUN\n').endswith("\nHI\n>")


def test_a_missing_file_is_an_error_after_one_lap():
    text = answer(at_prompt(tape=Tape(TAPE)), 'LOAD "NONE"\nPRINT ERR\n')
    assert text.count("KEYS") == 1
    assert text.endswith("LOCKED     00 0005\nFile not found\n>PRINT ERR\n       214\n>")


def test_the_catalogue_lists_the_whole_tape_once():
    machine = at_prompt(tape=Tape(TAPE[:2]))
    answer(machine, 'LOAD ""\n')
    assert answer(machine, "*CAT\n") == "*CAT\n\nHELLO      00 000D\nKEYS       00 0008\n>"


def test_a_saved_program_loads_straight_back():
    tape = Tape(TAPE)
    machine = at_prompt(tape=tape)
    saving = answer(machine, '10 PRINT 6*7\nSAVE "MINE"\n\n')
    assert saving.endswith("RECORD then RETURN\nMINE       00 000C\n>")
    assert tape.files == [*TAPE, BbcFile.basic("MINE", b"\r\0\n\n \xf1 6*7\r\xff")]
    assert answer(machine, 'NEW\nCHAIN ""\n').endswith("42\n>")


def test_saving_prints_what_the_real_machine_prints():
    assert ">" + answer(at_prompt(), keys_of(RECORDING)) == RECORDING


def test_escape_at_the_record_prompt_saves_nothing():
    tape = Tape()
    machine = at_prompt(tape=tape)
    answer(machine, 'SAVE "A"\n')
    machine.press("escape")
    machine.release("escape")
    assert "Escape" in answer(machine, "")
    assert tape.files == []


def test_records_written_to_tape_read_back():
    machine = at_prompt()
    answer(machine, 'H=OPENOUT "D":FOR I%=1 TO 99:PRINT#H,I%,"X":NEXT:CLOSE#H\n\n')
    reading = 'H=OPENIN "D":T=0:REPEAT INPUT#H,I%,A$:T=T+I%:UNTIL EOF#H:PRINT T;A$\n'
    assert answer(machine, reading).endswith("4950X\n>")


def test_exec_types_a_file():
    assert answer(at_prompt(tape=Tape(TAPE)), "*EXEC KEYS\n").endswith(">PRINT 1\n         1\n>")


BIG = BbcFile("BIG", bytes(range(256)) * 10, 0x3000, 0x3000)
# Five seconds of leader, 0.6 between blocks, and ten bits for each byte of header, data and checks.
BIG_SECONDS = 5 + 9 * 0.6 + 10 * (24 + 258) * 10 / 1200


@pytest.mark.parametrize(("real_tape", "seconds"), [(False, 0), (True, BIG_SECONDS)])
def test_a_tape_loads_at_once_or_at_1200_baud(real_tape, seconds):
    machine = at_prompt(tape=Tape([BIG]), real_tape=real_tape)
    answer(machine, "*LOAD BIG\n")
    assert machine.cycles_since_first_key / HZ == pytest.approx(seconds, abs=0.2)
    assert machine.memory[0x3000:0x3A00] == BIG.data


def part_way_through_a_real_load():
    machine = at_prompt(tape=Tape([BIG]), real_tape=True)
    machine.type("*LOAD BIG\n")
    assert not machine.run_until_input(12)
    return machine


def test_a_real_tape_counts_blocks_as_they_arrive_and_is_heard():
    machine = part_way_through_a_real_load()
    assert machine.take_transcript().endswith("BIG        02")
    assert (machine.memory[0x31FF], machine.memory[0x32FF]) == (255, 0)
    machine.advance(1)
    loudest = np.argmax(np.abs(np.fft.rfft(machine.sound())))
    assert 1000 < loudest < 2600


def test_escape_stops_a_real_tape_and_its_sound():
    machine = part_way_through_a_real_load()
    machine.press("escape")
    machine.release("escape")
    assert answer(machine, "", seconds=1).endswith("Escape\n>")
    machine.advance(0.2)
    assert not machine.sound().any()


def test_a_snapshot_taken_during_a_load_finishes_it():
    machine = Machine.restore(part_way_through_a_real_load().snapshot())
    assert answer(machine, "").endswith("09 0A00\n>")
    assert machine.memory[0x3000:0x3A00] == BIG.data


def test_changing_the_tape_during_a_load_does_no_harm():
    machine = part_way_through_a_real_load()
    machine.insert(tape=Tape(TAPE))
    answer(machine, "")
    assert answer(machine, 'CHAIN "HELLO"\n').endswith("HI\n>")


def test_a_silent_search_does_not_play_every_block_of_every_file(monkeypatch):
    """It takes no emulated time, so it all falls in one of the host's frames."""
    played, block_of = [], deck.block_of
    monkeypatch.setattr(deck, "block_of", lambda *at: played.append(at) or block_of(*at))
    files = [BbcFile(f"F{number}", bytes(20_000), 0x2000, 0x2000) for number in range(190)]
    machine = at_prompt("*OPT 1,0\n", tape=Tape(files))
    assert "File not found" in answer(machine, "*LOAD NONE\n")
    assert len(played) == len(files)
    assert machine.memory[deck.HEADER_NAME :].startswith(b"F189\0")


def test_a_silent_search_of_a_long_tape_is_spread_over_many_frames():
    machine = at_prompt("*OPT1,0\n", tape=Tape(BbcFile(f"F{n}", b"", 0, 0) for n in range(190)))
    machine.type("*LOAD NONE\n")
    machine.advance(0.04)
    reached = machine.memory[deck.HEADER_NAME + 1 :].partition(b"\0")[0]
    assert 0 < int(reached) < 40
    assert "File not found" in answer(machine, "")
