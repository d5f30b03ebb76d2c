"""What Draw and Stud are played for. The BASIC holds the same numbers."""

from typing import NamedTuple

from pokerref.events import Game


class Stakes(NamedTuple):
    cash: int  # each player's, at the start
    ante: int
    limit: int | None  # the most that a player may bet in one round; None is pot limit


DRAW_STAKES = Stakes(cash=1000, ante=0, limit=100)
DRAW_MATCH_STAKES = Stakes(cash=100, ante=2, limit=20)  # with no ante, waiting would be free
STUD_STAKES = Stakes(cash=100, ante=2, limit=None)


def stakes_of(game: Game, match: int | None = None) -> Stakes:
    if game is Game.STUD:
        return STUD_STAKES
    return DRAW_STAKES if match is None else DRAW_MATCH_STAKES
