from shutil import copytree

import pytest

from beebpoker.games.betting.program.build import build_game
from beebpoker.games.betting.program.files import source_folder


@pytest.fixture
def plant(tmp_path):
    def build(game, file, right, wrong):
        source = copytree(source_folder(), tmp_path / "source")
        text = (source / file).read_text(encoding="utf-8")
        assert text.count(right) == 1
        (source / file).write_text(text.replace(right, wrong), encoding="utf-8")
        return build_game(game, source)

    return build
