"""What the corpus cannot show. Figures are the real machine's."""

import json
from random import Random

import pytest

from bbc.mos.vdu import variables as v
from bbc.mos.vdu.editor import COPY, UP
from bbc.mos.vdu.readback import read_cells, read_text
from tests.bbc.vdu.screen import Screen
from tests.bbc.vdu.sequences import sequence

PAGED = 14


@pytest.mark.parametrize(
    ("layout", "line_feeds"),
    [
        ([22, 7], 25),
        ([22, 3, 31, 0, 24], 18),
        ([22, 4, 31, 0, 31], 24),
        ([22, 1, 28, 0, 20, 30, 10, 31, 0, 10], 5),
    ],
)
def test_paged_mode_stops_where_the_real_machine_does(layout, line_feeds):
    screen = Screen()
    screen.send(*layout, PAGED, "\n" * (line_feeds - 1))
    assert not screen.vdu.paused
    screen.send("\n")
    assert screen.vdu.paused


def test_paged_mode_holds_the_top_line_until_it_is_resumed():
    screen = Screen()
    screen.send(PAGED, "top", "\n" * 25)
    assert read_text(screen.memory)[0] == "top"
    screen.vdu.resume()
    assert (read_text(screen.memory)[0], screen.vdu.paused) == ("", False)


def test_the_bell_rings_for_vdu_7_but_not_for_a_parameter_or_while_disabled():
    screen = Screen(1)
    screen.send(7, 17, 7, 21, 7, 6)
    assert screen.bells == 1


def test_copy_rings_the_bell_when_there_is_nothing_to_copy():
    screen = Screen(4)
    screen.send("A\r\n")
    assert (screen.vdu.edit(COPY), screen.bells) == (None, 1)
    screen.vdu.edit(UP)
    assert (screen.vdu.edit(COPY), screen.bells) == (ord("A"), 1)


@pytest.mark.parametrize("seed", range(8))
def test_a_snapshot_may_be_taken_between_any_two_bytes(seed):
    codes = b"".join(sequence(seed))
    cut = Random(seed).randrange(len(codes))
    original, copy = Screen(), Screen()
    original.send(codes[:cut])
    copy.memory[:] = original.memory
    copy.video.restore(original.video.state())
    copy.vdu.restore(json.loads(json.dumps(original.vdu.state())))
    assert original.send(codes[cut:]) == copy.send(codes[cut:])
    assert copy.memory == original.memory
    assert copy.video.state() == original.video.state()


@pytest.mark.parametrize("seed", range(40))
def test_no_poke_to_its_variables_takes_the_driver_outside_ram(seed):
    random, screen = Random(seed), Screen()
    rom = screen.memory[v.RAM_END :]
    variables = [
        v.QUEUE_WANTS,
        *range(v.STATUS, v.CELL_ADDRESS + 2),
        *range(v.GRAPHICS_WINDOW, v.END),
    ]
    for command in sequence(seed, length=25):
        for address in random.sample(variables, 4):
            screen.memory[address] = random.randrange(256)
        screen.send(command)
        screen.vdu.edit(random.randrange(COPY, UP + 1))
        screen.vdu.osword(random.randint(9, 13), random.choice((0x70, 0x7FFE, 0xFFFE)))
    assert screen.memory[v.RAM_END :] == rom
    assert screen.pixels.max() < 8
    assert len(read_cells(screen.memory)) in (25, 32)
