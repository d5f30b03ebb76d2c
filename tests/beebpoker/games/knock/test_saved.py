import errno
import json
import subprocess
import sys

import pytest

from beebpoker.games.knock import play as instructions
from beebpoker.games.knock.saved import VERSION, read_state
from pyknock.knock.state import Settings
from tests.beebpoker import samples
from tests.beebpoker.shell import headless
from tests.beebpoker.starting import game_play
from tests.pyknock.knock.tables import keys_offered, tap

SAMPLE = samples.sample("knock-version-1.json")


@pytest.fixture
def saved(user_folder):
    user_folder.mkdir()
    (user_folder / "knock.json").write_bytes(SAMPLE.read_bytes())
    return user_folder / "knock.json"


def open_table(seed, delay, initials):
    play = game_play("knock", seed=seed, own_flags={"delay": delay, "initials": initials})
    return play.scene, play.journal.take_notices


def changed(section, **fields):
    document = json.loads(SAMPLE.read_bytes())
    (document[section] if section else document).update(fields)
    return json.dumps(document).encode()


def test_a_version_1_file_resumes_in_the_middle_of_a_turn(saved):
    table, notices = open_table(None, None, None)
    assert table.choices()[0].label == "Resume"
    assert keys_offered(tap(table, "return")) == list("123456")
    assert table.state.settings == Settings(0.5, "JRS", four_colours=True)
    assert (table.state.game.number, table.state.results.hands) == (2, 1)
    assert not notices()


def test_a_version_2_file_resumes_its_match_with_gentle_opponents_and_a_sorted_hand(saved):
    saved.write_bytes(samples.sample("knock-version-2.json").read_bytes())
    table, notices = open_table(None, None, None)
    assert keys_offered(tap(table, "return")) == list("123456")
    state = table.state
    assert (state.game.number, state.game.match, state.results.matches_lost) == (2, 20, 1)
    assert (state.settings.gentle, state.settings.order) == (True, "by rank")
    assert not notices()


def test_a_process_killed_in_the_middle_of_a_hand_loses_nothing():
    script = (
        "import io, sys, contextlib; from tests.beebpoker.starting import game_play\n"
        "play = game_play('knock'); table = play.scene\n"
        "with contextlib.redirect_stdout(io.StringIO()): play.run_script('   ')\n"
        "print(table.state.hand.view(), flush=True); sys.stdin.read()"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", script], **pipes) as child:
        last_seen = child.stdout.readline()
        child.kill()
    table, _ = open_table(None, None, None)
    assert f"{tap(table, 'return').state.hand.view()}\n" == last_seen


@pytest.mark.parametrize(
    "damage",
    [
        b"",
        b"[]",
        b"[" * 100_000,
        b"\xff\xfe\x00",
        SAMPLE.read_bytes()[:300],
        changed("", version="1"),
        changed("game", chips=[50, 50, 50, 51]),
        changed("game", dealer=4),
        changed("hand", actions=["stay"]),
        changed("game", match=1),
        changed("game", match=100),
        changed("settings", order="by size"),
        changed("hand", deck="As"),
        changed("settings", delay=float("nan")),
        changed("settings", initials=7),
        changed("results", best_hand="As As"),
        changed("results", hands=None),
    ],
    ids=lambda damage: str(len(damage)),
)
def test_a_damaged_file_is_set_aside_with_a_message_and_never_overwritten(saved, damage):
    saved.write_bytes(damage)
    table, notices = open_table(None, None, None)
    tap(table, "f3")
    (kept,) = saved.parent.glob("*damaged*")
    assert kept.read_bytes() == damage
    assert str(kept) in notices()[0]


def test_a_file_from_a_later_release_is_left_where_it_is(saved):
    saved.write_bytes(later := changed("", version=VERSION + 1))
    table, notices = open_table(None, None, None)
    tap(table, "f3")
    assert saved.read_bytes() == later
    assert "newer" in notices()[0]


def test_a_read_only_folder_means_play_without_saving_and_one_message(monkeypatch):
    def refuse(path, data):
        raise OSError(errno.EROFS, "Read-only file system")

    monkeypatch.setattr("beebpoker.records.save_file.write_atomically", refuse)
    table, notices = open_table(None, 0, None)
    assert tap(table, "return", " ", " ").state.hand.actions
    (notice,) = notices()
    assert "Read-only file system. Playing without saving." in notice


def test_a_seeded_game_neither_reads_nor_changes_what_is_saved(saved):
    table, _ = open_table(5, None, None)
    assert table.state.settings == Settings()
    tap(table, "f3", "return", " ", " ")
    assert [path.read_bytes() for path in saved.parent.iterdir()] == [SAMPLE.read_bytes()]


def test_a_script_does_not_play_the_players_own_game(saved):
    outcome = headless("knock", keys="\n ")
    assert (outcome.status, outcome.err) == (0, "")
    assert [path.read_bytes() for path in saved.parent.iterdir()] == [SAMPLE.read_bytes()]


def test_flags_last_for_one_run_but_a_change_made_in_the_game_is_kept(saved):
    table, _ = open_table(None, 3, "AB")
    tap(table, "f2", "c")
    assert read_state(saved.read_bytes()).settings == Settings(0.5, "ABC", four_colours=True)


def test_writing_the_instructions_never_replaces_a_file(tmp_path, monkeypatch):
    monkeypatch.setattr(instructions.platformdirs, "user_documents_path", lambda: tmp_path)
    messages = [instructions.write_instructions(text) for text in ("one", "two")]
    paths = sorted(tmp_path.glob("*.txt"))
    assert [path.read_text() for path in paths] == ["one", "two"]
    assert messages == [f"Written to {path}" for path in paths]
