"""*DISC on a machine that was switched on with only a tape."""

from bbc import Machine
from tests.bbc.driver import answer, at_prompt, hit_break, value
from tests.bbc.media.making import HELLO


def with_a_saved_program():
    machine = at_prompt('10 PRINT "HI"\n')
    disc = machine.offer_blank_disc()
    answer(machine, '*DISC\n*CAT\nSAVE "MINE"\n')
    return machine, disc


def test_the_program_in_memory_is_saved_whole():
    machine, disc = with_a_saved_program()
    assert [(file.name, file.data) for file in disc.files] == [("$.MINE", HELLO)]
    assert answer(machine, "RUN\n") == "RUN\nHI\n>"


def test_after_break_the_machine_is_as_it_was_and_the_disc_is_to_hand():
    machine, _ = with_a_saved_program()
    assert "DFS" not in hit_break(machine)
    assert value(machine, "~PAGE") == "E00"
    assert answer(machine, '*disk\nCHAIN "MINE"\n').endswith("HI\n>")


def test_a_snapshot_keeps_it():
    machine = Machine.restore(with_a_saved_program()[0].snapshot())
    assert answer(machine, 'CHAIN "MINE"\n*CAT\nRUN\n').endswith("RUN\nHI\n>")
    hit_break(machine)
    assert value(machine, "~PAGE") == "E00"
