"""The 7,462 strengths gathered into a few dozen levels, which is fine enough to reckon odds."""

from bisect import bisect
from collections.abc import Sequence
from itertools import accumulate

from pokerref.cards import ACE, JACK, KING, SEVEN, TEN, THREE, TWO, Card
from pokerref.ranking import Category, at_least, strength

_FLOORS = [
    *(at_least(Category.ONE_PAIR, rank) for rank in range(TWO, ACE + 1)),
    *(at_least(Category.TWO_PAIRS, rank) for rank in range(THREE, ACE + 1)),
    *(at_least(Category.THREE_OF_A_KIND, rank) for rank in range(TWO, ACE + 1)),
    *(at_least(Category.STRAIGHT, rank) for rank in (TWO, JACK)),
    *(at_least(Category.FLUSH, rank) for rank in (TWO, KING)),
    *(at_least(Category.FULL_HOUSE, rank) for rank in (TWO, SEVEN, TEN, KING)),
    at_least(Category.FOUR_OF_A_KIND),
]
LEVELS = range(len(_FLOORS) + 1)


def level_of(cards: Sequence[Card]) -> int:
    return bisect(_FLOORS, strength(cards))


def level_at(category: Category, rank: int = TWO) -> int:
    return bisect(_FLOORS, at_least(category, rank))


def levels_in(category: Category) -> range:
    return range(level_at(category), level_at(Category(category + 1)))


def beating(chances: Sequence[float]) -> list[float]:
    """From the chance that a player holds each level, the chance that each level beats him."""
    return [upto - own / 2 for upto, own in zip(accumulate(chances), chances, strict=True)]
