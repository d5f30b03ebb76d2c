"""The 7,462 strengths gathered into a few dozen grades, which is fine enough to reckon odds."""

from bisect import bisect
from collections.abc import Sequence
from itertools import accumulate

from pokerref.cards import ACE, JACK, KING, SEVEN, TEN, THREE, TWO, Card
from pokerref.ranking import Category, Strength, at_least, strength

FLOORS = [
    *(at_least(Category.ONE_PAIR, rank) for rank in range(TWO, ACE + 1)),
    *(at_least(Category.TWO_PAIRS, rank) for rank in range(THREE, ACE + 1)),
    *(at_least(Category.THREE_OF_A_KIND, rank) for rank in range(TWO, ACE + 1)),
    *(at_least(Category.STRAIGHT, rank) for rank in (TWO, JACK)),
    *(at_least(Category.FLUSH, rank) for rank in (TWO, KING)),
    *(at_least(Category.FULL_HOUSE, rank) for rank in (TWO, SEVEN, TEN, KING)),
    at_least(Category.FOUR_OF_A_KIND),
]
GRADES = range(len(FLOORS) + 1)


def grade_of(cards: Sequence[Card]) -> int:
    return bisect(FLOORS, strength(cards))


def grade_of_strength(value: Strength) -> int:
    return bisect(FLOORS, value)


def grade_at(category: Category, rank: int = TWO) -> int:
    return bisect(FLOORS, at_least(category, rank))


def grades_in(category: Category) -> range:
    return range(grade_at(category), grade_at(Category(category + 1)))


def beating(chances: Sequence[float]) -> list[float]:
    """From the chance that a player holds each grade, the chance that each grade beats him."""
    return [upto - own / 2 for upto, own in zip(accumulate(chances), chances, strict=True)]
