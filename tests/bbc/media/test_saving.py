import gzip
import os
from pathlib import Path, PurePosixPath, PureWindowsPath

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from bbc.media import (
    BbcFile,
    Boot,
    Disc,
    MediaError,
    Tape,
    open_media,
    write_dsd,
    write_ssd,
    write_uef,
)
from bbc.media.folder import host_name, is_sidecar
from bbc.media.journal import JOURNAL, Folder
from tests.bbc.driver import at_prompt
from tests.bbc.media.making import FILES, seeded, uef, zipped

IMAGES = {
    "a.ssd": write_ssd(Disc.of(FILES))[:2048],
    "a.dsd": write_dsd(Disc.of(FILES)),
    "a.uef": write_uef(Tape(FILES)),
    "packed.uef": gzip.compress(write_uef(Tape(FILES))),
}
NAMES = {"HELLO", "CODE", "EMPTY"}


def save(media, name):
    file = BbcFile(name, b"new", 0x900, 0x902)
    if media.disc:
        media.disc.sides[0].save(file)
        media.disc.sides[0].write_catalogue()
        media.disc.on_change()
    else:
        media.tape.record(file)


def names_in(path):
    return {file.name.removeprefix("$.") for file in open_media(path).medium.files}


@pytest.mark.parametrize("name", IMAGES)
def test_saves_go_to_a_copy_and_the_user_is_told_once(put, tmp_path, name):
    path, notices = put(name, IMAGES[name]), []
    media = open_media(path, save_folder=tmp_path / "saves", notify=notices.append)
    assert not (tmp_path / "saves").exists()
    save(media, "ONE")
    save(media, "TWO")
    assert path.read_bytes() == IMAGES[name]
    assert names_in(tmp_path / "saves" / name) == NAMES | {"ONE", "TWO"}
    assert [str(tmp_path / "saves" / name) in notice for notice in notices] == [True]


def test_a_later_session_never_overwrites_a_copy_unless_it_opened_that_copy(put, tmp_path):
    path, saves = put("a.ssd", IMAGES["a.ssd"]), tmp_path / "saves"
    save(open_media(path, save_folder=saves), "ONE")
    save(open_media(path, save_folder=saves), "TWO")
    save(open_media(saves / "a.ssd", save_folder=saves), "THREE")
    copies = {copy.name: names_in(copy) - NAMES for copy in saves.iterdir()}
    assert copies == {"a.ssd": {"ONE", "THREE"}, "a-2.ssd": {"TWO"}}


def test_saving_to_tape_on_a_disc_machine_is_kept_too(put, tmp_path):
    open_media(put("a.ssd", IMAGES["a.ssd"]), save_folder=tmp_path).tape.record(FILES[0])
    assert names_in(tmp_path / "a.uef") == {"HELLO"}


def test_with_nowhere_to_save_nothing_is_written(put, tmp_path):
    path = put("a.ssd", IMAGES["a.ssd"])
    save(open_media(path), "ONE")
    assert [found for found in tmp_path.rglob("*") if found.is_file()] == [path]
    assert path.read_bytes() == IMAGES["a.ssd"]


@pytest.mark.parametrize("name", IMAGES)
def test_write_changes_the_image_itself_in_its_own_format(put, name):
    path = put(name, IMAGES[name])
    save(open_media(path, write=True), "ONE")
    assert names_in(path) == NAMES | {"ONE"}
    assert path.read_bytes().startswith(b"\x1f\x8b") == (name == "packed.uef")
    assert list(path.parent.iterdir()) == [path]


def test_a_failed_write_leaves_the_image_whole_and_the_save_goes_to_a_copy(
    put, tmp_path, monkeypatch
):
    path, notices, failures = put("a.ssd", IMAGES["a.ssd"]), [], [OSError(28, "No space left")]

    def fsync(_):
        if failures:
            raise failures.pop()

    monkeypatch.setattr(os, "fsync", fsync)
    save(open_media(path, write=True, save_folder=tmp_path, notify=notices.append), "ONE")
    assert [found.read_bytes() for found in path.parent.iterdir()] == [IMAGES["a.ssd"]]
    assert notices[0] == "Cannot write to a.ssd: no space left"
    assert "ONE" in names_in(tmp_path / "a.ssd")


def test_an_image_that_another_program_has_changed_is_left_alone(put, tmp_path):
    path = put("a.uef", IMAGES["a.uef"])
    first, second = (open_media(path, write=True, save_folder=tmp_path) for _ in range(2))
    save(first, "ONE")
    save(second, "TWO")
    assert (names_in(path) - NAMES, names_in(tmp_path / "a.uef") - NAMES) == ({"ONE"}, {"TWO"})


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("a.zip", zipped({"a.uef": IMAGES["a.uef"]})),
        ("a.bas", b"10 CLS"),
        ("a.uef", IMAGES["a.uef"] + uef((0x0001, b"Instructions"))[12:]),
        ("a.uef", IMAGES["a.uef"] + uef((0x0100, b"for a loader of its own"))[12:]),
    ],
    ids=["zip", "listing", "notes", "custom-data"],
)
def test_write_is_refused_where_it_would_lose_something(put, name, data):
    with pytest.raises(MediaError, match="--write"):
        open_media(put(name, data), write=True)


def test_write_keeps_a_folder_up_to_date_and_spares_other_files(put):
    for name in "OLD", "KEPT", "NEW":
        put(name, b"mine")
    put("OLD.inf", b"$.OLD 0 0")
    folder = put("KEPT.inf", b"$.KEPT 0 0").parent
    media = open_media(folder, write=True)
    media.disc.sides[0].entries.remove(media.disc.sides[0].find("$.OLD"))
    save(media, "NEW")
    assert {path.name: path.read_bytes() for path in folder.iterdir()} == {
        "KEPT": b"mine",
        "KEPT.inf": b"$.KEPT 0 0",
        "NEW": b"mine",
        "NEW_": b"new",
        "NEW_.inf": b"$.NEW 00000900 00000902 00000003\n",
    }


def test_a_folder_takes_notice_of_another_writer(put, tmp_path):
    put("A", b"old")
    folder = put("A.inf", b"$.A 0 0").parent
    first, second = (open_media(folder, write=True, save_folder=tmp_path) for _ in range(2))
    save(first, "ONE")
    save(second, "TWO")
    assert names_in(folder) == {"A", "ONE", "TWO"}
    edited = put("A", b"edited by hand")
    save(first, "A")
    save(second, "ONE")
    assert edited.read_bytes() == b"edited by hand"
    assert names_in(tmp_path / "mine.ssd") == {"A", "ONE"}
    assert names_in(tmp_path / "mine-2.ssd") == {"A", "ONE", "TWO"}


def test_an_unfinished_save_gives_way_to_a_file_edited_since(put, monkeypatch):
    put("A", b"old")
    folder = put("A.inf", b"$.A 0 0").parent
    monkeypatch.setattr(Folder, "_finish", lambda _: None)
    save(open_media(folder, write=True), "A")
    assert [file.data for file in open_media(folder / "A").tape.files] == [b"new"]
    put("A", b"edited by hand")
    assert [file.data for file in open_media(folder).disc.files] == [b"edited by hand"]


def test_a_journal_cannot_name_a_file_outside_its_folder(put, tmp_path):
    put("A", b"old")
    put(JOURNAL, msgspec.msgpack.encode([["../outside", None, b"new"]]))
    save(open_media(put("A.inf", b"$.A 0 0").parent, write=True), "A")
    assert not (tmp_path / "outside").exists()


def test_a_folder_keeps_its_boot_option(put):
    put("!BOOT", b"RUN\r")
    folder = put("!BOOT.inf", b"$.!BOOT 0 0").parent
    at_prompt("*OPT 4,1\n", disc=open_media(folder, write=True).disc)
    assert open_media(folder).disc.sides[0].boot == Boot.LOAD


def test_a_copy_that_another_session_has_saved_to_is_left_alone(put, tmp_path):
    first = open_media(put("a.uef", IMAGES["a.uef"]), save_folder=tmp_path)
    save(first, "ONE")
    save(open_media(tmp_path / "a.uef", save_folder=tmp_path), "TWO")
    save(first, "THREE")
    copies = {copy.name: names_in(copy) - NAMES for copy in tmp_path.glob("*.uef")}
    assert copies == {"a.uef": {"ONE", "TWO"}, "a-2.uef": {"ONE", "THREE"}}


def test_awkward_names_stay_in_their_folder_and_read_back(put, tmp_path):
    awkward = {"../../x", "..", "/x", "..\\x", "C:x", "CON", "a.inf", 'a "b" 5%', "ACE", "\x81`"}
    put("A", b"")
    folder = put("A.inf", b"LONG-NAME 0 0").parent
    media = open_media(folder, write=True)
    for name in awkward:
        save(media, name)
    assert {path.parent for path in tmp_path.rglob("*") if path.is_file()} == {folder}
    assert names_in(folder) == awkward | {"LONG-NAME"}


@seeded(100)
@given(st.text("./\\:$ ~%\0\nCONinf", max_size=10))
def test_no_bbc_name_is_more_than_one_file_name_on_any_host(name):
    safe = host_name(name)
    assert PurePosixPath(safe).parts == PureWindowsPath(safe).parts == (safe,)
    assert Path(safe).name not in ("", "..")
    assert safe.isprintable()
    assert not is_sidecar(safe)
