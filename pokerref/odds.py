"""A hand's chance of winning from what one seat can see.

Answers are the same every time, and asking never disturbs a game's random numbers.
"""

from collections import Counter
from functools import cache, lru_cache
from itertools import combinations_with_replacement
from random import Random
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from pokerref.cards import DECK, HAND_SIZE, Cards, rank_of, suit_of
from pokerref.events import Game
from pokerref.hand import View
from pokerref.opponents.discards import discards
from pokerref.ranking import strength

Numbers: TypeAlias = NDArray[np.int64]

SAMPLES = 2000
_RIVAL_SAMPLES = 20_000
_RANK_WEIGHTS = 5 ** (np.array(DECK) >> 2)
_FLUSH = 5**13


def equity(view: View, samples: int = SAMPLES) -> float:
    """The share of the pot that the hand would win on average if nobody folded, by Monte Carlo.

    Bets are not read. In Draw everyone discards sensibly, draw counts are read, and rivals' hands
    are sampled apart from one's own.
    """
    if view.game is Game.STUD:
        return _stud_equity(view, samples)
    thrown = discards(view.cards) if view.drawn[view.seat] is None else ()
    counts = Counter(view.drawn[rival] for rival in view.rivals)
    return _draw_equity(_plain(view.cards, thrown), frozenset(counts.items()), samples)


def _stud_equity(view: View, samples: int) -> float:
    seen = set(view.cards).union(*view.up_cards)
    unseen = np.array([card for card in DECK if card not in seen])
    known = [view.cards, *(view.up_cards[rival] for rival in view.rivals)]
    order = _shuffles(len(unseen), samples)
    hands = np.empty((HAND_SIZE, len(known), samples), np.int64)
    used = 0
    for player, cards in enumerate(known):
        wanted = HAND_SIZE - len(cards)
        hands[: len(cards), player] = np.array(cards)[:, None]
        hands[len(cards) :, player] = unseen[order[used : used + wanted]]
        used += wanted
    values = _strengths(hands)
    winners = values == values.max(axis=0)
    return float((winners[0] / winners.sum(axis=0)).mean())


def _plain(cards: Cards, thrown: tuple[int, ...]) -> Cards:
    """The cards kept, with their suits made uniform so that like hands share one answer."""
    kept = [card for place, card in enumerate(cards) if place not in thrown]
    mixed = len({suit_of(card) for card in kept}) > 1
    ranks = sorted(map(rank_of, kept))
    return tuple([4 * rank + place % 4 * mixed for place, rank in enumerate(ranks)])


@lru_cache(maxsize=100_000)
def _draw_equity(kept: Cards, rivals: frozenset[tuple[int | None, int]], samples: int) -> float:
    if len(kept) == HAND_SIZE:
        return _chance_against(np.array([strength(kept)]), rivals)
    unseen = [card for card in DECK if card not in kept]
    return _chance_against(_completions(list(kept), unseen, samples), rivals)


def _completions(kept: list[int], unseen: list[int], samples: int) -> Numbers:
    """The strengths of many ways to make the kept cards up to five."""
    hands = np.empty((HAND_SIZE, samples), np.int64)
    hands[: len(kept)] = np.array(kept, np.int64)[:, None]
    hands[len(kept) :] = np.array(unseen)[_shuffles(len(unseen), samples)[: HAND_SIZE - len(kept)]]
    return _strengths(hands)


def _chance_against(values: Numbers, rivals: frozenset[tuple[int | None, int]]) -> float:
    chances = np.ones(len(values))
    for drawn, players in rivals:
        theirs = _rival_strengths().get(drawn, _rival_strengths()[None])
        chances *= (theirs.searchsorted(values) / len(theirs)) ** players
    return float(chances.mean())


@cache
def _rival_strengths() -> dict[int | None, Numbers]:
    """What sensible players hold after the draw, sorted, by how many they drew; None is any."""
    random = Random(0)
    found: dict[int | None, list[int]] = {None: []}
    for _ in range(_RIVAL_SAMPLES):
        cards = random.sample(DECK, 2 * HAND_SIZE)
        hand = cards[:HAND_SIZE]
        thrown = discards(hand)
        for place in thrown:
            hand[place] = cards.pop()
        for drawn in (None, len(thrown)):
            found.setdefault(drawn, []).append(strength(hand))
    return {drawn: np.sort(values) for drawn, values in found.items()}


@lru_cache(maxsize=128)
def _shuffles(size: int, samples: int) -> Numbers:
    """Each column is a shuffle of the numbers below `size`."""
    return np.random.default_rng(size).random((size, samples)).argsort(axis=0)


def _strengths(hands: Numbers) -> Numbers:
    """`strength` of many hands, whose five cards lie along the first axis."""
    keys, values = _strength_table()
    flush = ((hands[1:] ^ hands[0]) & 3).sum(axis=0) == 0
    found: Numbers = values[keys.searchsorted(_RANK_WEIGHTS[hands].sum(axis=0) + flush * _FLUSH)]
    return found


@cache
def _strength_table() -> tuple[Numbers, Numbers]:
    table = {}
    for ranks in combinations_with_replacement(range(13), HAND_SIZE):
        key = sum(5**rank for rank in ranks)
        if len(set(ranks)) > 1:
            table[key] = strength([4 * rank + place % 4 for place, rank in enumerate(ranks)])
        if len(set(ranks)) == HAND_SIZE:
            table[key + _FLUSH] = strength([4 * rank for rank in ranks])
    keys, values = np.array(sorted(table.items())).T.copy()
    return keys, values
