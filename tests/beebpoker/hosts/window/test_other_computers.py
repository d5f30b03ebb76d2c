"""What differs from one desk to another: pads, monitors, screensavers and a Mac's menus."""

import sys

import pytest

from bbc import Machine
from beebpoker.core.show import Show
from beebpoker.hosts.window import pygame
from beebpoker.hosts.window.display import Display
from beebpoker.hosts.window.gamepad import Gamepads
from beebpoker.hosts.window.player import AWAKE_SECONDS
from tests.beebpoker.desk import Desk
from tests.beebpoker.hosts.window.virtual_pad import VirtualPad, needs_sdl
from tests.beebpoker.starting import DRAW, chosen_show

# As a wireless Xbox 360 pad is on Linux: its 11 is left, where a PlayStation pad's is up.
XBOX = "a:b0,dpleft:b11,dpright:b12,dpup:b13,dpdown:b14,leftx:a0,lefty:a1"
ODD = "a:b2,b:b0,dpup:-a3,dpleft:h0.2,lefty:a2~,-leftx:b5"


@needs_sdl
@pytest.mark.parametrize(
    ("mapping", "pushed", "name"),
    [
        (XBOX, ("Button", 11, 1), "pad left"),
        (XBOX, ("Button", 13, 1), "pad up"),
        (XBOX, ("Axis", 1, -32000), "pad up"),
        (XBOX, ("Button", 3, 1), "button 3"),
        (ODD, ("Button", 0, 1), "pad b"),
        (ODD, ("Button", 2, 1), "pad a"),
        (ODD, ("Button", 5, 1), "pad left"),
        (ODD, ("Hat", 0, 2), "pad left"),
        (ODD, ("Axis", 3, -32000), "pad up"),
        (ODD, ("Axis", 2, 32000), "pad up"),
    ],
)
def test_a_pad_means_what_sdls_mapping_says(mapping, pushed, name):
    def changes():
        return [change for event in pygame.event.get() for change in gamepads.handle(event)]

    pygame.display.init()
    try:
        gamepads, pad = Gamepads(), VirtualPad(mapping)
        assert changes() == []
        pad.set(*pushed)
        assert [(change.standard, change.down) for change in changes()] == [(name, True)]
        pad.set(*pushed[:2], 0)
        assert [(change.standard, change.down) for change in changes()] == [(name, False)]
    finally:
        pygame.quit()


def test_the_screensaver_may_come_unless_a_gamepad_is_in_use():
    with Desk(Show(Machine(), "")) as desk:
        assert pygame.display.get_allow_screensaver()
        desk.post(pygame.JOYBUTTONDOWN, instance_id=0, button=5)
        assert not pygame.display.get_allow_screensaver()
        desk.tick(AWAKE_SECONDS)
        assert pygame.display.get_allow_screensaver()


@pytest.mark.parametrize(
    ("system", "help_key", "taken"), [("darwin", "k", "HMW"), ("linux", "h", "")]
)
def test_no_shortcut_is_anothers_or_one_that_a_macs_menus_take(
    monkeypatch, system, help_key, taken
):
    with Desk(chosen_show(DRAW)) as desk, monkeypatch.context() as patch:
        desk.shortcut("i")
        patch.setattr(sys, "platform", system)
        desk.shortcut(help_key)
        listed = [line.split()[0] for line in desk.player._controls.text().splitlines()]
    letters = [name.partition("+")[2] for name in listed if "+" in name]
    assert len(set(letters)) == len(letters) > 12
    assert not set(letters) & set(taken)


def test_fullscreen_fills_the_monitor_that_the_window_is_on_and_not_the_first(monkeypatch):
    pygame.display.init()
    (monitor,) = pygame.display.get_desktop_sizes()
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [(800, 600), monitor])
    assert Display(fullscreen=True).size == monitor
    pygame.quit()
