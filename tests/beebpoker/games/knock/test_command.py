import pytest
from click.testing import CliRunner

from beebpoker.cli import cli
from beebpoker.hosts.window import pygame


def knock(*flags, keys=""):
    return CliRunner().invoke(cli, ["knock", "--headless", "--keys", "-", *flags], input=keys)


def test_the_same_seed_and_keys_give_the_same_game_at_any_pace():
    keys = "\n  6y"
    first = knock("--seed", "3", keys=keys)
    assert first.exit_code == 0
    assert "Freddy pays you 3 for the insult." in first.stdout
    assert knock("--seed", "3", "--delay", "0", keys=keys).stdout == first.stdout
    assert knock("--seed", "4", keys=keys).stdout != first.stdout


def test_running_out_of_seconds_is_status_3_and_still_takes_the_screenshot(tmp_path):
    picture = tmp_path / "table.png"
    flags = "--seed", "3", "--seconds", "1", "--initials", "j.r.", "--screenshot", str(picture)
    assert knock(*flags, keys="\n ").exit_code == 3
    assert pygame.image.load(picture).get_size() == (640, 350)


@pytest.mark.parametrize(
    ("flag", "value"),
    [("--delay", "-1"), ("--delay", "nan"), ("--initials", "ABCD"), ("--initials", "Ω")],
)
def test_a_bad_flag_is_refused_by_name(flag, value):
    result = knock(flag, value)
    assert result.exit_code == 2
    assert flag in result.stderr
