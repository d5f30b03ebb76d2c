"""No output replaces what the user has, and what he saves on the machine is kept and found."""

import secrets

import pytest

from bbc.media import Disc, open_media, write_ssd
from beebpoker.core.request import Request
from beebpoker.core.storage import write_output
from beebpoker.records.file_journal import FileJournal
from beebpoker.screens.menu.entries import BASIC
from tests.bbc.driver import answer
from tests.bbc.media.making import FILES
from tests.beebpoker.shell import beebpoker, headless

SAVING = '10 PRINT "HI"\nSAVE "MINE"\n\n'


def test_media_keeps_a_disc_that_has_been_saved_to(tmp_path, monkeypatch):
    monkeypatch.setattr("bbc.media.write_wav", lambda tape: b"slow to make")
    folder = tmp_path / "out"
    beebpoker("media", folder)
    headless("bbc", folder / "poker.ssd", "--write", keys=SAVING)
    his = (folder / "poker.ssd").read_bytes()
    assert f"is kept as {folder / 'poker-1.ssd'}" in beebpoker("media", folder).err
    assert beebpoker("media", folder).err == ""
    assert [path.read_bytes() for path in folder.glob("*-1.*")] == [his]


@pytest.mark.parametrize("flag", ["--dump-ram", "--screenshot"])
def test_an_output_cannot_be_the_mounted_disc_by_any_name(tmp_path, flag):
    (disc := tmp_path / "x.ssd").write_bytes(image := write_ssd(Disc.of(FILES)))
    (other_name := tmp_path / "y").hardlink_to(disc)
    outcome = headless("bbc", disc, flag, other_name)
    assert (outcome.status, disc.read_bytes()) == (2, image)
    assert f"{flag} would replace {other_name}" in outcome.err


@pytest.mark.parametrize("flag", ["--dump-ram", "--screenshot"])
def test_an_output_keeps_any_other_file_of_the_users(tmp_path, flag):
    (tmp_path / "x.ssd").write_bytes(b"his own")
    assert "is kept as" in headless("bbc", flag, tmp_path / "x.ssd").err
    assert (tmp_path / "x-1.ssd").read_bytes() == b"his own"


def test_an_earlier_output_is_simply_replaced(tmp_path):
    for _ in range(2):
        write_output(tmp_path / "ram", secrets.token_bytes(9), pytest.fail)
    assert [path.name for path in tmp_path.iterdir()] == ["ram"]


@pytest.mark.parametrize("first", ["", "*DISC\n"], ids=["tape", "blank-disc"])
def test_a_headless_save_that_was_not_kept_fails_the_run(user_folder, first):
    user_folder.touch()
    outcome = headless("bbc", keys=first + SAVING)
    assert outcome.status == 2
    assert outcome.err.count("\n") == 1
    assert f"Cannot write {user_folder / 'media'}" in outcome.err


def test_the_blank_disc_is_kept(user_folder):
    assert headless("bbc", keys="*DISC\n" + SAVING).status == 0
    assert [file.name for file in open_media(user_folder / "media/disc.ssd").disc.files] == [
        "$.MINE"
    ]


def test_a_tape_that_was_saved_to_is_offered_at_the_next_start(user_folder):
    assert FileJournal(BASIC, Request()).preview is None
    headless("bbc", keys=SAVING)
    journal = FileJournal(BASIC, Request())
    assert journal.preview.summary == "poker.uef holds MINE."
    machine = journal.start().machine
    assert answer(machine, 'CHAIN "MINE"\n').endswith("HI\n>")
    answer(machine, 'SAVE "MORE"\n\n')
    journal = FileJournal(BASIC, Request())
    assert journal.preview.summary == "poker.uef holds MINE, MORE."
    assert "File not found" in answer(journal.start(resume=False).machine, 'LOAD "MINE"\n')


def test_a_script_is_only_told_of_it_so_that_it_repeats(user_folder):
    headless("bbc", keys=SAVING)
    outcome = headless("bbc", keys='LOAD "MINE"\n')
    assert "File not found" in outcome.out
    assert str(user_folder / "media" / "poker.uef") in outcome.err
