from shutil import copytree

import pytest

from beebpoker import games
from beebpoker.games.build import build_game


@pytest.fixture
def plant(tmp_path):
    def build(game, file, right, wrong):
        source = copytree(games.source_folder(), tmp_path / "source")
        text = (source / file).read_text(encoding="utf-8")
        assert text.count(right) == 1
        (source / file).write_text(text.replace(right, wrong), encoding="utf-8")
        return build_game(game, source)

    return build
