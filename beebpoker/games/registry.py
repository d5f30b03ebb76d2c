"""Every game, by name and in the menu's order. Nothing above this package names one."""

from beebpoker.core.game import GameDescription
from beebpoker.core.request import Side
from beebpoker.games.betting.description import Draw, Stud
from beebpoker.games.knock.description import Knock

GAMES: dict[str, GameDescription] = {game.name: game for game in (Draw(), Stud(), Knock())}


def two_sided() -> dict[str, GameDescription]:
    """Those that can be compared."""
    return {name: game for name, game in GAMES.items() if set(game.sides) == set(Side)}
