"""A game of leapfrog: find what beats the opponents, then move their numbers to meet it."""

from collections.abc import Callable
from functools import partial
from typing import TypeAlias

import numpy as np

from beebpoker.arena.tuning import simulator
from beebpoker.arena.tuning.deals import prepare
from beebpoker.arena.tuning.spaces import DIMENSIONS, Point, archetypes, thresholds_at, weights_at
from beebpoker.arena.tuning.thresholds import YARDSTICKS, Thresholds
from pokerref.events import Game
from pokerref.opponents.weights import Weights

Objective: TypeAlias = Callable[[Point], float]

LEVELS = (1, 3, 5)
DEALS = 60_000
TRIAL = 2500  # hands
PAIRS = 6  # of opposite nudges, in one step of a climb
NUDGE = 0.06
POOL, THREATS = 16, 5  # exploits remembered at each level, and the best of them, defended against
BEATEN = 1.5  # pounds a hand below the best exploit
LIVELY = 0.54  # of Draw hands at level 3 have a bet and a call, even if the human sits out
WAITING_COSTS = 0.8  # pounds a hand in antes, to a Stud player who waits for great cards
DULLNESS_COSTS = 12  # pounds a hand, for a table with no calls at all


class Search:
    def __init__(self, game: Game, seed: int) -> None:
        self.game = game
        self._random = np.random.default_rng(seed)
        self._deals = prepare(game, DEALS, seed)
        self._play = simulator.compiled()
        self._archetypes = archetypes(game)

    def tune(self, leaps: int, report: Callable[[str], None]) -> Weights:
        path = [np.full(DIMENSIONS, 0.5)]
        archetypes = list(self._archetypes.values())
        pools = {level: list(archetypes) for level in LEVELS}
        for leap in range(leaps):
            weights, most = weights_at(self.game, path[-1]), {}
            for level, pool in pools.items():
                # By turns, start afresh and press on with what did best last time.
                start = pool[0] if leap % 2 else archetypes[leap // 2 % 5]
                pool.append(self._exploit(weights, level, start, steps=25))
                wins = np.array([self._wins(weights, level, human) for human in pool])
                pool[:] = [pool[place] for place in np.argsort(-wins, kind="stable")[:POOL]]
                most[level] = wins.max()
            news = ", ".join(f"{wins:+.2f} at level {level}" for level, wins in most.items())
            report(f"{self.game} {leap + 1}/{leaps}: the best exploit wins {news}")
            pace = 0.018 * (1 - 0.85 * leap / leaps)
            path.append(self._climb(partial(self._defence, pools, most), path[-1], 15, pace))
        # Leapfrog circles its goal, so take the middle of the last few leaps.
        return weights_at(self.game, np.mean(path[-leaps // 5 :], axis=0))

    def best_exploit(self, weights: Weights, level: int) -> Thresholds:
        found = [self._exploit(weights, level, start, 60) for start in self._archetypes.values()]
        best = max(found, key=partial(self._wins, weights, level))
        return thresholds_at(self.game, self._exploit(weights, level, best, steps=150, pace=0.015))

    def _exploit(
        self, weights: Weights, level: int, start: Point, steps: int, pace: float = 0.04
    ) -> Point:
        def trial() -> Objective:
            first = self._somewhere()
            return lambda human: self._run(weights, human, level, first, TRIAL)[0]

        return self._climb(trial, start, steps, pace)

    def _defence(self, pools: dict[int, list[Point]], most: dict[int, float]) -> Objective:
        """How little one of the worst threats at each level wins, at a table that stays lively."""
        first = self._somewhere()
        humans = {level: pool[self._random.integers(THREATS)] for level, pool in pools.items()}

        def merit(point: Point) -> float:
            weights, cost = weights_at(self.game, point), 0.0
            for level, human in humans.items():
                # There is no merit in fleecing a player who is beaten already.
                wins, _ = self._run(weights, human, level, first, TRIAL)
                cost += max(wins, most[level] - BEATEN)
            if self.game is Game.DRAW:
                _, lively = self._run(weights, self._archetypes["rock"], 3, first, TRIAL)
                cost += DULLNESS_COSTS * max(LIVELY - lively, 0)
            else:
                wins, _ = self._run(weights, self._archetypes["rock"], 3, first, TRIAL)
                cost += max(wins, -WAITING_COSTS)
            return -cost

        return merit

    def _climb(
        self, trial: Callable[[], Objective], start: Point, steps: int, pace: float
    ) -> Point:
        """An evolution strategy with momentum. Both nudges of a pair get the same cards."""
        point, heading = start, np.zeros(DIMENSIONS)
        for _ in range(steps):
            slope = np.zeros(DIMENSIONS)
            for _ in range(PAIRS):
                merit, nudge = trial(), self._random.normal(0, NUDGE, DIMENSIONS)
                slope += nudge * (merit(point + nudge) - merit(point - nudge))
            heading = 0.7 * heading + 0.6 * slope / (np.sqrt((slope**2).mean()) or 1)
            point = (point + pace * heading).clip(0, 1)
        return point

    def _wins(self, weights: Weights, level: int, human: Point) -> float:
        return self._run(weights, human, level, 0, DEALS // 3)[0]

    def _run(
        self, weights: Weights, human: Point, level: int, first: int, hands: int
    ) -> tuple[float, float]:
        limits, yardstick = thresholds_at(self.game, human), YARDSTICKS[self.game]
        won, contested = self._play(weights, yardstick, limits, self._deals, level, first, hands)
        return won / hands, contested / hands

    def _somewhere(self) -> int:
        return int(self._random.integers(1 << 21))
