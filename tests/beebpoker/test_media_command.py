import subprocess
import sys

from click.testing import CliRunner

from bbc.media import open_media
from bbc.media.wav import BETWEEN_FILES
from beebpoker.cli import cli
from beebpoker.games.betting.program.media import game_tape, poker_disc
from tests.bbc.driver import at_prompt

TAPES = "draw-poker", "stud-poker", "draw-match", "stud-match"
NAMES = sorted(["poker.ssd", *(tape + kind for tape in TAPES for kind in (".uef", ".wav"))])


def test_the_media_hold_the_games_and_are_the_same_each_time(tmp_path):
    first, second = tmp_path / "new" / "first", tmp_path / "second"
    assert CliRunner().invoke(cli, ["media", str(first)]).exit_code == 0
    subprocess.run([sys.executable, "-m", "beebpoker", "media", second], check=True)
    assert sorted(path.name for path in first.iterdir()) == NAMES
    assert all((first / name).read_bytes() == (second / name).read_bytes() for name in NAMES)
    assert open_media(first / "stud-poker.uef").tape.files == game_tape("stud").files
    assert open_media(first / "poker.ssd").disc.files == poker_disc().files


def test_the_title_is_over_before_a_recording_that_cannot_pause_reaches_the_next_part():
    machine = at_prompt(tape=game_tape("draw"))
    machine.type('CHAIN ""\n')
    machine.run_until_input(BETWEEN_FILES)
    assert "DRAW-MAIN" in machine.take_transcript()


def test_a_folder_that_cannot_be_made_is_named(tmp_path):
    (tmp_path / "file").touch()
    result = CliRunner().invoke(cli, ["media", str(tmp_path / "file" / "media")])
    assert result.exit_code == 2
    assert "cannot write" in result.stderr
