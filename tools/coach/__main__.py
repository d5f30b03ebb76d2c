"""Measures the coach: what he wins, how true his chances are, and how long he thinks.

The status is 1 if he misses a target.
"""

import sys
from collections.abc import Iterator, Mapping
from typing import Protocol

import click
import numpy as np

from pokerref.events import Game
from pokerref.match import DEFAULT_MATCH
from tools.coach.betting import BettingSetting
from tools.coach.knock import KnockSetting
from tools.coach.tally import Estimate, Tally

YARDSTICKS = "shark", "steady"
MOST_POINTS_OUT = 3
MOST_SECONDS = 0.3
LEVELS = 1, 3, 5
# With 20,000 in all, luck alone can put a tenth 3 points out.
DECISIONS = {"draw": 80_000, "draw-match": 20_000, "stud": 30_000, "knock": 80_000}


class Setting(Protocol):
    """A game and its opponents. Each method gives what is won in each hand."""

    def scripted(self, strategy: str, seed: int, hands: int) -> Iterator[float]: ...

    def coached(self, tally: Tally, seed: int, hands: int) -> Iterator[float]: ...


def _levels(game: Game, match: int | None = None) -> dict[str, Setting]:
    return {f"level {level}": BettingSetting(game, level, match) for level in LEVELS}


SETTINGS: Mapping[str, Mapping[str, Setting]] = {
    "draw": _levels(Game.DRAW),
    "draw-match": _levels(Game.DRAW, DEFAULT_MATCH),
    "stud": _levels(Game.STUD),
    "knock": {"usual": KnockSetting(gentle=False), "gentle": KnockSetting(gentle=True)},
}


def _wins_more(name: str, setting: Setting, tally: Tally, decisions: int, seed: int) -> bool:
    won, enough = [], len(tally.seconds) + decisions
    for winnings in setting.coached(tally, seed, decisions * 2):
        won.append(winnings)
        if len(tally.seconds) >= enough:
            break
    coach = Estimate.of(won)
    others = {each: Estimate.of([*setting.scripted(each, seed, len(won))]) for each in YARDSTICKS}
    figures = "".join(f"  {each} {figure}" for each, figure in others.items())
    click.echo(f"  {name}, a hand, over {len(won)}: coach {coach}{figures}")
    return all(coach.mean > other.mean for other in others.values())


def _meets_the_targets(game: str, decisions: int, seed: int) -> bool:
    click.echo(game)
    tally, settings = Tally(), SETTINGS[game]
    share = -(-decisions // len(settings))
    met = [_wins_more(name, each, tally, share, seed) for name, each in settings.items()]
    for tenth, count, error in tally.tenths():
        click.echo(
            f"  {count:6} chances of {tenth * 10:2}% and up: truth less that, {error} points"
        )
        met.append(abs(error.mean) <= MOST_POINTS_OUT)
    click.echo(f"  won after a move, less its price: {tally.surprise}")
    median, most = np.median(tally.seconds), max(tally.seconds)
    click.echo(f"  {len(tally.seconds)} decisions: median {median:.3f} s, longest {most:.3f} s")
    return all(met) and most <= MOST_SECONDS


@click.command(help=__doc__)
@click.argument("games", nargs=-1, type=click.Choice(list(SETTINGS)))
@click.option(
    "--decisions", type=click.IntRange(100), help="In each game, in place of the usual number."
)
@click.option("--seed", default=1983, type=click.IntRange(1))
def main(games: tuple[str, ...], decisions: int | None, seed: int) -> None:
    met = [
        _meets_the_targets(game, decisions or DECISIONS[game], seed) for game in games or SETTINGS
    ]
    sys.exit(0 if all(met) else 1)


if __name__ == "__main__":
    main()
