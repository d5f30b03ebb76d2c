import errno
import io
import json
from pathlib import Path

import pytest

from pokerref.events import Acted, Game, Move, Paid
from tests.beebpoker.desk import Desk
from tests.beebpoker.records.playing import answer, keys_for
from tests.beebpoker.shell import beebpoker, headless
from tests.beebpoker.starting import game_show, read_record


@pytest.fixture
def file(tmp_path):
    return tmp_path / "evening.jsonl"


def lines(file):
    return [json.loads(line) for line in file.read_text().splitlines()]


@pytest.mark.parametrize("game", ["draw", "stud"])
def test_both_sides_write_the_same_record(game, tmp_path, user_folder):
    keys, one, other = keys_for(game, 5, hands=2), tmp_path / "one", tmp_path / "other"
    assert headless(game, "--seed", 5, "--record", one, keys=keys).status == 0
    assert headless(game, "--seed", 5, "--native", "--record", other, keys=keys).status == 0
    assert [lines(path)[0]["side"] for path in (one, other)] == ["emulated", "native"]
    assert lines(one)[1:] == lines(other)[1:]
    assert "2 hands checked" in beebpoker("replay", one, "--headless").out
    assert not user_folder.exists()


def test_recording_does_not_change_what_the_6502_prints(file):
    plain = headless("stud", "--seed", 5, keys="13")
    assert headless("stud", "--seed", 5, "--record", file, keys="13") == plain


@pytest.mark.parametrize("native", [False, True])
def test_a_move_is_in_the_file_while_the_window_is_still_open(file, native):
    with Desk(game_show(Game.DRAW, seed=5, native=native, record=file)) as desk:
        answer(desk, "1425\n")
        assert Acted(0, Move.RAISE, 25, 25) in read_record(file).hands[0]


def test_knock_is_recorded_as_it_is_played(file):
    with Desk(game_show("knock", seed=3, own_flags={"delay": 0}, record=file)) as desk:
        answer(desk, "   ")
        last = lines(file)[-1]
    assert (last["event"], last["seat"]) == ("draw", 0)
    assert f"You draw {last['card']}" in beebpoker("replay", file, "--headless").out


def test_a_difference_between_the_two_stops_the_record_before_anything_untrue(file, monkeypatch):
    monkeypatch.setattr("pokerref.hand.share_out", lambda stakes, _: [Paid(0, sum(stakes), 0)])
    outcome = headless("stud", "--seed", 5, "--record", file, keys="11")
    assert outcome.status == 2
    assert "does not play as the reference engine does" in outcome.err
    assert [line["event"] for line in lines(file)[-2:]] == ["deal", "round"]


def test_what_the_6502_never_reached_is_not_in_the_record(file):
    with Desk(game_show(Game.STUD, seed=5, record=file)) as desk:
        answer(desk, "5")
        desk.press("1")
        desk.press("f12")
    assert lines(file)[-1]["event"] == "round"


def test_an_earlier_file_is_kept(file):
    file.write_text("yesterday")
    outcome = headless("draw", "--native", "--record", file)
    assert file.with_name("evening-1.jsonl").read_text() == "yesterday"
    assert "evening-1.jsonl" in outcome.err


def test_a_missing_folder_is_refused_before_play(tmp_path):
    outcome = headless("knock", "--record", tmp_path / "nowhere" / "a.jsonl")
    assert (outcome.status, outcome.out) == (2, "")
    assert "there is no folder" in outcome.err


def test_a_full_disk_ends_the_record_and_not_the_game(file, monkeypatch):
    class Small(io.BytesIO):
        def write(self, data):
            if self.tell() > 300:
                raise OSError(errno.ENOSPC, "No space left on device")
            return super().write(data)

    real = Path.open
    monkeypatch.setattr(Path, "open", lambda p, *a, **k: Small() if p == file else real(p, *a, **k))
    outcome = headless("draw", "--native", "--record", file, keys="11")
    assert "You fold" in outcome.out
    assert (outcome.status, outcome.err.count("No space left")) == (2, 1)
