"""A game of leapfrog: find what beats the opponents, then move their numbers to meet it."""

from collections.abc import Callable
from functools import partial

import numpy as np

from beebpoker.arena.tuning import simulator
from beebpoker.arena.tuning.climb import Merit, climb
from beebpoker.arena.tuning.deals import prepare
from beebpoker.arena.tuning.spaces import (
    DIMENSIONS,
    Point,
    archetypes,
    thresholds_at,
    weights_at,
)
from beebpoker.arena.tuning.thresholds import YARDSTICKS, Limits, Thresholds
from pokerref.events import Game
from pokerref.opponents.weights import Weights

LEVELS = (1, 3, 5)
DEALS = 200_000
TRIAL = {1: 1500, 3: 700, 5: 500}  # hands, by level: each takes about as long
POOL = 40  # exploits remembered at each level
FIRST_PACE, LAST_PACE = 0.015, 0.0018
SPREAD = 0.25  # pounds a hand: an exploit that wins this much less gets 1/e of the attention
LIVELY = 0.55  # of hands at level 3 have a bet and a call, even if the human sits out
DULLNESS_COSTS = 12  # pounds a hand, for a table with no calls at all
WAITING_COSTS = 0.8  # pounds a hand in antes, to a Stud player who waits for great cards
POUNCING_WINS = 0.4  # pounds a hand at most, to a Draw player who check-raises very hard
FLEECING = 0.02  # the merit of a pound taken from a maniac, against one kept from an exploit
BULLY = Thresholds((Limits(0, 0, 0, 0, 0, 800, 0, 0, 0),) * 2, snow=0)  # always bets Draw's limit
BULLY_IS_CALLED = 0.2  # of hands at level 1: as often as a pair of jacks or better is dealt


class Search:
    def __init__(self, game: Game, seed: int) -> None:
        self.game = game
        self._random = np.random.default_rng(seed)
        self._deals = prepare(game, DEALS, seed)
        self._play = simulator.compiled()
        self._starts = list(archetypes(game).values())
        self._regulars = {name: thresholds_at(game, at) for name, at in archetypes(game).items()}

    def tune(self, leaps: int, report: Callable[[str], None]) -> Weights:
        path = [np.full(DIMENSIONS, 0.5)]
        pools = {level: list(self._starts) for level in LEVELS}
        for leap in range(leaps):
            weights, threats, news = weights_at(self.game, path[-1]), {}, []
            for level, pool in pools.items():
                if leap in (leaps // 3, leaps // 2, leaps * 2 // 3):
                    # Some exploits show only at the top of a long climb.
                    pool += self._long_climbs(weights, level, self._starts)
                wins = self._restock(pool, weights, level, leap)
                threats[level] = self._threats(pool, wins)
                news.append(f"{wins[0]:+.2f} at level {level}")
            report(f"{self.game} {leap + 1}/{leaps}: the best exploit wins {', '.join(news)}")
            # Ever shorter steps, or the numbers would overshoot one exploit into another.
            pace = FIRST_PACE * (LAST_PACE / FIRST_PACE) ** (leap / leaps)
            path.append(climb(partial(self._defence, threats), path[-1], 12, pace, self._random))
        # Leapfrog circles its goal, so take the middle of the last few leaps.
        return weights_at(self.game, np.mean(path[-leaps // 6 :], axis=0))

    def best_exploit(self, weights: Weights, level: int) -> Thresholds:
        starts = [*self._starts, *self._random.random((5, DIMENSIONS))]
        found = self._long_climbs(weights, level, starts)
        best = max(found, key=partial(self._wins, weights, level, trials=200))
        return thresholds_at(self.game, self._exploit(weights, level, best, 150, 0.01))

    def _long_climbs(self, weights: Weights, level: int, starts: list[Point]) -> list[Point]:
        return [self._exploit(weights, level, start, 70, 0.035) for start in starts]

    def _restock(self, pool: list[Point], weights: Weights, level: int, leap: int) -> list[float]:
        """Better an exploit, find a new one, and sort the pool by what each wins now."""
        old = pool[self._random.integers(4)]
        pool.append(self._exploit(weights, level, old, 10, 0.02))
        pool.append(self._exploit(weights, level, self._starts[leap % len(self._starts)], 32, 0.04))
        wins = [self._wins(weights, level, human, trials=30) for human in pool]
        order = sorted(range(len(pool)), key=wins.__getitem__, reverse=True)[:POOL]
        pool[:] = [pool[place] for place in order]
        return [wins[place] for place in order]

    def _threats(self, pool: list[Point], wins: list[float]) -> list[Thresholds]:
        """A sample of the pool, in which the worst turn up most."""
        attention = np.exp((np.array(wins) - wins[0]) / SPREAD)
        places = self._random.choice(len(pool), 100, p=attention / attention.sum())
        return [thresholds_at(self.game, pool[place]) for place in places]

    def _exploit(
        self, weights: Weights, level: int, start: Point, steps: int, pace: float
    ) -> Point:
        def trial() -> Merit:
            first = self._somewhere()
            return lambda at: self._run(weights, thresholds_at(self.game, at), level, first)[0]

        return climb(trial, start, steps, pace, self._random)

    def _defence(self, threats: dict[int, list[Thresholds]]) -> Merit:
        """How little a threat at each level wins, at a table that stays lively."""
        first = self._somewhere()
        humans = {level: some[first % len(some)] for level, some in threats.items()}

        def merit(point: Point) -> float:
            weights = weights_at(self.game, point)
            cost = sum(
                self._run(weights, human, level, first)[0] for level, human in humans.items()
            )
            cost += FLEECING * self._run(weights, self._regulars["maniac"], 1, first)[0]
            waiting_wins, lively = self._run(weights, self._regulars["rock"], 3, first)
            cost += DULLNESS_COSTS * max(LIVELY - lively, 0)
            if self.game is Game.STUD:
                cost += max(waiting_wins, -WAITING_COSTS)
            else:
                # His is a narrow peak, which a climb slips off, so he is always at the table.
                pouncing_wins, _ = self._run(weights, self._regulars["pouncer"], 1, first)
                cost += max(pouncing_wins, POUNCING_WINS)
                _, called = self._run(weights, BULLY, 1, first)
                cost += DULLNESS_COSTS * max(BULLY_IS_CALLED - called, 0)
            return -cost

        return merit

    def _wins(self, weights: Weights, level: int, human: Point, trials: int) -> float:
        return self._run(weights, thresholds_at(self.game, human), level, 0, trials)[0]

    def _run(
        self, weights: Weights, human: Thresholds, level: int, first: int, trials: int = 1
    ) -> tuple[float, float]:
        """The human's winnings a hand, and the share of hands with a bet and a call."""
        hands, yardstick = trials * TRIAL[level], YARDSTICKS[self.game]
        won, contested = self._play(weights, yardstick, human, self._deals, level, first, hands)
        return won / hands, contested / hands

    def _somewhere(self) -> int:
        return int(self._random.integers(1 << 21))
