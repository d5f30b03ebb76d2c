"""Our images on Acorn's firmware."""

from pathlib import Path
from random import Random

import pytest

from bbc.cpu import HZ
from bbc.media import BbcFile, Disc, Tape, write_dsd, write_ssd, write_uef
from bbc.media.disc import disc_with_sides
from bbc.media.listing import tokenise_listing
from bbc.media.tape import BAUD, blocks_on
from tests.bbc.driver import answer, at_prompt
from tests.bbc.filing.scenes import RECORDING, SCENES, TAPE, keys_of
from tests.bbc.media.making import FILES, typed_lines, uef
from tests.peer.modelb import RealMachine


def tone(cycles):
    return 0x0110, cycles.to_bytes(2, "little")


TONE, SHORT_TONE = tone(1200), tone(600)  # far less than a recorder needs, to save time


@pytest.mark.parametrize("name", SCENES)
def test_the_tape_scenes_are_what_the_real_machine_prints(real, name):
    chunks = [chunk for b in blocks_on(Tape(TAPE)) for chunk in (SHORT_TONE, (0x0100, bytes(b)))]
    run = real.run(keys_of(SCENES[name]), uef=uef(TONE, *chunks, TONE), seconds=30)
    assert ">" + run.text == SCENES[name]


def test_saving_to_tape_prints_what_the_real_machine_prints(monkeypatch):
    recorder = Path(__file__).with_name("recorder.mjs").as_uri()
    monkeypatch.setenv("NODE_OPTIONS", f"--import {recorder}")
    with RealMachine() as real:
        assert ">" + real.run(keys_of(RECORDING), seconds=90).text == RECORDING


def test_our_uef_loads_byte_for_byte(real):
    run = real.run("*LOAD CODE\n", uef=write_uef(Tape(FILES[1:])), seconds=30)
    assert run.ram[0x3000:0x3203] == FILES[1].data


def test_a_real_tape_takes_as_long_as_on_the_real_machine(real):
    tape, keys = Tape([BbcFile("BIG", bytes(range(256)) * 8, 0x3000)]), "*LOAD BIG\n"
    ours = at_prompt(keys, tape=tape, real_tape=True).cycles_since_first_key
    # jsbeeb gives each cycle of tone a whole bit's time, where the UEF format has two to a bit.
    chunks = [
        chunk
        for block in blocks_on(tape)
        for chunk in (tone(round(block.lead_in * BAUD)), (0x0100, bytes(block)))
    ]
    theirs = real.run(keys, uef=uef((0x0000, b"origin\0"), *chunks, TONE), seconds=60).cycles
    print(f"\nreal {theirs / HZ:.2f} s, ratio {ours / theirs:.3f}")
    assert ours == pytest.approx(theirs, rel=0.03)


def test_acorns_dfs_reads_a_disc_as_ours_left_it(real):
    disc = Disc.of(FILES, title="OURS")
    machine = at_prompt(disc=disc)
    answer(machine, '*DELETE HELLO\nH=OPENOUT "D.ATA":PRINT#H,"text",1.5:CLOSE#H\n*COMPACT\n')
    keys = "*CAT\n*INFO *.*\n*DUMP D.ATA\n*LOAD CODE\nPRINT !&31FF\n"
    assert real.run(keys, ssd=write_ssd(disc)).text == answer(machine, keys)


def test_acorns_dfs_reads_the_second_side_of_our_dsd(real):
    disc = disc_with_sides(*Disc().sides, *Disc.of(FILES).sides)
    assert real.run('CHAIN ":2.HELLO"\n', dsd=write_dsd(disc)).text.endswith("HI\n>")


DISC_LINES = [
    *["*SAVE {a} 3000+{size}"] * 3,
    "*DELETE {a}",
    "*RENAME {a} {b}",
    "*ACCESS {a} L",
    "*ACCESS {a}",
    "*INFO *.*",
    'PRINT OPENOUT "{a}"',
    'PRINT OPENUP "{a}"',
    'PRINT OPENIN "{a}"',
    "PTR#{handle}=&{size}",
    "BPUT#{handle},7",
    "PRINT PTR#{handle},EXT#{handle},EOF#{handle}",
    "CLOSE#{handle}",
    "CLOSE#0",
]


@pytest.mark.parametrize("seed", range(2))
def test_random_disc_commands_print_the_same_on_both_machines(real, seed):
    pick, names = Random(seed).choice, ["A", "b", "B", "C.A", "D"]
    sizes, handles = ["0", "1", "100", "101", "3FF", "4001"], [17, 17, 18]
    lines = [
        pick(DISC_LINES).format(
            a=pick(names), b=pick(names), size=pick(sizes), handle=pick(handles)
        )
        for _ in range(60)
    ]
    keys = "\n".join([*lines, "CLOSE#0", "*COMPACT", "*CAT\n"])
    assert answer(at_prompt(disc=Disc()), keys) == real.run(keys, ssd=write_ssd(Disc())).text


@pytest.mark.parametrize("seed", range(3))
def test_a_listing_gives_the_bytes_that_typing_it_on_the_real_machine_does(real, seed):
    text = typed_lines(Random(seed), 300)
    program = tokenise_listing(text.encode())
    assert real.run(text).ram[0xE00:][: len(program)].split(b"\r") == program.split(b"\r")
