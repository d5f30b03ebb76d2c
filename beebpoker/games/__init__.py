"""Draw and Stud as they ship: tapes, a disc, and the map back to their source.

Nothing is crunched here. The files come ready built from basic_src/built (see `build`).
"""

from importlib import import_module
from typing import TYPE_CHECKING

_FILES = "GAMES", "BuiltGame", "shipped_game", "shipped_games", "source_folder"
__all__ = [
    "GAMES",
    "BuiltGame",
    "game_tape",
    "poker_cassette",
    "poker_disc",
    "shipped_game",
    "shipped_games",
    "source_folder",
]

if TYPE_CHECKING:
    from beebpoker.games.betting.program.files import (
        GAMES,
        BuiltGame,
        shipped_game,
        shipped_games,
        source_folder,
    )
    from beebpoker.games.betting.program.media import game_tape, poker_cassette, poker_disc
else:

    def __getattr__(name: str) -> object:
        """Importing these would double the time that `--help` takes."""
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        module = "files" if name in _FILES else "media"
        return getattr(import_module(f"{__name__}.betting.program.{module}"), name)
