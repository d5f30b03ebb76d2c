import json
import re

import pytest

from beebpoker.cli import cli
from beebpoker.hosts.window import pygame
from tests.beebpoker.shell import beebpoker, headless


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("command", ["", *cli.list_commands(None)])
def test_every_help_has_an_example(command):
    outcome = beebpoker(*command.split(), "--help")
    assert outcome.status == 0
    assert re.search(rf"Examples?:\s+beebpoker {command}", outcome.out)


def test_version():
    assert re.fullmatch(r"beebpoker \d+\.\d+\.\d+\n", beebpoker("--version").out)


@pytest.mark.parametrize("cpu", ["fast", "py65"])
def test_standard_output_is_what_the_machine_printed(cpu):
    outcome = headless("bbc", "--cpu", cpu, keys='PRINT "£";6*7\n')
    assert (outcome.status, outcome.out, outcome.err) == (0, 'PRINT "£";6*7\n£42\n>', "")


def test_running_out_of_seconds_is_status_3_and_still_reports(tmp_path):
    keys = '?&3000=77:PRINT "GO":REPEAT UNTIL FALSE\n'
    outcome = headless("bbc", "--seconds", 12, "--stats", "--dump-ram", "ram", keys=keys)
    assert (outcome.status, outcome.out) == (3, keys + "GO\n")
    assert json.loads(outcome.err)["cycles"] == pytest.approx(24e6, rel=0.05)
    ram = (tmp_path / "ram").read_bytes()
    assert (len(ram), ram[0x3000]) == (0x8000, 77)


@pytest.mark.parametrize(("mode", "size"), [(0, (640, 256)), (1, (320, 256)), (2, (160, 256))])
def test_a_screenshot_has_the_modes_own_size(mode, size):
    headless("bbc", "--screenshot", "shot.png", keys=f"MODE {mode}\n")
    assert pygame.image.load("shot.png").get_size() == size


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("snap", "no command 'snap': try arena, bbc,"),
        ("DRAW --seed x", "'x' is not a valid whole number"),
        ("draw --seed 0", "--seed"),
        ("draw --seed 2147483648", "--seed"),
        ("draw --speed nan", "--speed"),
        ("draw --speed 0", "--speed"),
        ("draw --stats", "--stats needs --headless"),
        ("bbc --headless --seconds -1", "--seconds"),
        ("bbc --headless --keys missing.txt", "missing.txt"),
        ("bbc --headless --screenshot nowhere/shot.png", "nowhere"),
        ("bbc --headless --basic-rom junk", "junk"),
        ("bbc --headless --font junk", "junk"),
        ("bbc --headless junk", "junk"),
        ("bbc --headless missing.ssd", "missing.ssd"),
        ("bbc --headless --write", "--write"),
    ],
)
def test_bad_input_gets_one_line_that_names_the_cause(arguments, cause, tmp_path):
    (tmp_path / "junk").write_bytes(b"\xff\0junk")
    outcome = beebpoker(*arguments.split())
    assert (outcome.status, outcome.out) == (2, "")
    [line] = outcome.err.splitlines()
    assert cause in line


def test_draw_types_the_manuals_three_commands():
    outcome = headless("draw", "--seed", 1983)
    assert outcome.out.startswith('S%=1983\n>*LOAD "DRAW-POKER"\n')
    assert ">OLD\n>RUN\n" in outcome.out
    assert "Skill level" in outcome.out


def test_without_a_seed_each_game_gets_its_own():
    first_lines = {headless("draw", "--seconds", 1).out.split()[0] for _ in range(3)}
    assert len(first_lines) == 3


def test_with_no_display_it_says_so_and_saves_a_sample_hand(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "none such")
    outcome = beebpoker("draw", "--seed", 7)
    assert outcome.status == 0
    assert "no display" in outcome.out
    assert pygame.image.load("draw-poker-1.png").get_size() == (320, 256)


def test_a_save_goes_to_a_copy_and_the_user_is_told_where(user_folder):
    saved = headless("bbc", keys='10PRINT "KEPT"\nSAVE "MINE"\n\n')
    [copy] = (user_folder / "media").iterdir()
    assert str(copy) in saved.err
    assert "\nKEPT\n" in headless("bbc", copy, keys='CHAIN "MINE"\n').out
