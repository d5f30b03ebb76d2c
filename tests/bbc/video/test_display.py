from random import Random

import numpy as np
import pytest

from bbc.devices.video.display import DATA, SELECT
from bbc.mos.vdu import variables as v
from tests.bbc.vdu.screen import Screen
from tests.bbc.video.scenes import crtc

RED, CYAN, WHITE = 1, 6, 7
CURSOR_OFF = crtc(10, 32)


def over_time(screen, fields, look):
    seen = []
    for _ in range(fields):
        seen.append(look(screen.pixels))
        screen.vsync()
    return seen


def test_a_poke_shows():
    screen = Screen(1)
    screen.send(CURSOR_OFF)
    screen.memory[0x3000 + 640 + 8 + 2] = 0xFF
    assert np.argwhere(screen.pixels == WHITE).tolist() == [[10, 4], [10, 5], [10, 6], [10, 7]]


def test_the_frame_is_the_same_object_until_the_picture_changes():
    screen = Screen(1)
    screen.send(CURSOR_OFF, "A")
    frame = screen.video.frame()
    screen.memory[0x1000] = 1
    screen.send(8, "A")
    screen.vsync()
    assert screen.video.frame() is frame
    screen.send("B")
    assert screen.video.frame() is not frame
    assert not frame[0][:, 8:].any()


def test_a_flashing_colour_changes_every_half_second():
    screen = Screen(2)
    screen.send(17, 128 + 9, 12)
    assert over_time(screen, 51, lambda pixels: pixels[99, 99]) == [RED] * 25 + [CYAN] * 25 + [RED]


@pytest.mark.parametrize(("periods", "reds"), [((10, 3), 3 * 4), ((0, 4), 4), ((4, 0), 52)])
def test_each_flashing_colour_lasts_for_its_period_or_with_0_for_ever(periods, reds):
    screen = Screen(2)
    screen.memory[v.FLASH_SECOND_PERIOD : v.FLASH_FIRST_PERIOD + 1] = periods
    screen.send(22, 2, 17, 128 + 9, 12)
    assert over_time(screen, 52, lambda pixels: pixels[99, 99]).count(RED) == reds


def test_the_cursor_blinks_every_32_fields():
    assert over_time(Screen(4), 33, np.any) == [False] * 16 + [True] * 16 + [False]


@pytest.mark.parametrize("hiding", [bytes([23, 1]) + bytes(8), bytes([5])])
def test_the_cursor_can_be_hidden(hiding):
    screen = Screen(4)
    screen.send(hiding)
    assert not any(over_time(screen, 32, np.any))


def test_flashing_teletext_is_lit_three_times_as_long_as_it_is_dark():
    screen = Screen(7)
    screen.send(CURSOR_OFF, 136, "A", 137, "B")
    assert sum(over_time(screen, 64, lambda pixels: pixels[:, 12:24].any())) == 48
    assert all(over_time(screen, 64, lambda pixels: pixels[:, 36:48].any()))


def test_a_teletext_diagonal_is_rounded():
    screen = Screen(7)
    screen.send(CURSOR_OFF, "/")
    cell = screen.pixels[:20, :12]
    assert not np.array_equal(cell, cell[::2, ::2].repeat(2, 0).repeat(2, 1))


def test_moving_the_picture_with_tv_loses_none_of_it():
    plain, moved = Screen(), Screen()
    moved.memory[v.TV_SHIFT] = 255
    for screen in (plain, moved):
        screen.send(22, 4, "top", 31, 0, 31, "bottom")
    assert np.array_equal(moved.pixels, plain.pixels)


def test_the_start_address_can_be_read_from_the_crtc():
    screen = Screen(1)
    screen.video.write_crtc(SELECT, 12)
    assert screen.video.read_crtc(DATA) == 0x3000 // 8 >> 8


@pytest.mark.parametrize("seed", range(16))
def test_any_register_values_give_a_picture_of_bounded_size(seed):
    random, screen = Random(seed), Screen(seed % 8)
    screen.memory[0x3000:0x8000] = random.randbytes(0x5000)
    for _ in range(10):
        screen.video.write_crtc(SELECT, random.randrange(18))
        screen.video.write_crtc(DATA, random.randrange(256))
        screen.video.write_ula(random.randrange(2), random.randrange(256))
        height, width = screen.pixels.shape
        assert 0 < height <= 640
        assert 0 < width <= 4096
