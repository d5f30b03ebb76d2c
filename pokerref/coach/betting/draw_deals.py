"""Guesses at the rivals' hands in Draw, and at the cards that everybody draws."""

from bisect import bisect_right
from collections.abc import Sequence
from copy import copy
from functools import cache, lru_cache
from math import comb
from typing import Self

import numpy as np

from pokerref.cards import DECK, HAND_SIZE, Cards
from pokerref.coach.betting.deals import Facts, likelihood
from pokerref.coach.betting.draw_hands import draw_hands
from pokerref.coach.betting.situation import Action, Change, Situation, Tell
from pokerref.coach.patterns import Floats, Ints, strengths
from pokerref.events import HUMAN, Game
from pokerref.opponents.discards import discards
from pokerref.opponents.facts import SURE, Fact, draw_holding, draw_looks
from pokerref.opponents.players import playbook_for
from pokerref.ranking import strength

_HOLDINGS = 256
_LOOKS = np.array([draw_looks(drawn) for drawn in range(HAND_SIZE + 1)])


class DrawDeals:
    """Each rival's hand is guessed apart from the others', so two may share a card."""

    def __init__(self, situation: Situation, random: np.random.Generator, count: int) -> None:
        view, hands = situation.view, draw_hands()
        self._cards = view.cards
        first, self.final, self._first_holding, self._drawn = np.zeros(
            (4, len(view.cash), count), np.int64
        )
        for seat, (possible, ceilings) in zip(view.rivals, _ranges(situation), strict=True):
            spread = (np.arange(count) + random.random()) / count
            picked = random.permutation(possible[ceilings.searchsorted(spread * ceilings[-1])])
            first[seat], self.final[seat] = hands.strength[:, picked]
            self._first_holding[seat] = hands.holding[0, picked]
            self._drawn[seat] = hands.drawn[picked]
        first[HUMAN], self._first_holding[HUMAN] = (
            strength(view.cards),
            draw_holding(view.cards, True),
        )
        if (drawn := view.drawn[HUMAN]) is None:
            unseen = np.array(situation.unseen)
            self._new = unseen[_five_of(len(unseen), random, count)]
            self.final[HUMAN], self._drawn[HUMAN] = self._changing(discards(view.cards))
        else:
            self.final[HUMAN], self._drawn[HUMAN] = first[HUMAN], drawn
        self._now = self.final if view.round else first

    def held(self, action: Action) -> Ints:
        """Each seat's strength now; or after the draw, if that is the player's action."""
        return self.after([action])[0].final if isinstance(action, Change) else self._now

    def after(self, actions: Sequence[Action]) -> tuple[Self, Ints]:
        count = self.final.shape[1]
        changes = [self._changing(each.places) for each in actions if isinstance(each, Change)]
        if not changes:
            return self, np.tile(np.arange(count), (len(actions), 1))
        deals = copy(self)
        deals.final, deals._drawn = (
            np.tile(each, len(changes)) for each in (self.final, self._drawn)
        )
        deals.final[HUMAN], deals._drawn[HUMAN] = np.hstack(changes)
        return deals, np.arange(len(changes) * count).reshape(-1, count)

    def facts(self, seat: int, round_: int, deals: Ints, rivals: Ints) -> Facts:
        if not round_:
            return {Fact.HOLDING: self._first_holding[seat][deals], Fact.STAGE: 0, Fact.LOOKS: 0}
        looks = _LOOKS[self._drawn.take(deals, 1)]
        best = (looks * (rivals >> np.arange(len(looks))[:, None] & 1)).max(axis=0)
        holding = self.final[seat][deals] >> 16
        return {Fact.HOLDING: holding, Fact.STAGE: best, Fact.LOOKS: looks[seat]}

    def _changing(self, places: tuple[int, ...]) -> Ints:
        """The player's strength in each deal, and how many he drew."""
        cards = self._new.copy()
        kept = [card for place, card in enumerate(self._cards) if place not in places]
        cards[len(places) :] = np.array(kept, np.int64)[:, None]
        return np.array(np.broadcast_arrays(strengths(cards), len(places)))


def _five_of(size: int, random: np.random.Generator, count: int) -> Ints:
    """Five different numbers below `size`, for each deal."""
    five = random.integers(size, size=(HAND_SIZE, 2 * count + 100))
    bits = 1 << five
    return five[:, bits.sum(axis=0) == np.bitwise_or.reduce(bits)][:, :count]


@lru_cache(maxsize=1)
def _ranges(situation: Situation) -> list[tuple[Ints, Floats]]:
    """For each rival, the hands in the stock that he may hold, and their running weight."""
    hands, view, seen = draw_hands(), situation.view, situation.seen
    free = np.flatnonzero(hands.used & sum(1 << card for card in seen) == 0)
    # A hand that draws more is the more often struck out for using a card that has been seen.
    stock = len(DECK) - HAND_SIZE
    amends = np.array([comb(stock, n) / comb(stock - len(seen), n) for n in range(HAND_SIZE + 1)])
    ranges, drawn = [], hands.drawn[free]
    for seat in view.rivals:
        by_round = np.ones((2, _HOLDINGS))
        for tell in situation.tells:
            if tell.view.seat == seat:
                by_round[tell.view.round] *= _likelihoods(tell, situation.match)
        as_he_drew = drawn == view.drawn[seat] if view.round else None
        possible = free[as_he_drew] if as_he_drew is not None and as_he_drew.any() else free
        weights = amends[hands.drawn[possible]]
        for round_ in range(view.round + 1):
            weights *= by_round[round_][hands.holding[round_][possible]]
        ranges.append((possible, weights.cumsum()))
    return ranges


@lru_cache(maxsize=256)
def _likelihoods(tell: Tell, match: int | None) -> Floats:
    """By holding."""
    kinds, samples = _kinds(match, tell.view.round)
    found: Floats = np.array([likelihood(tell, match, cards) for cards in samples])[kinds]
    return found


@cache
def _kinds(match: int | None, round_: int) -> tuple[Ints, list[Cards]]:
    """Holdings that the opponents play alike are one kind. By holding its kind, and one of each."""
    hands, edges = draw_hands(), playbook_for(Game.DRAW, match).edges[Fact.HOLDING]
    bounds = sorted({*edges, SURE})
    grades = np.array([bisect_right(bounds, holding) for holding in range(_HOLDINGS)])
    found, examples = np.unique(grades[hands.holding[round_]], return_index=True)
    kinds = np.minimum(found.searchsorted(grades), len(found) - 1)
    return kinds, [tuple(cards) for cards in hands.cards[round_].T[examples].tolist()]
