"""The BASIC prompt, and the museum's own discs, tapes and listings."""

import pickle

import pytest

from bbc.media import BbcFile, Boot, Disc, Tape, write_ssd, write_uef
from bbc.media.listing import tokenise_listing
from bbc.mos.vdu.readback import read_text
from beebpoker.core.journal import Journal
from beebpoker.core.request import Request
from beebpoker.games import source_folder
from beebpoker.hosts.kiosk.launch import checked_settings
from beebpoker.hosts.kiosk.settings import parse_settings
from beebpoker.hosts.window import pygame
from beebpoker.screens.menu.entries import BASIC

SUM = BbcFile.basic("SUM", tokenise_listing(b"10 PRINT 6*7"))
SHIFTED = {"*", '"'}
NAMES = {" ": "SPACE", "\n": "RETURN"}


def touch_type(gallery, text):
    for character in text:
        gallery.tap_button(*["SHIFT"] * (character in SHIFTED), NAMES.get(character, character))


def screen(gallery):
    gallery.wait(1)
    return str(read_text(gallery.scene.memory))


@pytest.fixture
def prompt(switch_on):
    gallery = switch_on("basic_prompt = true")
    gallery.sit_at(BASIC)
    return gallery


def test_a_sum_is_typed_on_the_touch_keyboard(prompt):
    touch_type(prompt, "PRINT 11*7\n")
    assert " 77" in screen(prompt)


def test_run_is_not_added_to_a_half_typed_line(prompt):
    prompt.type("10print 6*7\npri")
    prompt.tap_button("RUN")
    assert " 42" in screen(prompt)


@pytest.mark.parametrize("how", ["button", "key"])
def test_escape_stops_the_demo_and_keeps_it(prompt, how):
    for label in "Demo", "RUN":
        prompt.tap_button(label)
        prompt.wait(1)
    prompt.tap_button("Escape") if how == "button" else prompt.press("escape")
    prompt.wait_for_choices()
    prompt.tap_button("LIST")
    prompt.wait(2)
    assert "UNTIL FALSE" in prompt.scene.take_transcript().partition("Escape at line")[2]


def test_break_frees_a_hung_machine(prompt):
    prompt.scene.type("?&900=&78:!&901=&09014C:CALL&900\n")  # SEI, and a jump to itself
    prompt.wait(1)
    prompt.tap_button("Escape")
    prompt.wait(1)
    assert not prompt.scene.waiting
    prompt.tap_button("BREAK")
    prompt.wait(1)
    assert prompt.scene.waiting


def test_a_key_stays_down_under_a_finger(prompt):
    prompt.scene.type('REPEAT UNTIL INKEY-98:PRINT "DO";"WN":REPEAT UNTIL NOT INKEY-98:PRINT 6*7\n')
    prompt.wait(1)
    prompt.finger(pygame.FINGERDOWN, prompt.point_of("Z"))
    assert "DOWN" in screen(prompt) and " 42" not in screen(prompt)
    prompt.finger(pygame.FINGERUP, (0, 0))
    assert " 42" in screen(prompt)


def test_the_poker_source_can_be_read(prompt):
    prompt.tap_button("Poker source")
    assert "draw/main.bas, page 1 of" in prompt.words()
    assert (
        prompt.kiosk.page.articles[0].paragraphs
        == (source_folder() / "draw/main.bas").read_text("utf-8").splitlines()
    )
    prompt.tap_button("Next")
    assert "page 2 of" in prompt.words()


def exhibit(file, more=""):
    return (
        f'games = []\n[[exhibits]]\ntitle = "Ours"\nfile = "{file}"\ntext = "From Leeds."\n{more}'
    )


def visit_the_exhibit(gallery):
    gallery.tap()
    gallery.tap_button("Ours")
    gallery.wait(3)


def test_a_listing_runs_by_itself_under_its_label_and_can_be_started_again(switch_on, tmp_path):
    (tmp_path / "sum.bas").write_text("10 PRINT 6*7\n")
    gallery = switch_on(exhibit("sum.bas"), files=tmp_path)
    visit_the_exhibit(gallery)
    assert " 42" in screen(gallery) and "From Leeds." in gallery.words()
    gallery.tap_button("Keyboard")
    touch_type(gallery, "CLS\n")
    assert " 42" not in screen(gallery)
    gallery.tap_button("Start again")
    assert " 42" in screen(gallery)


def test_what_a_visitor_does_to_a_disc_reaches_neither_its_file_nor_the_next_visitor(
    switch_on, tmp_path
):
    (path := tmp_path / "ours.ssd").write_bytes(image := write_ssd(Disc.of([SUM])))
    gallery = switch_on(exhibit("ours.ssd", 'type = "*CAT"'), files=tmp_path, step=1)
    visit_the_exhibit(gallery)
    gallery.scene.type("*SAVE MINE 0 9\nCLS\n*CAT\n")
    assert "MINE" in screen(gallery)
    gallery.walk_away()
    visit_the_exhibit(gallery)
    assert "SUM" in screen(gallery) and "MINE" not in screen(gallery)
    assert path.read_bytes() == image


@pytest.mark.parametrize("name", ["ours.ssd", "ours.uef"])
def test_a_disc_or_a_tape_starts_by_itself_even_after_its_file_has_gone(tmp_path, name):
    disc = Disc.of([BbcFile("!BOOT", b'CHAIN "SUM"\r'), SUM], boot=Boot.EXEC)
    (tmp_path / name).write_bytes(write_ssd(disc) if "ssd" in name else write_uef(Tape([SUM])))
    (settings := tmp_path / "kiosk.toml").write_text(exhibit(name))
    packed = checked_settings(settings).packed
    (tmp_path / name).unlink()
    [attraction] = parse_settings(*pickle.loads(packed)).menu
    play = attraction.start(Request(public=True), Journal())
    play.scene.run_until_input(10)
    assert " 42" in play.scene.take_transcript()
