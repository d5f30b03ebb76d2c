"""What the corpus cannot record: BREAK, the host's side of things, and snapshots."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from oaknut.dfs import ACORN_DFS_80T_SINGLE_SIDED, DFS

from bbc import Machine
from bbc.media import BbcFile, Boot, Disc, Tape, write_ssd
from bbc.media.disc import disc_with_sides
from tests.bbc.driver import answer, at_prompt, hit_break
from tests.bbc.filing.scenes import PRINT_A, TAPE
from tests.bbc.media.making import HELLO, seeded


def booting(option, data):
    return Disc.of([BbcFile("!BOOT", data, 0x900, 0x900), BbcFile.basic("HI", HELLO)], boot=option)


def test_shift_break_types_the_boot_file_and_break_alone_does_not():
    machine = at_prompt(disc=booting(Boot.EXEC, b'CHAIN "HI"\r'))
    assert hit_break(machine).endswith("Acorn DFS\n\nBASIC\n\n>")
    assert hit_break(machine, "shift").endswith('BASIC\n\n>CHAIN "HI"\nHI\n>')


@pytest.mark.parametrize(
    ("option", "printed", "loaded"),
    [(Boot.RUN, "A", True), (Boot.LOAD, "", True), (Boot.OFF, "", False)],
)
def test_a_boot_file_may_be_run_loaded_or_ignored(option, printed, loaded):
    machine = at_prompt(disc=booting(option, PRINT_A))
    assert hit_break(machine, "shift").endswith(f"Acorn DFS\n\n{printed}BASIC\n\n>")
    assert (machine.memory[0x900:0x905] == PRINT_A) == loaded


def test_a_disc_without_its_boot_file_still_reaches_basic():
    machine = at_prompt(disc=Disc.of([], boot=Boot.RUN))
    assert hit_break(machine, "shift").endswith("File not found\n\nBASIC\n\n>")


def test_drive_2_is_the_other_side():
    disc = disc_with_sides(*Disc().sides, *Disc.of([BbcFile.basic("HI", HELLO)]).sides)
    text = answer(at_prompt(disc=disc), 'CHAIN "HI"\nCHAIN ":2.HI"\n')
    assert text == 'CHAIN "HI"\n\nNot found\n>CHAIN ":2.HI"\nHI\n>'


def test_a_first_disc_arrives_with_break_and_a_tape_is_selected_at_once():
    machine = at_prompt()
    answer(machine, "10 PRINT ~PAGE\n")
    machine.insert(disc=Disc.of([BbcFile.basic("HI", HELLO)]))
    assert answer(machine, "RUN\n").endswith(" E00\n>")
    hit_break(machine)
    assert answer(machine, 'PRINT ~PAGE:CHAIN "HI"\n').endswith("1900\nHI\n>")
    machine.insert(tape=Tape(TAPE))
    assert answer(machine, 'CHAIN "HELLO"\n').endswith("000D\nHI\n>")


@pytest.mark.parametrize(
    ("keys", "changes"),
    [
        ('*CAT\nH=OPENUP "A":A=BGET#H:CLOSE#H\n*LOAD A 3000\n', False),
        ('H=OPENUP "A":BPUT#H,1:CLOSE#H\n', True),
        ("*SAVE B 0+1\n", True),
        ("*DELETE A\n", True),
        ("*RENAME A B\n", True),
        ("*ACCESS A L\n", True),
        ("*TITLE T\n", True),
        ("*OPT 4,3\n", True),
    ],
)
def test_the_host_hears_of_every_change_and_nothing_else(keys, changes):
    disc, images = Disc.of([BbcFile("A", b"abc")]), []
    disc.on_change = lambda: images.append(write_ssd(disc))
    answer(at_prompt(disc=disc), keys)
    assert images[-1:] == ([write_ssd(disc)] if changes else [])


def test_break_closes_a_file_with_what_was_written():
    disc = Disc()
    machine = at_prompt(disc=disc)
    answer(machine, 'H=OPENOUT "A":BPUT#H,65\n')
    hit_break(machine)
    assert disc.files == [BbcFile("$.A", b"A")]


def test_a_snapshot_holds_the_disc_and_its_open_files():
    machine = at_prompt(disc=Disc())
    answer(machine, '*DIR D\n*SAVE A 0+1\nH=OPENOUT "B":PRINT#H,"kept"\n*SAVE C 0+1\n')
    keys = "PRINT#H,7:PTR#H=0:INPUT#H,A$,B%:PRINT A$;B%:CLOSE#H\n*CAT\n*INFO *\n"
    restored = answer(Machine.restore(machine.snapshot()), keys)
    assert "kept7" in restored
    assert restored == answer(machine, keys)


def test_build_takes_lines_until_escape():
    disc = Disc()
    machine = at_prompt(disc=disc)
    assert answer(machine, "*BUILD A\nONE\nTWO\n") == "*BUILD A\n0001 ONE\n0002 TWO\n0003 "
    machine.press("escape")
    machine.release("escape")
    assert answer(machine, "") == "\n>"
    assert disc.files == [BbcFile("$.A", b"ONE\rTWO\r")]


def test_a_spool_file_that_cannot_grow_is_reported_once():
    machine = at_prompt(disc=Disc.of([BbcFile("S", b"x"), BbcFile("NEXT", b"x")]))
    text = answer(machine, '*SPOOL S\nPRINT STRING$(250,"x")\nPRINT 1\n')
    assert text.count("Can't extend") == 1
    assert text.endswith("1\n>")


NAMES = st.sampled_from(["A", "b", "C.A", "*", ":2.A", '"', "ABCDEFGH", ""])
LINES = st.builds(
    str.format,
    st.sampled_from(
        [
            "*SAVE {} 3000+{n}",
            "*DELETE {}",
            "*RENAME {} {}",
            "*ACCESS {} L",
            "*COMPACT",
            "*DIR {}",
            'H=OPENOUT "{}"',
            'H=OPENUP "{}"',
            "PTR#H=&{n}:BPUT#H,1",
            "CLOSE#H",
        ]
    ),
    NAMES,
    NAMES,
    n=st.sampled_from(["0", "100", "4001", "20000"]),
)


@seeded(15)
@given(st.lists(LINES, min_size=5, max_size=15))
def test_no_run_of_commands_spoils_a_disc(lines):
    disc = Disc()
    answer(at_prompt(disc=disc), "\n".join([*lines, "CLOSE#0\n"]))
    checked = DFS.from_buffer(memoryview(write_ssd(disc)), ACORN_DFS_80T_SINGLE_SIDED)
    assert checked.validate() == []
