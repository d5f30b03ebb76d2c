import pytest

from beebpoker.hosts.window import pygame


@pytest.mark.parametrize(
    ("key", "modifiers", "character"),
    [
        pytest.param(pygame.K_2, pygame.KMOD_LSHIFT, '"', id="UK quote"),
        pytest.param(pygame.K_3, pygame.KMOD_LSHIFT, "£", id="UK pound"),
        pytest.param(pygame.K_8, pygame.KMOD_LSHIFT, "*", id="US star"),
        pytest.param(pygame.K_q, pygame.KMOD_RALT, "@", id="German AltGr"),
        pytest.param(pygame.K_q, pygame.KMOD_MODE, "@", id="German AltGr on X11"),
        pytest.param(pygame.K_AMPERSAND, pygame.KMOD_LSHIFT, "1", id="French digit"),
    ],
)
def test_characters_follow_the_hosts_layout(desk, scene, key, modifiers, character):
    desk.down(key, character, modifiers)
    desk.up(key)
    assert scene.keys == [f"+{character}", f"-{character}"]


def test_the_ctrl_that_windows_sends_with_altgr_is_let_go_first(desk, scene):
    desk.down(pygame.K_LCTRL, mod=pygame.KMOD_LCTRL)
    desk.down(pygame.K_RALT, mod=pygame.KMOD_LCTRL | pygame.KMOD_RALT)
    desk.down(pygame.K_q, "@", pygame.KMOD_LCTRL | pygame.KMOD_RALT)
    assert scene.keys == ["+ctrl", "-ctrl", "+@"]


def test_the_hosts_caps_lock_does_not_change_letters(desk, scene):
    desk.down(pygame.K_a, "A", pygame.KMOD_CAPS)
    desk.down(pygame.K_b, "b", pygame.KMOD_CAPS | pygame.KMOD_LSHIFT)
    assert scene.keys == ["+a", "+B"]


def test_the_hosts_own_key_repeat_is_ignored(desk, scene):
    desk.down(pygame.K_a, "a")
    desk.post(pygame.TEXTINPUT, text="a")
    assert scene.keys == ["+a"]


def test_a_character_composed_from_a_dead_key_is_typed(desk, scene):
    desk.post(pygame.TEXTINPUT, text="^")
    assert scene.keys == ["+^", "-^"]


def test_no_key_sticks_when_focus_is_lost(desk, scene):
    desk.down(pygame.K_LSHIFT)
    desk.down(pygame.K_LEFT)
    desk.post(pygame.WINDOWFOCUSLOST)
    assert scene.keys == ["+shift", "+left", "-shift", "-left"]


def test_shortcuts_do_not_reach_the_scene(desk, scene):
    desk.shortcut("m")
    assert scene.keys == []


def test_the_text_that_a_key_typed_beats_pygames_guess(desk, scene):
    pygame.event.post(
        pygame.event.Event(pygame.KEYDOWN, key=pygame.K_q, unicode="q", mod=pygame.KMOD_RALT)
    )
    desk.post(pygame.TEXTINPUT, text="@")
    assert scene.keys == ["+@"]
