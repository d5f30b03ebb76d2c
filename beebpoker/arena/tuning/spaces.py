"""The numbers that a search may choose, each as a point from 0 to 1 within its bounds."""

from collections.abc import Iterator
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from beebpoker.arena.tuning.thresholds import YARDSTICKS, Limits, Thresholds
from pokerref.events import Game
from pokerref.hand import HANDS
from pokerref.opponents.weights import Round, Weights

Point: TypeAlias = NDArray[np.float64]

DIMENSIONS = 48  # more than any space uses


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
        rounds = [Round(*_betting(pick, lead, least_size=8), 0, 0) for lead in (60, 120)]
        worth = (pick(12, 28), pick(28, 60), pick(70, 130), pick(130, 175), *yardstick.worth[4:])
        drawn = (pick(2, 12), pick(0, 6), pick(0, 6), pick(0, 4), 0, 0)
        return Weights(tuple(rounds), worth, drawn, pick(30, 90), 56, pick(4, 14), pick(20, 200))
    rounds = [
        # On the last round, to be behind is to have lost.
        Round(*_betting(pick, 120, least_size=2), pick(1, 60) if street < 3 else 255, pick(1, 10))
        for street in range(4)
    ]
    worth = (pick(15, 90), pick(90, 200), pick(200, 235), *yardstick.worth[3:])
    return Weights(tuple(rounds), worth, yardstick.drawn, 0, 112, pick(4, 120), pick(2, 40))


def _betting(pick: _Reader, lead: int, least_size: int) -> tuple[int, int, int, int, int, int, int]:
    call, price, lead = pick(11, 32), pick(10, 140), pick(0, lead)
    return call, price, lead, pick(0, 16), pick(2, 100), pick(12, 60), pick(least_size, 32)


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


def _habits(game: Game, early: list[float], last: list[float] | None = None) -> Point:
    point = np.zeros(DIMENSIONS)
    values = early * (HANDS[game].rounds - 1) + (last or early)
    point[: len(values)] = values
    return point


def archetypes(game: Game) -> dict[str, Point]:
    """Where searches for an exploit start, and the first players that the tuner faces."""
    checks_and_calls = [1, 1, 0, 0, 0, 1, 0, 0, 1.0]
    raises = [0, 0, 0, 0, 0, 1, 1, 1, 0.0]
    return {
        "sound": _habits(game, [0.5, 0.65, 0.3, 0.4, 0.4, 0.6, 0.3, 0.1, 0.2]),
        "pushy": _habits(game, [0.35, 0.5, 0.3, 0.4, 0.3, 0.8, 0.6, 0.3, 0.1]),
        "trapper": _habits(game, [0.6, 0.6, 0.3, 0.4, 0.3, 0.9, 0.1, 0.1, 0.9]),
        "nibbler": _habits(game, [0.3, 0.7, 0.3, 0.4, 0.3, 0.2, 0.8, 0.1, 0.1]),
        "rock": _habits(game, [0.71, 0.71, 0.71, 0, 0, 1, 0, 0, 0]),
        "caller": _habits(game, checks_and_calls),
        "maniac": _habits(game, raises),
        "bluffer": _habits(game, checks_and_calls, raises),
    }
