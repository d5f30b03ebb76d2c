import numpy as np
import pytest

from beebpoker.core.show import FULL_SPEED, Show
from beebpoker.hosts.window import pygame
from beebpoker.hosts.window.display import has_display
from beebpoker.hosts.window.keyboard import SHORTCUT_MODIFIER
from tests.beebpoker.desk import Desk


def resize(desk, size):
    pygame.display.set_mode(size, pygame.RESIZABLE)
    desk.post(pygame.WINDOWSIZECHANGED, x=size[0], y=size[1])


def test_a_wide_window_has_black_bars_either_side(desk):
    resize(desk, (1000, 512))
    row = desk.picture()[100]
    assert [tuple(row[x]) for x in (179, 180, 819, 820)] == [
        (0, 0, 0),
        (255, 0, 0),
        (0, 0, 255),
        (0, 0, 0),
    ]


def test_a_click_arrives_in_the_frames_own_pixels(desk, scene):
    resize(desk, (1000, 512))
    desk.click((180 + 21, 41))
    desk.click((10, 10))
    desk.click((500, 41), pygame.BUTTON_WHEELUP)
    assert scene.clicks == [(10, 20)]


def test_f11_and_alt_enter_toggle_fullscreen(desk, scene):
    windowed = desk.window.display.size
    desk.press("f11")
    assert desk.window.display.size == pygame.display.get_desktop_sizes()[0]
    desk.down(pygame.K_RETURN, "\r", SHORTCUT_MODIFIER)
    assert (desk.window.display.size, scene.keys) == (windowed, [])


def test_pause_stops_time_and_keys(desk, scene):
    desk.shortcut("p")
    stopped_at = scene.time
    desk.type("a")
    assert (scene.time, scene.keys) == (stopped_at, [])
    desk.shortcut("p")
    assert scene.time > stopped_at


def test_a_held_key_brings_full_speed_down_to_real_time(scene):
    with Desk(Show(scene, "probe", speed=FULL_SPEED)) as desk:
        before = scene.time
        desk.down(pygame.K_a, "a")
        assert scene.time - before == pytest.approx(0.02)


def test_it_dozes_only_while_there_is_nothing_to_see_hear_or_take(desk, scene):
    desk.wait(5)
    assert not desk.player.dozes(0.02)
    scene.sound = lambda: np.zeros(0, np.int16)
    desk.wait(1)
    assert desk.player.dozes(0.02)
    assert not desk.player.dozes(0.1)
    pygame.event.post(pygame.event.Event(pygame.KEYDOWN, key=pygame.K_a, unicode="a", mod=0))
    assert not desk.player.dozes(0.02)
    desk.tick()
    assert scene.keys == ["+a"]


def test_a_program_at_full_speed_is_never_kept_waiting(scene):
    with Desk(Show(scene, "probe", speed=FULL_SPEED, greeting="")) as desk:
        desk.tick(1)
        desk.tick(1)
        assert not desk.player.dozes(0.02)


def test_the_help_overlay_comes_and_goes(desk):
    desk.wait(5)
    plain = desk.picture()
    desk.shortcut("h")
    assert not np.array_equal(desk.picture(), plain)
    desk.shortcut("h")
    assert np.array_equal(desk.picture(), plain)


def test_screenshots_never_overwrite_each_other(desk, tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_pictures_path", lambda: tmp_path)
    desk.shortcut("s")
    desk.shortcut("s")
    sizes = [pygame.image.load(path).get_size() for path in tmp_path.glob("*.png")]
    assert sizes == [(320, 256)] * 2


def test_it_plays_silently_with_no_sound_device(scene, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none such")
    with Desk(Show(scene, "probe")) as desk:
        desk.wait(1)
        assert pygame.mixer.get_init() is None
        assert scene.time == pytest.approx(1.02)


def test_a_missing_display_is_noticed(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "none such")
    assert not has_display()
