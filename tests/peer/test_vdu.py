"""The VDU driver against Acorn's, on generated sequences. VDU_SEEDS=N tries more of them."""

import os

import numpy as np
import pytest

from bbc import Machine
from bbc.mos.vdu import variables as v
from tests.bbc.vdu.screen import FONT, Screen
from tests.bbc.vdu.sequences import COMMANDS, GRAPHICS_MODES, sequence
from tests.bbc.video.scenes import PICTURES, load
from tests.peer.modelb import acorn_rom
from tests.peer.real_vdu import cycles_each, send
from tests.peer.record_pictures import real_picture

SEEDS = int(os.environ.get("VDU_SEEDS", "24"))
PACE = 0.25
WITH_INTERRUPTS = 1.0486
CALL_AND_RETURN = 17

COMPARED = {
    "status": (v.STATUS, v.STATUS + 1),
    "cell address": (v.CELL_ADDRESS, v.CELL_ADDRESS + 2),
    "windows, origin and cursors": (v.GRAPHICS_WINDOW, v.ROW + 1),
    "pen": (v.PEN, v.PEN + 4),
    "layout and colours": (v.CURSOR_ADDRESS, v.BACKGROUND_ACTION + 1),
    "pixel format": (v.CURSOR_SHAPE, v.RIGHT_PIXEL_MASK + 1),
    "font and palette": (v.SOFT_FONT_FLAGS, v.END),
    "soft font": (0xC00, 0xD00),
}


def differences(real, commands):
    theirs, screen = send(real, b"".join(commands)).ram, Screen()
    screen.send(*commands)
    parts = COMPARED | {"screen": (theirs[v.SCREEN_PAGE] << 8, v.RAM_END)}
    return [name for name, (a, b) in parts.items() if theirs[a:b] != screen.memory[a:b]]


@pytest.mark.parametrize("seed", range(SEEDS))
def test_a_sequence_leaves_the_same_screen_and_variables(real, seed):
    commands = sequence(seed)
    if differences(real, commands):
        count = next(n for n in range(1, len(commands) + 1) if differences(real, commands[:n]))
        parts = differences(real, commands[:count])
        pytest.fail(f"{parts} differ after command {count}: VDU {list(commands[count - 1])}")


@pytest.mark.parametrize(("seed", "kind"), list(enumerate(COMMANDS)))
def test_each_kind_of_command_takes_about_as_long(real, seed, kind):
    codes = b"".join(sequence(seed, (kind,), GRAPHICS_MODES, length=25))
    screen = Screen()
    ours = [(screen.send(code) + CALL_AND_RETURN) * WITH_INTERRUPTS for code in codes]
    after_mode_change = slice(2, None)
    theirs = cycles_each(real, codes)[after_mode_change]
    assert sum(ours[after_mode_change]) == pytest.approx(sum(theirs), rel=PACE)


DRAWINGS = {
    "text": 'FOR I%=1 TO 60:PRINT "The quick brown fox ";I%:NEXT',
    "window": 'VDU 28,5,20,24,10:FOR I%=1 TO 20:PRINT "row":NEXT:CLS',
    "graphics text": 'VDU 5:FOR I%=1 TO 9:MOVE I%*9,I%*99:PRINT "Full house":NEXT:VDU 4',
    "lines": "FOR I%=0 TO 1279 STEP 40:MOVE 640,0:DRAW I%,1023:NEXT",
    "cards": "FOR I%=0 TO 9:MOVE I%*99,0:PLOT 0,120,0:PLOT 81,-120,180:PLOT 81,120,0:NEXT",
    "clearing": "CLS:CLG",
}


@pytest.mark.parametrize("name", DRAWINGS)
def test_drawing_from_basic_takes_about_as_long(real, name):
    keys = f"MODE 1:{DRAWINGS[name]}\n"
    machine = Machine(basic_rom=acorn_rom("BASIC.ROM"))
    machine.type(keys)
    assert machine.run_until_input(60)
    theirs = real.run(keys, font=FONT).cycles
    assert machine.cycles_since_first_key == pytest.approx(theirs, rel=PACE)


def test_a_recorded_picture_is_what_the_real_machine_shows(real):
    assert np.array_equal(real_picture(real, "later-start"), load(PICTURES / "later-start.png"))


def test_the_font_shares_no_three_characters_running_with_acorns():
    theirs = acorn_rom("os.rom")
    assert [n for n in range(len(FONT) - 23) if FONT[n : n + 24] in theirs] == []
