"""Changing a game from its source, as docs/changing-the-games.md tells it."""

import json
import re
import shutil
from pathlib import Path

import pytest

from bbc import Machine
from bbc.media import BbcFile, Tape, read_uef, write_ssd, write_uef
from beebpoker.games import workbench
from beebpoker.games.betting.loading import launch_keys
from beebpoker.games.betting.program.build import build_game
from beebpoker.games.betting.program.files import shipped_game, source_folder
from beebpoker.games.betting.program.media import game_tape, poker_disc
from beebpoker.games.betting.program.screen import read_screen
from tests.bbc.media.making import uef
from tests.bbc.media.test_tape import bytes_heard
from tests.beebpoker.desk import Desk
from tests.beebpoker.games.test_build import edit
from tests.beebpoker.records.playing import answer
from tests.beebpoker.records.test_resume import after_offer
from tests.beebpoker.shell import beebpoker, headless
from tests.beebpoker.starting import game_show, read_record, table_of

MANUAL = Path(__file__).parents[3] / "docs" / "changing-the-games.md"
FOLD_A_HAND = "11"


@pytest.fixture
def mine(tmp_path):
    return shutil.copytree(source_folder(), tmp_path / "mine")


@pytest.fixture(scope="module")
def grans(tmp_path_factory):
    """Other stakes and a name, and other words and card backs too."""
    folder = shutil.copytree(source_folder(), tmp_path_factory.mktemp("own") / "grans")
    edit(folder / "settings.bas", '"Ada"', '"Gran"')
    edit(folder / "settings.bas", "STUD_CASH = 100", "STUD_CASH = 50")
    edit(folder / "shared" / "betting.bas", '"Folded"', '"Gave up"')
    edit(folder / "art" / "boxes.txt", "#...rr###rr...##", "#...gg###gg...##")
    edit(folder / "shared" / "human.bas", "key% = GET", "key% = GET : REM Gran's")
    return folder


def test_the_manuals_example_ends_in_a_recording_that_plays(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    example = MANUAL.read_text(encoding="utf-8").split("\n## ")[1]
    said = {}
    for kind, block in re.findall(r"```(\w+)\n(.*?)```", example, re.DOTALL):
        first, *lines = block.splitlines()
        if kind == "diff":
            for old, new in zip(lines[::2], lines[1::2], strict=True):
                edit(Path(first.removeprefix("--- ")), old[1:], new[1:])
            continue
        for _, *words in map(str.split, (first, *lines)):
            run = headless(*words, keys="13") if words[0] == "stud" else beebpoker(*words)
            assert (run.status, run.err) == (0, "")
            said[words[0]] = run.out
    assert "Gran to speak" in said["stud"]
    assert "no difference" in said["compare"]
    assert re.search(r"STUD-POKER( +[\d,]+){4}\n", said["build"])

    heard = bytes_heard(Path("my-poker/media/stud-poker.wav").read_bytes())
    machine = Machine(tape=read_uef(uef((0x100, heard))))
    machine.type('CHAIN ""\n13')
    assert machine.run_until_input(60)
    text = machine.take_transcript()
    assert "Ada" not in text
    assert re.search(r"Gran, Bert, Cleo, Dot and Eddie.*Gran +£50\n.*Hmm\.\.\.", text, re.DOTALL)


def test_source_never_replaces_a_changed_file(mine):
    edit(mine / "settings.bas", '"Ada"', '"Gran"')
    run = beebpoker("source", mine)
    assert (run.status, "settings.bas would be replaced" in run.err) == (2, True)
    assert '"Gran"' in (mine / "settings.bas").read_text()


@pytest.mark.parametrize(
    ("file", "old", "new", "complaint"),
    [
        ("settings.bas", '"Ada"', '"Margaret"', "NAME_1 must be a capital and one to four"),
        ("settings.bas", '"Bert"', '"Ada"', 'two players are called "Ada"'),
        ("settings.bas", "DRAW_CASH = 1000", "DRAW_CASH = 0", "DRAW_CASH must be a whole number"),
        ("shared/betting.bas", "= round% + 1", "= rownd% + 1", "rownd% is never given a value"),
    ],
)
def test_a_mistake_is_named_by_file_and_line(mine, file, old, new, complaint):
    line = (mine / file).read_text(encoding="utf-8").partition(old)[0].count("\n") + 1
    edit(mine / file, old, new)
    for run in beebpoker("build", mine), beebpoker("draw", "--from", mine):
        assert run.status == 2
        assert run.err.startswith(f"beebpoker: {mine}/{file}:{line}: {complaint}")
    assert not (mine / workbench.MEDIA_FOLDER).exists()


def test_an_error_in_play_gives_back_the_screen_and_names_the_source(mine, tmp_path):
    edit(mine / "shared" / "betting.bas", "round% = round% + 1", "round% = 1 DIV round%")
    ram = tmp_path / "ram"
    keys = "1PRINT HIMEM = &7C00\n"
    run = headless("stud", "--from", mine, "--dump-ram", ram, keys=keys)
    assert re.search(r"Division by zero at line (\d+)\n>.*\n +-1\n>$", run.out)
    assert re.search(r"line \d+ was built from .*shared/betting.bas:\d", run.err)
    assert ram.read_bytes()[0x275] == 0, "Escape is Escape again"


def test_his_own_game_is_resumed_recorded_and_replayed(grans, tmp_path, user_folder):
    with Desk(game_show("stud", program=grans)) as desk:
        answer(desk, "1")
    assert [path.name[:10] for path in user_folder.glob("stud*")] == ["stud-from-"]
    record = tmp_path / "gran.jsonl"
    with Desk(after_offer(game_show("stud", program=grans, record=record))) as desk:
        answer(desk, "1")
        assert table_of(desk.show).playing
    assert read_record(record).hands[0][-1].cash == (48, 52)
    assert "Gran wins £4" in beebpoker("replay", record, "--headless").out
    driver = read_record(record).game.replay(read_record(record).header, "emulated")
    driver.start(0, 1, 0)
    driver.show(read_record(record).hands[0][:1])
    assert [(s.name, s.cash) for s in read_screen(driver.machine.memory).seats][1] == ("Gran", 50)


def test_the_look_inside_shows_his_source_even_from_the_tape_beside_it(grans):
    tape = grans / "media" / "stud.uef"
    tape.parent.mkdir(exist_ok=True)
    tape.write_bytes(write_uef(game_tape(build_game("stud", grans))))
    with Desk(game_show("stud", program=tape, seed=1)) as desk:
        answer(desk, "1")
        desk.shortcut("i")
        desk.tick(0.1)
        assert "key% = GET : REM Gran's" in "\n".join(desk.window.display.dock.panel.sheet.lines)


def played_and_recorded(medium, *flags):
    record = medium.with_suffix(".jsonl")
    run = headless("stud", "--from", medium, "--record", record, *flags, keys=FOLD_A_HAND)
    assert (run.status, run.err) == (0, "")
    assert read_record(record).hands
    return json.loads(record.read_text().splitlines()[0])


def test_a_tape_changed_on_the_machine_gives_the_engine_its_stakes(tmp_path):
    machine = Machine(tape=game_tape("stud"))
    machine.type('LOAD "STUD-MAIN"\n20 C%=75\nSAVE "STUD-MAIN"\n\n')
    assert machine.run_until_input(60)
    (tmp_path / "saved.uef").write_bytes(write_uef(machine.tape))
    assert played_and_recorded(tmp_path / "saved.uef")["house"]["cash"] == 75


def test_a_disc_plays_and_a_tape_of_only_the_match_needs_no_flag(tmp_path):
    (tmp_path / "all.ssd").write_bytes(write_ssd(poker_disc()))
    assert played_and_recorded(tmp_path / "all.ssd", "--match", 3)["match"] == 3
    (tmp_path / "match.uef").write_bytes(write_uef(game_tape(shipped_game("stud", 1))))
    assert played_and_recorded(tmp_path / "match.uef")["match"] == 20


def test_what_does_not_hold_the_game_is_refused(tmp_path):
    (tmp_path / "other.uef").write_bytes(write_uef(Tape([BbcFile("STUD-POKER", b"")])))
    assert "does not hold STUD-POKER" in beebpoker("stud", "--from", tmp_path / "other.uef").err
    assert "not a folder that beebpoker source" in beebpoker("stud", "--from", tmp_path).err
    assert "has no settings.bas" in beebpoker("build", tmp_path).err


def test_a_record_with_impossible_stakes_is_refused(tmp_path):
    house = {"cash": 0, "ante": 0, "limit": None, "opponents": ["Al", "Bo", "Cy", "Di", "Ed"]}
    header = {"format": "beebpoker record", "version": 2, "game": "stud", "side": "native"}
    (tmp_path / "r").write_text(json.dumps(header | {"house": house}))
    assert "line 1: house.cash must be" in beebpoker("replay", tmp_path / "r", "--headless").err


def test_list_begins_with_the_numbers_that_the_manual_shows():
    shown = MANUAL.with_name("real-hardware.md").read_text(encoding="utf-8").split("```\n")[-2]
    machine = Machine(tape=game_tape("draw"))
    machine.type(launch_keys("draw", 1) + "\x1byLIST ,50\n30C%=7\nRUN\n1")
    assert machine.run_until_input(60)
    assert f"LIST ,50\n{shown}>" in machine.take_transcript()
    assert [seat.cash for seat in read_screen(machine.memory).seats] == [7, 7]
