"""Ranks many hands at once. A pattern is the number given to a hand's ranks, suits aside."""

from functools import cache
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from pokerref.cards import HAND_SIZE, RANKS, SUITS
from pokerref.ranking import Category

Ints: TypeAlias = NDArray[np.integer[Any]]
Floats: TypeAlias = NDArray[np.floating[Any]]
Flags: TypeAlias = NDArray[np.bool_]

NO_CARDS = 0
_WEIGHTS = 5 ** np.arange(len(RANKS), dtype=np.int32)
_BY_MATCHING_PAIRS = np.array([0, 1, 2, 3, 6, 0, 7])


class Patterns(NamedTuple):
    """Those of fewer cards come first. The tables stop at five cards, but `joined` leads to six."""

    counts: Ints  # by pattern and rank
    joined: Ints  # by pattern and rank, with one more of that rank; with a fifth, meaningless
    strength: Ints  # in mixed suits
    flush_strength: Ints
    fives: slice


@cache
def patterns() -> Patterns:
    by_size, leads_to = [np.zeros(1, np.int32)], []
    for _ in range(HAND_SIZE + 1):
        smaller = by_size[-1][:, None]
        larger = np.where(smaller // _WEIGHTS % 5 < len(SUITS), smaller + _WEIGHTS, 0)
        larger = np.where(larger, larger, larger.max())
        keys, places = np.unique(larger, return_inverse=True)
        leads_to.append(places.reshape(larger.shape) + sum(map(len, by_size)))
        by_size.append(keys)
    counts = (np.concatenate(by_size[:-1])[:, None] // _WEIGHTS % 5).astype(np.int8)
    fives = slice(len(counts) - len(by_size[HAND_SIZE]), len(counts))
    return Patterns(counts, np.vstack(leads_to), *_strengths(counts), fives)


def _strengths(counts: Ints) -> tuple[Ints, Ints]:
    keyed: Ints = counts << 4 | np.arange(len(RANKS), dtype=np.int8)
    groups = np.sort(keyed)[:, ::-1][:, :HAND_SIZE]
    ends, rows = (groups >> 4).cumsum(axis=1), np.arange(len(counts))
    ranks = np.zeros(len(counts), np.int64)
    for place in range(HAND_SIZE):
        group = np.minimum((ends <= place).sum(axis=1), HAND_SIZE - 1)
        ranks = 16 * ranks + (groups[rows, group] & 15) * (place < ends[:, -1])
    pairs = (counts * (counts - 1)).sum(axis=1) // 2
    run = (ends[:, -1] == HAND_SIZE) & (pairs == 0) & ((ranks >> 16) - (ranks & 15) == 4)
    mixed = np.where(run, Category.STRAIGHT, _BY_MATCHING_PAIRS[pairs])
    suited = np.where(run, Category.STRAIGHT_FLUSH, Category.FLUSH)
    return mixed << 20 | ranks, suited << 20 | ranks


def patterns_of(cards: Ints) -> Ints:
    """Each hand's cards lie along the first axis."""
    joined, found = patterns().joined.ravel(), np.full(cards.shape[1:], NO_CARDS)
    for card in cards:
        found = joined[found * len(RANKS) + (card >> 2)]
    return found


def one_suit(cards: Ints) -> Flags:
    found: Flags = (np.bitwise_or.reduce(cards) ^ np.bitwise_and.reduce(cards)) & 3 == 0
    return found


def strengths(cards: Ints) -> Ints:
    """`strength_so_far` of many hands, whose cards lie along the first axis."""
    tables, found = patterns(), patterns_of(cards)
    if len(cards) < HAND_SIZE:
        return tables.strength[found]
    return np.where(one_suit(cards), tables.flush_strength[found], tables.strength[found])
