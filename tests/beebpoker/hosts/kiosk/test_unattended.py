"""The kiosk when nobody is there: the attract loop, the countdown and the night."""

import weakref
from datetime import timedelta
from itertools import islice

import numpy as np
import pytest

from bbc.mos.vdu.readback import read_text
from beebpoker.hosts.kiosk.counts import as_csv, read_counts
from beebpoker.hosts.kiosk.pages.attract import programme
from beebpoker.hosts.kiosk.settings import parse_settings
from beebpoker.hosts.window import pygame
from beebpoker.hosts.window.pane import Pane
from beebpoker.screens.menu.entries import BASIC
from tests.beebpoker.hosts.kiosk.gallery import post
from tests.beebpoker.starting import KNOCK

INPUTS = {
    "touch": lambda gallery: gallery.tap((310, 20)),
    "key": lambda gallery: gallery.press(" "),
    "modifier": lambda gallery: gallery.keys(pygame.K_LALT),
    "unmapped button": lambda gallery: gallery.button(9),
    "stick": lambda gallery: gallery.hat(0, 1),
    "mouse": lambda gallery: [post(pygame.MOUSEMOTION, pos=(x, 50), touch=False) for x in (10, 60)],
}


def titles(settings, count):
    return [item.title for item in islice(programme(parse_settings(settings)), count)]


def test_each_game_follows_its_panel_and_one_not_offered_is_not_shown():
    assert titles('games = ["knock"]', 6) == [
        *["The BBC Micro", "What beats what", "The IBM PC", "Knock Poker"],
        *["Knock Poker", "The BBC Micro"],
    ]


def test_the_games_play_between_the_operators_own_panels_or_with_none():
    assert titles('[[panels]]\ntitle = "Ours"', 4) == ["Ours", "Draw Poker", "Ours", "Stud Poker"]
    assert titles("panels = []", 3) == ["Draw Poker", "Stud Poker", "Knock Poker"]


def test_the_attract_loop_loads_a_cassette_plays_and_lets_no_pixel_stay_lit(switch_on):
    gallery = switch_on('games = ["stud", "knock"]\npanel_seconds = 3', step=0.5, size=(480, 270))
    attract, screens, demos = gallery.kiosk.attract, set(), {}
    before = unchanged = longest = 0
    while len(demos) < 2 or attract.demo:
        gallery.tick()
        if demo := attract.demo:
            demos[demo.attraction.name] = demo.scene
            if demo.caption.title in ("Loading", "Winding on"):
                screens.add(str(read_text(demo.scene.machine.memory)))
        now = gallery.picture()[::12, ::12].sum(axis=2)
        unchanged = np.where((now == before) & (now > 0), unchanged + 0.5, 0)
        before, longest = now, max(longest, np.max(unchanged))
    assert 10 < longest < 70
    assert any("Loading" in text and "STUD-MAIN" in text for text in screens)
    assert len(demos["stud"].session.keys) > 2
    assert demos["knock"].state.game


@pytest.mark.parametrize("kind", INPUTS)
def test_any_input_brings_the_menu_and_any_cancels_the_countdown(switch_on, kind):
    gallery = switch_on()
    INPUTS[kind](gallery)
    gallery.tick()
    assert gallery.kiosk.visit
    gallery.tap_entry(KNOCK)
    gallery.tick(100)
    assert gallery.kiosk.countdown == 10
    INPUTS[kind](gallery)
    gallery.tick(80)
    assert not gallery.kiosk.countdown
    assert gallery.labels() == ["Ante"]


def test_after_ninety_seconds_and_twenty_more_the_visitor_is_forgotten(switch_on):
    gallery = switch_on(step=1)
    gallery.sit_at(KNOCK)
    table = weakref.ref(gallery.scene)
    gallery.tap_button("Access", "Large", "Done")
    assert gallery.kiosk.sheet.look.large
    gallery.tick(88)
    assert not gallery.kiosk.countdown
    shown = []
    while gallery.tick() or gallery.kiosk.visit:
        shown.append(gallery.kiosk.countdown)
    assert shown == list(range(20, 0, -1))
    assert table() is None
    gallery.sit_at(KNOCK)
    assert not gallery.kiosk.sheet.look.large


def test_a_machine_is_freed_as_soon_as_its_game_is_left(switch_on):
    gallery = switch_on("basic_prompt = true")
    gallery.sit_at(BASIC)
    system = weakref.ref(gallery.scene._os)
    gallery.tap_button("Menu", "Leave")
    assert system() is None


def test_a_stick_that_is_stuck_does_not_keep_the_kiosk_awake(switch_on):
    gallery = switch_on()
    for value in [0.9, 0.95] * 6:
        post(pygame.JOYAXISMOTION, instance_id=0, axis=0, value=value)
        gallery.tick(10)
    assert not gallery.kiosk.visit


def test_outside_opening_hours_it_is_dark_and_silent_and_says_why_when_touched(switch_on):
    gallery = switch_on('[hours]\nevery_day = "09:00-10:01"')
    gallery.sit_at(KNOCK)
    gallery.tick(59)
    gallery.tap_button("Ante")
    gallery.wait(1)
    for press in INPUTS.values():
        assert not gallery.picture().any()
        press(gallery)
        gallery.tick()
        assert gallery.words() == "Sorry, this exhibit is closed.\nIt opens tomorrow at 09:00."
        assert not len(gallery.kiosk.sound())
        gallery.tick(10)
    gallery.now += timedelta(hours=23, minutes=-2)
    gallery.wait(1)
    assert gallery.picture().any()
    assert not gallery.kiosk.visit


@pytest.mark.parametrize("days", [-20_000, -1, 400])
def test_a_change_of_the_clock_neither_ends_a_game_nor_adds_minutes(switch_on, user_folder, days):
    gallery = switch_on()
    gallery.sit_at(KNOCK)
    gallery.now += timedelta(days=days)
    gallery.tick(60)
    gallery.tap_button("Ante")
    assert gallery.kiosk.activity
    gallery.walk_away()
    assert not gallery.kiosk.visit
    assert sum(plays.seconds for plays in read_counts(user_folder).games.values()) == 60


def test_plays_and_minutes_are_counted_up_to_the_visitors_last_input(switch_on, user_folder):
    gallery = switch_on()
    for seconds in 30, 60:
        gallery.sit_at(KNOCK)
        gallery.tick(seconds)
        gallery.tap_button("Ante")
        gallery.walk_away()
    assert as_csv(read_counts(user_folder)).splitlines()[1:] == [
        "2024-01-01,knock,2,1.5,0,,0",
        "2024-01-01,,0,0.0,0,10,2",
    ]


def test_a_sound_device_that_was_missing_is_used_from_the_next_visit_and_the_log_says_so(
    switch_on, monkeypatch, caplog
):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none such")
    gallery = switch_on("volume = 40")
    gallery.sit_at(KNOCK)
    gallery.tap_button("Ante")
    assert gallery.wait_for_choices()
    assert not pygame.mixer.get_init()
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    gallery.walk_away()
    assert gallery.hardware.speaker.volume == 0
    gallery.tap()
    assert pygame.mixer.get_init()
    assert gallery.hardware.speaker.volume == pytest.approx(0.4)
    assert [message[:17] for message in caplog.messages] == [
        "There is no sound",
        "There is sound ag",
    ]


def test_a_gamepad_pulled_out_with_its_button_down_works_when_it_is_back(switch_on):
    gallery = switch_on()
    post(pygame.JOYBUTTONDOWN, instance_id=0, button=0)
    post(pygame.JOYDEVICEREMOVED, instance_id=0)
    post(pygame.JOYDEVICEADDED, device_index=99)
    gallery.tick()
    gallery.button(0)
    assert gallery.kiosk.activity


def test_the_crt_look_darkens_every_few_rows():
    white = np.zeros((256, 320), np.uint8), np.full((1, 3), 255, np.uint8)
    columns = []
    for crt in False, True:
        pane = Pane(crt=crt)
        surface = pygame.Surface((100, 1024))
        pane.update(white, surface.get_rect())
        pane.draw(surface, pane.area)
        columns.append([surface.get_at((50, y)).g for y in range(512, 520)])
    assert set(columns[0]) == {255}
    assert [level < 200 for level in columns[1]] == [False, False, False, True] * 2
