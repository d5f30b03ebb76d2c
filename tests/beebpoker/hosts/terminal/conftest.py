import importlib
import sys

import pytest

from bbc import Machine
from beebpoker.games.betting.program.files import GAMES, shipped_game
from beebpoker.games.betting.program.media import poker_cassette
from beebpoker.games.betting.program.screen import card_at, font_of, read_screen

collect_ignore_glob = ["test_*_game*.py", "test_leaving.py"] if sys.platform == "win32" else []


@pytest.fixture(scope="package", autouse=True)
def loaded_once():
    """Before any fork, so that each run starts at once."""
    memory = Machine().memory
    read_screen(memory, font_of(memory))
    card_at(memory, 0, 0)
    for game in GAMES:
        shipped_game(game)
    poker_cassette()
    for name in (
        "hosts.terminal.host",
        "games.betting.emulated_play",
        "games.betting.native_play",
        "games.knock.play",
    ):
        importlib.import_module(f"beebpoker.{name}")
