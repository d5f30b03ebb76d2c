"""The numbers that a search may choose, each as a point from 0 to 1 within its bounds."""

from collections.abc import Iterator
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from beebpoker.arena.tuning.thresholds import YARDSTICKS, Limits, Thresholds
from pokerref.events import Game
from pokerref.hand import HANDS
from pokerref.opponents.judgement import HOPELESS
from pokerref.opponents.weights import Round, Weights

Point: TypeAlias = NDArray[np.float64]

DIMENSIONS = 60  # more than any space uses
BUILDS_A_POT = [0.15, 0.9, 0.15, 0.1, 0.1, 0.65, 0.9, 0.2, 0.1]
TAKES_IT = [0.65, 0.9, 0.55, 0.2, 0.2, 0.75, 0.2, 0.1, 0.1]
CHECKS_AND_POUNCES = [1, 0, 0.7, 0.76, 0.82, 0.55, 0, 0.06, 0.28]
BETS_ANY_PAIR = [0.19, 0.26, 0.63, 0, 1, 0.245, 1, 0.09, 1]
STEALS = [0.3, 0.7, 0.4, 0.4, 0.3, 0.8, 0.9, 0.4, 0.1]


class _Reader:
    def __init__(self, point: Point) -> None:
        self._values: Iterator[float] = iter(point.clip(0, 1).tolist())

    def __call__(self, low: int, high: int) -> int:
        """The next number. Steps are finer at the low end, where they matter more."""
        value = next(self._values)
        return round(low + (high - low) * value * value)


def weights_at(game: Game, point: Point) -> Weights:
    """The bounds keep every sum within a byte, and the opponents betting, bluffing and all."""
    pick, yardstick = _Reader(point), YARDSTICKS[game]
    if game is Game.DRAW:
        rounds = [_betting(pick, most_lead, most_size=32) for most_lead in (60, 120)]
        worth = (pick(12, 28), pick(28, 60), pick(70, 130), pick(130, 175), *yardstick.worth[4:])
        drawn = (pick(12, 30), pick(3, 10), pick(5, 12), 0, 0, 0)  # to stand pat says most
        four_card_draw, trust, padding = pick(30, 90), pick(3, 14), pick(20, 200)
        return Weights(tuple(rounds), worth, drawn, four_card_draw, 56, trust, padding, small_pot=8)
    rounds = [
        _betting(pick, 120, most_size=16)._replace(
            behind=pick(1, 70), pairing=pick(1, 10), front=pick(8, 36)
        )
        for _ in range(HANDS[game].rounds)
    ]
    # With no card to come, to be behind is to have lost.
    rounds[-1] = rounds[-1]._replace(behind=255, call=max(rounds[-1].call, HOPELESS))
    worth = (pick(15, 90), pick(90, 200), pick(200, 235), *yardstick.worth[3:])
    trust, padding = pick(3, 60), pick(2, 40)
    return Weights(tuple(rounds), worth, yardstick.drawn, 0, 112, trust, padding, small_pot=0)


def _betting(pick: _Reader, most_lead: int, most_size: int) -> Round:
    return Round(
        call=pick(0, 32),
        price=pick(4, 140),
        lead=pick(most_lead // 8, most_lead),
        reraise=pick(most_lead // 8, 2 * most_lead),
        crowd=pick(0, 16),
        heat=pick(2, 100),
        bluff=pick(12, 70),
        rebluff=pick(2, 60),
        trap=pick(0, 80),
        size=pick(most_size // 4, most_size),
        behind=0,
        pairing=0,
        front=0,
    )


def thresholds_at(game: Game, point: Point) -> Thresholds:
    pick, largest = _Reader(point), 200 if game is Game.DRAW else 12
    rounds = [
        Limits(
            bet=pick(0, 256),
            reraise=pick(0, 256),
            call=pick(0, 256),
            price=pick(0, 256),
            respect=pick(0, 64),
            size=pick(0, largest),
            bluff=pick(0, 256),
            rebluff=pick(0, 256),
            trap=pick(0, 256),
        )
        for _ in range(HANDS[game].rounds)
    ]
    return Thresholds(tuple(rounds), snow=pick(0, 256))


def _habits(
    game: Game, early: list[float], last: list[float] | None = None, snow: float = 0.3
) -> Point:
    """A list is one round's `Limits`, in order, each from 0 to 1 within its bounds."""
    point = np.zeros(DIMENSIONS)
    values = early * (HANDS[game].rounds - 1) + (last or early) + [snow]
    point[: len(values)] = values
    return point


def archetypes(game: Game) -> dict[str, Point]:
    """Where searches for an exploit start, and the first players that the tuner faces."""
    checks_and_calls = [1, 1, 0, 0, 0, 1, 0, 0, 1.0]
    raises = [0, 0, 0, 0, 0, 1, 1, 1, 0.0]
    players = {
        "sound": _habits(game, [0.5, 0.65, 0.3, 0.4, 0.4, 0.6, 0.3, 0.1, 0.2]),
        "pushy": _habits(game, [0.35, 0.5, 0.3, 0.4, 0.3, 0.8, 0.6, 0.3, 0.1]),
        "trapper": _habits(game, [0.6, 0.6, 0.3, 0.4, 0.3, 0.9, 0.1, 0.1, 0.9]),
        "nibbler": _habits(game, [0.3, 0.7, 0.3, 0.4, 0.3, 0.2, 0.8, 0.1, 0.1]),
        "check-raiser": _habits(game, [0.4, 0.45, 0.28, 0.7, 0.1, 0.9, 0.2, 0.2, 1]),
        "floater": _habits(game, [0.6, 0.7, 0.1, 0.2, 0.2, 0.6, 0.1, 0.1, 0.6], STEALS),
        "builder": _habits(game, BUILDS_A_POT, TAKES_IT, snow=0.9),
        "rock": _habits(game, [0.71, 0.71, 0.71, 0, 0, 1, 0, 0, 0], snow=0),
        "caller": _habits(game, checks_and_calls),
        "maniac": _habits(game, raises, snow=0),
        "bluffer": _habits(game, checks_and_calls, raises),
    }
    if game is Game.DRAW:  # where a raise may be many times the pot
        players["pouncer"] = _habits(game, CHECKS_AND_POUNCES, BETS_ANY_PAIR, snow=0.09)
    return players
