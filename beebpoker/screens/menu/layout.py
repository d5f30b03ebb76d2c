"""Where the menu's tiles go: a row of games, and under it a row of the rest."""

from collections.abc import Sequence

from beebpoker.core.game import Entry
from beebpoker.screens.menu import art
from pyknock.ega import WIDTH, Box

GAP = 12
GAME_SIZE = 202, 152
EXTRA_SIZE = 309, 61


def _row(count: int, size: tuple[int, int], y: int) -> list[Box]:
    width, height = min(size[0], WIDTH // max(1, count) - GAP + 1), size[1]
    left = (WIDTH - count * (width + GAP) + GAP) // 2
    return [Box(left + place * (width + GAP), y, width, height) for place in range(count)]


def layout(entries: Sequence[Entry]) -> list[Box]:
    games = sum(bool(entry.origin) for entry in entries)
    extras = len(entries) - games
    height = GAME_SIZE[1] + (EXTRA_SIZE[1] + 7) * bool(extras)
    top = art.TABLE.y + (art.TABLE.height - height) // 2
    return _row(games, GAME_SIZE, top) + _row(extras, EXTRA_SIZE, top + GAME_SIZE[1] + 7)
