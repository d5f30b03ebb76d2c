"""Draw and Stud as they ship: tapes, a disc, and the map back to their source.

Nothing is crunched here. The files come ready built from basic_src/built (see `build`).
"""

from beebpoker.games.betting.program.files import (
    GAMES,
    BuiltGame,
    shipped_game,
    shipped_games,
    source_folder,
)
from beebpoker.games.betting.program.media import game_tape, poker_cassette, poker_disc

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
