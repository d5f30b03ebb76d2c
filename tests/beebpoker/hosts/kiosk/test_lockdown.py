import pytest

from bbc.mos.vdu.readback import read_text
from beebpoker.hosts.window import pygame
from beebpoker.screens.menu.entries import BASIC
from tests.beebpoker.hosts.kiosk.gallery import post
from tests.beebpoker.hosts.kiosk.visitors import CHORDS
from tests.beebpoker.starting import ALL_GAMES, KNOCK, STUD

PIN = '[staff]\npin = "0451"\n'
CHORD = pygame.K_LCTRL, pygame.K_LALT, pygame.K_q


def admitted(gallery):
    return "Leave the kiosk" in gallery.buttons() or gallery.kiosk.exit_status is not None


def hold_the_corner(gallery, seconds):
    gallery.finger(pygame.FINGERDOWN, (3, 3))
    gallery.wait(seconds)
    gallery.finger(pygame.FINGERUP, (3, 3))
    gallery.wait(1)


def test_no_chord_close_request_or_dropped_file_does_anything(switch_on, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    gallery = switch_on()
    gallery.sit_at(KNOCK)
    for chord in CHORDS:
        gallery.keys(*chord, mod=pygame.KMOD_LALT)
    post(pygame.QUIT)
    post(pygame.DROPFILE, file="games.ssd")
    gallery.press("f1")
    gallery.press("t")  # outside the kiosk, this writes the instructions to a file
    assert gallery.kiosk.activity.attraction.game == KNOCK
    assert not admitted(gallery)
    assert gallery.hardware.display.fullscreen
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(("entry", "key"), [(STUD, "escape"), (KNOCK, "f12"), (BASIC, "home")])
def test_the_keys_for_the_menu_ask_first_and_are_unseen_by_the_game(switch_on, entry, key):
    gallery = switch_on("basic_prompt = true\nskill_level = 1", step=1)
    gallery.sit_at(entry)
    seen, activity = [], gallery.kiosk.activity
    gallery.scene.press = seen.append
    gallery.press(key)
    assert gallery.buttons() == ["Carry on", "Leave"]
    gallery.press(key)
    assert (gallery.kiosk.page.activity, seen) == (activity, [])
    gallery.tap_button("Menu", "Leave")
    gallery.press(key)
    assert gallery.kiosk.page is gallery.kiosk.visit.menu


def test_leaving_a_bbc_game_by_its_own_question_does_not_uncover_the_prompt(switch_on):
    gallery = switch_on("skill_level = 1", step=1)
    gallery.sit_at(STUD)
    gallery.scene.type("\x1by")
    gallery.tick()
    assert gallery.kiosk.activity is None


def test_the_basic_prompt_is_off_unless_allowed(switch_on):
    gallery = switch_on()
    gallery.type(" 4")
    assert [each.game for each in gallery.kiosk.visit.menu.attractions] == list(ALL_GAMES)
    assert gallery.kiosk.activity is None


def test_what_is_saved_at_the_prompt_stays_in_memory_and_goes_with_the_visitor(
    switch_on, user_folder
):
    gallery = switch_on("basic_prompt = true", step=0.5)

    def typed(text):
        machine = gallery.scene
        machine.type(text)
        gallery.wait(3)
        return str(read_text(machine.memory))

    gallery.sit_at(BASIC)
    assert "42" in typed('10PRINT 6*7\nSAVE "MINE"\n\nNEW\nCLS\nCHAIN "MINE"\n')
    gallery.walk_away()
    gallery.sit_at(BASIC)
    assert "File not found" in typed('CHAIN "MINE"\n')
    assert [path.name for path in user_folder.iterdir()] == ["counts.json"]


def test_a_program_that_saves_without_end_is_ended(switch_on, monkeypatch):
    monkeypatch.setattr("beebpoker.micro.play.MOST_PUBLIC_FILES", 10)
    gallery = switch_on("basic_prompt = true", step=1)
    gallery.sit_at(BASIC)
    gallery.scene.type('REPEAT I%=I%+1:OSCLI"SAVE F"+STR$I%+" 0 9":UNTIL0' + "\n" * 20)
    gallery.wait(10)
    assert gallery.kiosk.activity is None


def test_there_is_no_default_pin(switch_on):
    gallery = switch_on()
    gallery.keys(*CHORD)
    hold_the_corner(gallery, 4)
    assert gallery.kiosk.page is not gallery.kiosk.pin_pad


def test_staff_get_in_by_the_chord_and_the_pin_even_at_night(switch_on):
    gallery = switch_on(PIN + '[hours]\nevery_day = "closed"')
    gallery.type("0451\n")
    gallery.keys(*CHORD)
    gallery.type("\n451\n")
    assert not admitted(gallery)
    gallery.type("0451\n")
    assert admitted(gallery)


def test_staff_get_in_by_a_long_press_in_the_corner_and_the_pin(switch_on):
    gallery = switch_on(PIN)
    hold_the_corner(gallery, 2.5)
    assert gallery.kiosk.page is not gallery.kiosk.pin_pad
    hold_the_corner(gallery, 3.5)
    gallery.tap_button("0", "4", "6", "Back", "5", "1", "OK")
    assert admitted(gallery)


def test_three_wrong_pins_lock_the_pad_for_a_minute_though_it_is_closed_and_opened(switch_on):
    gallery = switch_on(PIN)
    gallery.keys(*CHORD)
    gallery.type("1\n2\n3\n")
    gallery.press("escape")
    gallery.keys(*CHORD)
    gallery.type("0451\n")
    assert not admitted(gallery)
    gallery.tick(60)
    assert gallery.kiosk.page is not gallery.kiosk.pin_pad
    gallery.keys(*CHORD)
    gallery.type("0451\n")
    assert admitted(gallery)
