"""A long match, played as separate sittings on every core, and what it adds up to."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import astuple, dataclass
from random import Random
from typing import NamedTuple

from beebpoker.core.workers import on_every_core
from pokerref.arena import contested, sitting, winnings
from pokerref.events import Game
from pokerref.knock import arena as knock
from pokerref.rnd import MAX_SEED
from pokerref.strategies import STRATEGIES

SITTING = 1000  # hands
Z_95 = 1.96


class Match(NamedTuple):
    game: str
    strategy: str
    level: int
    hands: int
    seed: int


@dataclass(frozen=True)
class Tally:
    """The strategy's winnings."""

    hands: int = 0
    total: int = 0
    squares: int = 0
    contested: int = 0

    @classmethod
    def of(cls, results: list[int], contested: int = 0) -> "Tally":
        return cls(len(results), sum(results), sum(won * won for won in results), contested)

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(*(a + b for a, b in zip(astuple(self), astuple(other), strict=True)))

    @property
    def mean(self) -> float:
        return self.total / self.hands

    @property
    def margin(self) -> float:
        """Half the width of the mean's 95% interval."""
        variance = (self.squares - self.total**2 / self.hands) / (self.hands - 1)
        return Z_95 * math.sqrt(max(variance, 0) / self.hands)


def strategy_names(game: str) -> list[str]:
    return list(knock.STRATEGIES if game == "knock" else STRATEGIES)


def sittings(match: Match) -> Iterator[Match]:
    """The same whatever the number of cores, and unrelated for neighbouring seeds."""
    seeds = Random(match.seed)
    for played in range(0, match.hands, SITTING):
        hands = min(SITTING, match.hands - played)
        yield match._replace(hands=hands, seed=seeds.randint(1, MAX_SEED))


def play_sitting(match: Match) -> Tally:
    game, name, level, hands, seed = match
    if game == "knock":
        return Tally.of(knock.play(name, hands, seed))
    results, fights = [], 0
    for hand in sitting(Game(game), STRATEGIES[name](Random(seed)), level, hands, seed):
        results.append(winnings(hand))
        fights += contested(hand)
    return Tally.of(results, fights)


def play_matches(matches: Iterable[Match]) -> Iterator[tuple[Match, Tally]]:
    """Each sitting's tally as it comes, with the match that it is part of."""
    parts = [(match, part) for match in matches for part in sittings(match)]
    return on_every_core(_play_part, parts)


def _play_part(part: tuple[Match, Match]) -> tuple[Match, Tally]:
    return part[0], play_sitting(part[1])
