"""Whole games from the real stacks: `python -m tools.knock.whole_games MATCHES GAMES SEED`.

Each strategy plays that many 20-hand matches and manual's games, against the sharp opponents and
against the gentle ones. The seeds count up from SEED.
"""

import sys
from collections.abc import Sequence
from random import Random
from statistics import median

from pokerref.knock.actions import Player
from pokerref.knock.events import HUMAN
from pokerref.knock.game import STARTING_CHIPS, KnockGame
from pokerref.knock.gentle import GENTLE_OPPONENTS
from pokerref.knock.opponents import OPPONENTS
from pokerref.knock.strategies import STRATEGIES
from pokerref.match import DEFAULT_MATCH
from tools.knock.deals import interval


def endings(
    strategy: str, opponents: Sequence[Player], seeds: range, match: int | None
) -> list[KnockGame]:
    ended = []
    for seed in seeds:
        players = [STRATEGIES[strategy](Random(seed)), *opponents]
        *_, (_, game) = KnockGame(seed, match=match).play_out(players)
        ended.append(game)
    return ended


def _share_won(games: list[KnockGame]) -> str:
    return f"{sum(game.won for game in games) / len(games):.0%}"


def report(matches: int, games: int, seed: int) -> str:
    lines = []
    for setting, opponents in ("sharp", OPPONENTS), ("gentle", GENTLE_OPPONENTS):
        for name in STRATEGIES:
            table = list(opponents.values())
            short = endings(name, table, range(seed, seed + matches), DEFAULT_MATCH)
            whole = endings(name, table, range(seed, seed + games), None)
            length = median(game.hands_played for game in whole)
            gains = [game.chips[HUMAN] - STARTING_CHIPS for game in short]
            lines.append(
                f"{name}, {setting}: {_share_won(short)} of matches, {interval(gains, 1)} chips; "
                f"{_share_won(whole)} of games, median {length:.0f} hands"
            )
    return "\n".join(lines)


if __name__ == "__main__":
    print(report(*map(int, sys.argv[1:])))
