"""A gamepad plugged into SDL, read by BASIC as the analogue joystick."""

from dataclasses import replace

import pytest

from bbc import Machine
from tests.bbc.driver import value
from tests.beebpoker.desk import Desk
from tests.beebpoker.hosts.window.probe import Probe
from tests.beebpoker.hosts.window.virtual_pad import VirtualPad, needs_sdl
from tests.beebpoker.starting import prompt_show

pytestmark = needs_sdl
MAPPING = "a:b0,b:b1,start:b7,dpleft:h0.8,leftx:a0,lefty:a1~"
AT_REST = [128, 128, 0]


@pytest.fixture
def desk():
    machine = Machine()
    with Desk(replace(prompt_show(machine), strip=Probe())) as desk:
        desk.machine, desk.pad = machine, VirtualPad(MAPPING)
        desk.tick()
        yield desk
        desk.pad.unplug()


def push(desk, *moves, pad=None):
    """Then the top bytes of the first joystick's two channels, and both buttons."""
    for move in moves:
        (pad or desk.pad).set(*move)
        desk.wait(0.1)
    readings = "ADVAL1 DIV256", "ADVAL2 DIV256", "ADVAL0 AND3"
    return [int(value(desk.machine, reading)) for reading in readings]


@pytest.mark.parametrize(
    ("move", "read"),
    [
        (("Axis", 0, -32768), [255, 128, 0]),
        (("Axis", 0, 32767), [0, 128, 0]),
        (("Axis", 0, 18300), [64, 128, 0]),
        (("Axis", 0, 2000), AT_REST),
        (("Axis", 1, 32767), [128, 255, 0]),
        (("Hat", 0, 8), [255, 128, 0]),
        (("Button", 1, 1), [128, 128, 1]),
    ],
    ids=["left", "right", "half way", "worn", "up, inverted", "the cross", "fire"],
)
def test_a_program_reads_the_pad(desk, move, read):
    assert push(desk, move) == read
    assert push(desk, (*move[:2], 0)) == AT_REST
    assert not desk.show.strip.keys


def test_a_second_pad_is_the_other_joystick_and_one_unplugged_lets_go(desk):
    push(desk, ("Axis", 0, 32767))
    second = VirtualPad(MAPPING)
    desk.tick()
    assert push(desk, ("Button", 0, 1), ("Axis", 0, -32768), pad=second) == [0, 128, 2]
    assert value(desk.machine, "ADVAL3 DIV256") == "255"
    second.unplug()
    desk.pad.unplug()
    desk.wait(0.1)
    assert push(desk) == AT_REST


def test_start_gives_the_pad_to_the_strip_of_buttons_and_back(desk):
    start = ("Button", 7, 1), ("Button", 7, 0)
    assert push(desk, *start, ("Button", 0, 1)) == AT_REST
    assert desk.show.strip.keys == ["+return", "-return"]
    assert push(desk, *start) == [128, 128, 1]
