"""Every game plays on the other computers just as it does on this one."""

import json

import pytest

from tests.beebpoker.shell import beebpoker, headless

# A level, and then calls, checks, a draw of nothing and Return, whichever is taken.
POKER_KEYS = "3" + "320\n" * 6
KNOCK_KEYS = "\n" * 3 + "d1kds\n" * 4


def test_it_is_the_computer_that_it_should_be(computer, tmp_path):
    ask = "import bbc, platform, sys; print(sys.platform, platform.machine(), bbc.Machine().core)"
    said = computer.run("-c", ask, cwd=tmp_path)
    assert (said.stdout.split(), said.stderr) == ([computer.system, computer.machine, "fast"], "")


@pytest.mark.parametrize(
    ("game", "core", "keys"),
    [("draw", "fast", POKER_KEYS), ("stud", "fast", POKER_KEYS), ("draw", "py65", "1")],
    ids=["draw", "stud", "py65"],
)
def test_the_6502_reaches_the_same_memory_in_the_same_cycles(computer, tmp_path, game, core, keys):
    command = game, "--seed", 1983, "--cpu", core, "--stats", "--dump-ram"
    here = headless(*command, tmp_path / "here", keys=keys)
    there = computer.beebpoker(
        *command, "there", "--headless", "--keys", "-", typed=keys.encode(), cwd=tmp_path
    )
    assert "£" in here.out
    assert (there.returncode, there.stdout, there.stderr) == (0, here.out, here.err)
    assert (tmp_path / "there").read_bytes() == (tmp_path / "here").read_bytes()


@pytest.mark.parametrize(
    ("game", "keys"), [("stud --native", POKER_KEYS), ("knock", KNOCK_KEYS)], ids=["stud", "knock"]
)
def test_a_native_game_is_the_same_game_and_picture(computer, tmp_path, game, keys):
    from beebpoker.hosts.window import pygame

    def pixels(name):
        return pygame.image.tobytes(pygame.image.load(tmp_path / name), "RGB")

    command = *game.split(), "--seed", 1992, "--screenshot"
    here = headless(*command, tmp_path / "here.png", keys=keys)
    there = computer.beebpoker(
        *command, "there.png", "--headless", "--keys", "-", typed=keys.encode(), cwd=tmp_path
    )
    assert len(here.out.splitlines()) > 10
    assert (there.returncode, there.stdout, there.stderr) == (0, here.out, "")
    assert pixels("there.png") == pixels("here.png")


def test_windows_compares_on_every_core(windows, tmp_path):
    command = "compare", "stud", "--hands", 101, "--level", 1, "--json"
    there = windows.beebpoker(*command, cwd=tmp_path)
    assert (there.returncode, there.stderr) == (0, "")
    theirs, ours = json.loads(there.stdout), json.loads(beebpoker(*command).out)
    del theirs["seconds_a_hand"]["python"], ours["seconds_a_hand"]["python"]  # the host's own time
    assert theirs == ours


def test_arm_finds_no_difference(arm, tmp_path):
    there = arm.beebpoker("compare", "draw", "--hands", 5, "--json", cwd=tmp_path)
    assert (there.returncode, json.loads(there.stdout)["hands"]) == (0, 5)
