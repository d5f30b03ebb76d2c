"""Whole games, from the real stacks and against fresh opponents, and what they add up to."""

from collections.abc import Iterator
from itertools import islice
from random import Random
from statistics import fmean, median
from typing import NamedTuple

from beebpoker.core.workers import on_every_core, progress_bar
from pokerref import arena
from pokerref.events import HUMAN, Game
from pokerref.knock import events as knock_events
from pokerref.knock.game import KnockGame
from pokerref.knock.opponents import OPPONENTS
from pokerref.knock.strategies import STRATEGIES as KNOCK_STRATEGIES
from pokerref.rnd import MAX_SEED
from pokerref.strategies import STRATEGIES

LONGEST_GAME = 5000  # hands; after that it is given up, and is not won
BATCH = 10  # games for a worker at a time


class Series(NamedTuple):
    game: str
    strategy: str
    level: int
    games: int
    seed: int


class Result(NamedTuple):
    """Of one game."""

    won: bool
    finished: bool
    hands: int
    contested: int


def _hands(series: Series, seed: int) -> Iterator[tuple[list[int], bool]]:
    """After each hand: every seat's money, and whether the hand was contested."""
    if series.game != "knock":
        strategy = STRATEGIES[series.strategy](Random(seed))
        for hand in arena.whole_game(Game(series.game), strategy, series.level, seed):
            yield hand.betting.cash, arena.contested(hand)
        return
    game, player = KnockGame(seed), KNOCK_STRATEGIES[series.strategy](Random(seed))
    while not game.over:
        deal = game.deal()
        deal.play_out([player, *OPPONENTS.values()])
        game = game.after(deal)
        yield list(game.chips), any(isinstance(event, knock_events.Stayed) for event in deal.events)


def play_game(series: Series, seed: int) -> Result:
    stacks, fights = zip(*islice(_hands(series, seed), LONGEST_GAME), strict=True)
    won = stacks[-1][HUMAN] == sum(stacks[-1])
    return Result(won, won or stacks[-1][HUMAN] == 0, len(fights), sum(fights))


def _batches(series: Series) -> Iterator[tuple[Series, list[int]]]:
    seeds = Random(series.seed)
    for played in range(0, series.games, BATCH):
        yield series, [seeds.randint(1, MAX_SEED) for _ in range(min(BATCH, series.games - played))]


def _play_batch(batch: tuple[Series, list[int]]) -> tuple[Series, list[Result]]:
    series, seeds = batch
    return series, [play_game(series, seed) for seed in seeds]


def play_with_progress(every: list[Series]) -> dict[Series, list[Result]]:
    results: dict[Series, list[Result]] = {series: [] for series in every}
    batches = [batch for series in every for batch in _batches(series)]
    with progress_bar("Playing", sum(series.games for series in every)) as advance:
        for series, batch in on_every_core(_play_batch, batches):
            results[series] += batch
            advance(len(batch))
    return results


def figures(series: Series, results: list[Result]) -> dict[str, object]:
    hands = sum(result.hands for result in results)
    found: dict[str, object] = {
        "game": series.game,
        "against": series.strategy,
        "games": len(results),
        "hands": hands,
        "seed": series.seed,
        "won": round(fmean(result.won for result in results), 4),
        "median_hands": median(result.hands for result in results),
        "contested": round(sum(result.contested for result in results) / hands, 4),
        "unfinished": sum(not result.finished for result in results),
    }
    return found if series.game == "knock" else found | {"level": series.level}


def table(results: dict[Series, list[Result]]) -> str:
    """Series that differ only in their strategy."""
    game, _, level, games, seed = next(iter(results))
    where = f"{game.capitalize()} Poker" + f", level {level}" * (game != "knock")
    lines = [
        f"{where}: {games:,} games, seed {seed}",
        "Whole games, with the strategy in the human's seat",
        "",
        f"{'Strategy':<9}{'Won':>6}{'Median hands':>15}{'Contested':>12}{'Unfinished':>13}",
    ]
    row = "{against:<9}{won:>6.0%}{median_hands:>15,.0f}{contested:>12.0%}{unfinished:>13,}"
    return "\n".join(lines + [row.format_map(figures(*each)) for each in results.items()])
