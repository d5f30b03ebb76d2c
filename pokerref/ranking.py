"""Which hand wins. The ace is high only, and suits never rank."""

from collections.abc import Sequence
from enum import IntEnum
from typing import TypeAlias

from pokerref.cards import DECK, HAND_SIZE, RANK_NAMES, RANK_PLURALS, Card, Cards, rank_of
from pokerref.phrases import phrase

Strength: TypeAlias = int
"""Six hex digits: the category, then the five ranks in showdown order. The greater hand wins."""


class Category(IntEnum):
    HIGH_CARD = 0
    ONE_PAIR = 1
    TWO_PAIRS = 2
    THREE_OF_A_KIND = 3
    STRAIGHT = 4
    FLUSH = 5
    FULL_HOUSE = 6
    FOUR_OF_A_KIND = 7
    STRAIGHT_FLUSH = 8

    @property
    def label(self) -> str:
        return _LABELS[self]


_LABELS = (
    *(phrase("High card"), phrase("One pair"), phrase("Two pairs"), phrase("Three of a kind")),
    *(phrase("Straight"), phrase("Flush"), phrase("Full house"), phrase("Four of a kind")),
    phrase("Straight flush"),
)
_BY_MATCHING_PAIRS = {
    0: Category.HIGH_CARD,
    1: Category.ONE_PAIR,
    2: Category.TWO_PAIRS,
    3: Category.THREE_OF_A_KIND,
    4: Category.FULL_HOUSE,
    6: Category.FOUR_OF_A_KIND,
}

# A hand's weights add up to a number that says how many it holds of each rank.
_WEIGHT = tuple(5 ** rank_of(card) for card in DECK)
_known: dict[int, Strength] = {}


def showdown_order(cards: Sequence[Card]) -> Cards:
    """The largest group first, then the highest card: K K 9 9 A."""
    ranks = [rank_of(card) for card in cards]
    return tuple(sorted(cards, key=lambda card: (ranks.count(rank_of(card)), card), reverse=True))


def strength(cards: Sequence[Card]) -> Strength:
    """The worth of five different cards. For speed, it does not check that they are."""
    a, b, c, d, e = cards
    key = _WEIGHT[a] + _WEIGHT[b] + _WEIGHT[c] + _WEIGHT[d] + _WEIGHT[e]
    if a & 3 == b & 3 == c & 3 == d & 3 == e & 3:
        key = -key
    try:
        return _known[key]
    except KeyError:
        return _known.setdefault(key, _work_out(cards, flush=key < 0))


def strength_so_far(cards: Sequence[Card]) -> Strength:
    """The worth of one to five cards. Fewer than five make no straight or flush."""
    if len(cards) == HAND_SIZE:
        return strength(cards)
    key = 0
    for card in cards:
        key += _WEIGHT[card]
    try:
        return _known[key]
    except KeyError:
        return _known.setdefault(key, _work_out(cards, flush=False))


def _work_out(cards: Sequence[Card], flush: bool) -> Strength:
    ranks = [rank_of(card) for card in showdown_order(cards)]
    value: int = _BY_MATCHING_PAIRS[sum(ranks.count(rank) - 1 for rank in ranks) // 2]
    if len(set(ranks)) == HAND_SIZE and ranks[0] - ranks[-1] == HAND_SIZE - 1:
        value = Category.STRAIGHT_FLUSH if flush else Category.STRAIGHT
    elif flush:
        value = Category.FLUSH
    for rank in ranks + [0] * (HAND_SIZE - len(ranks)):
        value = value * 16 + rank
    return value


def category_of(value: Strength) -> Category:
    return Category(value >> 20)


def ranks_of(value: Strength) -> tuple[int, ...]:
    """The five ranks, most telling first."""
    return tuple(value >> shift & 15 for shift in (16, 12, 8, 4, 0))


def at_least(category: Category, rank: int = 0) -> Strength:
    """A floor to compare with: `strength(cards) >= at_least(Category.ONE_PAIR, JACK)`."""
    return category << 20 | rank << 16


def describe(value: Strength) -> str:
    """A hand as a player would say it, such as "Two pairs, kings and nines"."""
    category = category_of(value)
    first, _, _, fourth, _ = ranks_of(value)
    top, ranks, others = RANK_NAMES[first], RANK_PLURALS[first], RANK_PLURALS[fourth]
    match category:
        case Category.HIGH_CARD:
            return phrase("{rank} high", rank=top).capitalize()
        case Category.ONE_PAIR:
            return phrase("Pair of {ranks}", ranks=ranks)
        case Category.TWO_PAIRS:
            return phrase("Two pairs, {ranks} and {others}", ranks=ranks, others=others)
        case Category.THREE_OF_A_KIND:
            return phrase("Three {ranks}", ranks=ranks)
        case Category.FULL_HOUSE:
            return phrase("Full house, {ranks} over {others}", ranks=ranks, others=others)
        case Category.FOUR_OF_A_KIND:
            return phrase("Four {ranks}", ranks=ranks)
        case _:
            return phrase("{hand}, {rank} high", hand=category.label, rank=top)
