import subprocess
import sys

from click.testing import CliRunner

from bbc.media import open_media
from beebpoker.cli import cli
from beebpoker.games import game_tape, poker_disc

NAMES = ["draw-poker.uef", "draw-poker.wav", "poker.ssd", "stud-poker.uef", "stud-poker.wav"]


def test_the_media_hold_the_games_and_are_the_same_each_time(tmp_path):
    first, second = tmp_path / "new" / "first", tmp_path / "second"
    assert CliRunner().invoke(cli, ["media", str(first)]).exit_code == 0
    subprocess.run([sys.executable, "-m", "beebpoker", "media", second], check=True)
    assert sorted(path.name for path in first.iterdir()) == NAMES
    assert all((first / name).read_bytes() == (second / name).read_bytes() for name in NAMES)
    assert open_media(first / "stud-poker.uef").tape.files == game_tape("stud").files
    assert open_media(first / "poker.ssd").disc.sides[0].files() == poker_disc().sides[0].files()


def test_a_folder_that_cannot_be_made_is_named(tmp_path):
    (tmp_path / "file").touch()
    result = CliRunner().invoke(cli, ["media", str(tmp_path / "file" / "media")])
    assert result.exit_code == 2
    assert "cannot write" in result.stderr
