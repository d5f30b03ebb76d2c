import shutil

import pytest

from bbc.cruncher import CrunchError
from beebpoker.games.betting.program.build import build_all, build_game, listing
from beebpoker.games.betting.program.files import (
    built_folder,
    shipped_game,
    shipped_games,
    source_folder,
)
from beebpoker.games.betting.program.media import game_tape


@pytest.fixture
def source(tmp_path):
    return shutil.copytree(source_folder(), tmp_path / "source")


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), encoding="utf-8")


def test_the_committed_files_are_what_the_source_builds():
    committed = {path.name: path.read_bytes() for path in built_folder().iterdir()}
    built = build_all()
    stale = sorted(name for name in built | committed if built.get(name) != committed.get(name))
    assert not stale, "run make games"


def test_every_game_has_room_for_a_small_change():
    assert min(game.map.sizes["free_for_program"] for game in shipped_games()) >= 100


def test_an_edited_copy_builds_a_different_game(source):
    edit(source / "settings.bas", "DRAW_LIMIT = 100", "DRAW_LIMIT = 250")
    edited, shipped = build_game("draw", source), shipped_game("draw")
    assert edited.main == shipped.main.replace(b"L%=100", b"L%=250") != shipped.main


def test_a_game_that_would_run_into_its_art_is_refused(source):
    padding = 'PRINT "' + "x" * 200 + '"\n'
    edit(source / "draw" / "main.bas", "DEF PROCplay_hand\n", "DEF PROCplay_hand\n" + padding * 9)
    with pytest.raises(CrunchError, match="bytes too big for memory"):
        build_game("draw", source)


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        (".#####.  .#####.", ".####.  .#####.", r"cards.txt:\d+: RANK: its rows are not all"),
        (".#####.  .#####.", ".##x##.  .#####.", "'x' is not one of"),
        ("picture PIP", "picture DOT\n#\npicture PIP", "ART_PIP is number 18, not 17"),
    ],
)
def test_spoilt_art_is_refused_with_the_cause(source, old, new, complaint):
    edit(source / "art" / "cards.txt", old, new)
    with pytest.raises(CrunchError, match=complaint):
        build_game("stud", source)


def test_the_uncrunched_listing_keeps_the_long_names():
    assert "DEF PROCbetting_round" in listing("stud", crunch=False)


@pytest.mark.parametrize("game", ["draw", "stud"])
def test_the_file_in_the_manual_comes_first_and_loads_at_e00(game):
    first = game_tape(game).files[0]
    assert (first.name, first.load_address & 0xFFFF) == (f"{game.upper()}-POKER", 0x0E00)
