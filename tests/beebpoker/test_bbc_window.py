"""The BBC Micro, worked through the window."""

import pytest

from bbc import Machine
from bbc.mos.vdu.readback import read_text
from beebpoker.games.betting.program.media import poker_cassette
from beebpoker.hosts.window import pygame
from pokerref.prompts import AskLevel, AskMove
from tests.beebpoker.desk import Desk
from tests.beebpoker.starting import game_show, prompt_show, table_of


@pytest.fixture
def machine():
    return Machine(tape=poker_cassette())


@pytest.fixture
def prompt(machine):
    with Desk(prompt_show(machine)) as desk:
        desk.wait(0.5)
        yield desk


@pytest.fixture
def game():
    with Desk(game_show("draw", seed=1983)) as desk:
        yield desk


def screen(machine):
    return "\n".join(line.rstrip() for line in read_text(machine.memory))


def test_caps_lock_starts_on_and_toggles(prompt, machine):
    prompt.type("ab")
    prompt.press("capslock")
    prompt.type("cD")
    assert ">ABcD" in screen(machine)


def test_f12_is_break_and_old_gets_the_program_back(prompt, machine):
    prompt.type("10print 6*7\n")
    prompt.press("f12")
    prompt.wait(0.5)
    prompt.type("old\nrun\n")
    prompt.wait(0.2)
    assert ">RUN\n        42" in screen(machine)


def test_a_long_paste_arrives_whole(prompt, machine, monkeypatch):
    listing = "".join(f"{line} T%=T%+{line}\r\n" for line in range(1, 101))
    text = listing + "RUN\r\nPRINT \u201cSUM \u201d;T%\r\n"
    monkeypatch.setattr("beebpoker.hosts.window.clipboard.read", lambda: text)
    prompt.shortcut("v")
    while not machine.waiting:
        prompt.tick()
    assert "SUM 5050" in screen(machine)


def test_a_dropped_listing_is_ready_to_run(prompt, machine, tmp_path):
    (tmp_path / "hello.bas").write_text('PRINT "HELLO"\n')
    prompt.post(pygame.DROPFILE, file=str(tmp_path / "hello.bas"))
    prompt.wait(1)
    prompt.type("run\n")
    prompt.wait(0.2)
    assert ">RUN\nHELLO" in screen(machine)


def test_a_bad_dropped_file_loses_nothing(prompt, machine, tmp_path):
    (tmp_path / "empty.ssd").touch()
    prompt.type("10rem mine\n")
    prompt.post(pygame.DROPFILE, file=str(tmp_path / "empty.ssd"))
    prompt.type("list\n")
    prompt.wait(0.2)
    assert "   10REM MINE" in screen(machine)


def test_a_key_pressed_while_the_commands_are_typed_is_kept_for_the_game(game):
    game.wait(0.5)
    game.press("2")
    game.wait(12)
    assert isinstance(table_of(game.show).session.prompt, AskMove)
    assert "1 Fold" in screen(table_of(game.show).machine)


def test_leaving_the_game_ends_the_show(game):
    game.wait(12)
    assert table_of(game.show).session.prompt == AskLevel()
    game.press("escape")
    game.wait(1)
    assert not table_of(game.show).finished
    game.press("y")
    game.wait(3)
    assert table_of(game.show).finished
