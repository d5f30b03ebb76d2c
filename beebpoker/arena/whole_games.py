"""Whole games or matches, from the real stacks and against fresh opponents."""

from itertools import islice
from statistics import fmean, median
from typing import NamedTuple

from beebpoker.arena.contest import Contest, Report
from beebpoker.core.game import GameDescription
from beebpoker.core.trials import Trial
from pokerref.events import HUMAN
from pokerref.match import is_over, leaders

LONGEST_GAME = 5000  # hands; after that it is given up, and is not won
_ROW = "{against:<9}{won:>6.0%}{median_hands:>15,.0f}{contested:>12.0%}{unfinished:>13,}"


class Result(NamedTuple):
    """Of one game."""

    won: bool
    finished: bool
    hands: int
    contested: int


def play_game(game: GameDescription, strategy: str, trial: Trial) -> Result:
    hands = list(islice(game.arena().whole_game(strategy, trial), LONGEST_GAME))
    finished = is_over(hands[-1].stacks, len(hands), trial.match)
    won = finished and HUMAN in leaders(hands[-1].stacks)
    return Result(won, finished, len(hands), sum(hand.contested for hand in hands))


def totals(results: list[Result]) -> dict[str, object]:
    hands = sum(result.hands for result in results)
    return {
        "games": len(results),
        "hands": hands,
        "won": round(fmean(result.won for result in results), 4),
        "median_hands": median(result.hands for result in results),
        "contested": round(sum(result.contested for result in results) / hands, 4),
        "unfinished": sum(not result.finished for result in results),
    }


def measure(contest: Contest) -> Report:
    played = contest.play(play_game, list(contest.trial.parts(1)))
    figures = {name: contest.terms(name) | totals(results) for name, results in played.items()}
    lines = [
        contest.heading("games"),
        "Whole games, with the strategy in the human's seat",
        "",
        f"{'Strategy':<9}{'Won':>6}{'Median hands':>15}{'Contested':>12}{'Unfinished':>13}",
        *map(_ROW.format_map, figures.values()),
    ]
    return Report(figures, "\n".join(lines))
