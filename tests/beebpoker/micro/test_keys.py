"""The window's keys that keep and restore the machine, copy text, and give the tube's look."""

import numpy as np
import pytest

from bbc import Machine
from bbc.media import BbcFile, Disc, open_media, write_ssd
from beebpoker.core.journal import Journal
from beebpoker.core.request import Request
from beebpoker.games.basic_prompt import open_prompt
from beebpoker.games.screen import read_screen
from beebpoker.hosts.window import clipboard, overlay
from tests.beebpoker.desk import Desk
from tests.beebpoker.starting import game_play


class Micro(Desk):
    def __init__(self, path=None, write=False):
        play = open_prompt(Request(), Journal(), path, write)
        super().__init__(play.show())
        self.machine = play.machine
        self.enter("")

    def enter(self, text):
        self.machine.type(text)
        assert self.machine.run_until_input(10)
        return self.machine.take_transcript()


def told(desk, letter):
    desk.shortcut(letter)
    return desk.player._controls.text()


@pytest.fixture
def disc(tmp_path):
    (path := tmp_path / "work.ssd").write_bytes(write_ssd(Disc.of([BbcFile("DATA", b"ABC")])))
    return path


@pytest.fixture
def copied(monkeypatch):
    monkeypatch.setattr(clipboard, "write", (texts := []).append)
    return texts


def test_a_state_is_restored_another_day_and_a_slip_is_undone():
    with Micro() as micro:
        micro.enter("10 REM kept\n")
        micro.shortcut("k")
    with Micro() as micro:
        micro.enter("10 REM unsaved\n")
        micro.shortcut("r")
        assert "REM kept" in micro.enter("LIST\n")
        micro.shortcut("z")
        assert "REM unsaved" in micro.enter("LIST\n")


def test_restoring_does_not_undo_a_save(disc):
    with Micro(disc, write=True) as micro:
        micro.shortcut("k")
        micro.enter('10 REM\nSAVE "LATER"\n')
        micro.shortcut("r")
        micro.enter('SAVE "LAST"\n')
    assert {file.name for file in open_media(disc).disc.files} == {"$.DATA", "$.LATER", "$.LAST"}


def test_an_open_file_is_read_on_from_where_it_was(disc):
    with Micro(disc) as micro:
        micro.enter('F%=OPENIN "DATA":A=BGET#F%\n')
        micro.shortcut("k")
        micro.enter("CLOSE#0\n")
        micro.shortcut("r")
        assert "\nB\n" in micro.enter("PRINT CHR$BGET#F%\n")


def test_each_disc_has_a_state_of_its_own(disc):
    with Micro() as micro:
        micro.shortcut("k")
    with Micro(disc) as micro:
        assert told(micro, "r").startswith("No state is kept for work")


def test_a_damaged_state_is_named_and_changes_nothing(user_folder):
    with Micro() as micro:
        micro.shortcut("k")
        path = user_folder / "states" / "poker.snapshot"
        path.write_bytes(path.read_bytes()[:-9])
        micro.enter("A%=42\n")
        assert told(micro, "r").startswith(f"Cannot restore {path}: this snapshot is cut short")
        assert "42" in micro.enter("PRINT A%\n")


def test_a_hand_is_tried_again_and_the_real_game_is_still_kept(user_folder, copied, monkeypatch):
    def settle(keys):
        play.type(keys)
        assert play.machine.run_until_input(60)
        desk.tick()
        return " ".join(read_screen(play.machine.memory).prompt)

    monkeypatch.setattr("beebpoker.core.play.fresh_seed", lambda: 1983)
    play = game_play("draw")
    with Desk(play.show()) as desk:
        assert "1 Fold" in settle("2")
        desk.shortcut("k")
        assert "RETURN" in settle("1")
        saved = (user_folder / "draw.json").read_bytes()
        desk.shortcut("r")
        assert "Total bet" in settle("4")
        desk.shortcut("c")
    assert (user_folder / "draw.json").read_bytes() == saved
    assert "Total bet" in copied[0]


def test_the_screens_text_and_the_program_are_copied(copied):
    with Micro() as micro:
        assert told(micro, "a") == "There is no BASIC program to copy"
        micro.enter('10 P."£";6*7\nMODE 6\nRUN\n')
        assert told(micro, "c") == "Copied the screen's text: 3 lines"
        micro.shortcut("a")
    assert copied == [">RUN\n£42\n>\n", '   10 PRINT"£";6*7\n']


def test_the_tube_darkens_between_the_lines_and_goes_again():
    with Micro() as micro:
        micro.enter("MODE 4:VDU 23,1,0;0;0;0;19,0,7;0;\n")

        def top_after_a_press():
            micro.shortcut("t")
            return micro.picture()[:200]

        micro.wait(0.2)
        before, tube, after = micro.picture()[:200], top_after_a_press(), top_after_a_press()
    middle = before.shape[1] // 2
    assert len(set(before[100:108, middle, 0])) == 1 < len(set(tube[100:108, middle, 0]))
    assert np.array_equal(before, after)


def test_a_bad_snapshot_is_refused_before_anything_changes():
    machine = Machine()
    before = machine.snapshot()
    with pytest.raises(ValueError, match="not a machine snapshot"):
        machine.rewind(b"rubbish")
    assert machine.snapshot() == before


def test_a_long_list_of_keys_is_made_smaller_to_fit_a_wide_window():
    assert overlay.render("key\n" * 34, (1584, 768)).get_height() <= 768
