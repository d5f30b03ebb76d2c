import pytest
from click.testing import CliRunner

from bbc.media import BbcFile, Boot, Disc, Tape, open_media, write_dsd, write_uef
from bbc.media.disc import disc_with_sides
from beebpoker.cli import cli
from beebpoker.games.betting.program.media import game_tape
from tests.bbc.media.making import FILES, HELLO


@pytest.fixture
def disc(tmp_path):
    first = Disc.of(FILES[:2], title="WORK", boot=Boot.EXEC)
    second = Disc.of([BbcFile("B.`\x1b", HELLO, locked=True)])
    (path := tmp_path / "a.dsd").write_bytes(
        write_dsd(disc_with_sides(*first.sides, *second.sides))
    )
    return path


def listed(*arguments):
    return CliRunner().invoke(cli, ["list", *map(str, arguments)])


def test_a_catalogue_has_every_file_of_both_sides(disc):
    assert listed(disc).stdout.splitlines() == [
        'Drive 0: "WORK", boot option 3 (EXEC)',
        'Drive 2: "", boot option 0 (OFF)',
        "Name         Load     Exec       Bytes",
        "$.HELLO      FFFF0E00 FFFF8023      13  BASIC",
        "$.CODE       00003000 00003010     515",
        ":2.B.£?      00000000 00000000      13  BASIC, locked",
    ]


@pytest.mark.parametrize("name", ["hello", "$.HELLO", ":0.Hello", ":2.b.£?"])
def test_a_program_is_found_by_any_of_its_names(disc, name):
    assert listed(disc, name).stdout == '   10 PRINT "HI"\n'


def test_a_file_that_is_one_program_needs_no_name(tmp_path):
    (tmp_path / "hello").write_bytes(HELLO)
    assert listed(tmp_path / "hello").stdout == '   10 PRINT "HI"\n'


@pytest.mark.parametrize(
    ("name", "cause"),
    [("NONE", "has no file named NONE"), ("CODE", "CODE: it is not a whole BASIC")],
)
def test_what_cannot_be_listed_is_named(disc, name, cause):
    result = listed(disc, name)
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr


def test_a_game_loads_back_to_the_same_bytes(tmp_path):
    loader = game_tape("draw").files[0]
    (tmp_path / "a.uef").write_bytes(write_uef(Tape([loader])))
    (tmp_path / "a.bas").write_bytes(listed(tmp_path / "a.uef", loader.name).stdout_bytes)
    assert open_media(tmp_path / "a.bas").tape.files[0].data == loader.data
