"""Guesses at the hole cards of Stud, and at the cards to come."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Self

import numpy as np

from pokerref.cards import DECK, HAND_SIZE, RANKS
from pokerref.coach.betting.deals import Facts, likelihood
from pokerref.coach.betting.situation import Action, Situation, Tell
from pokerref.coach.patterns import Floats, Ints, strengths
from pokerref.events import HUMAN
from pokerref.hand import StudHand
from pokerref.opponents import facts
from pokerref.opponents.facts import Fact
from pokerref.ranking import Category, at_least, strength_so_far

_PAIR, _THREE = at_least(Category.ONE_PAIR), at_least(Category.THREE_OF_A_KIND)
_BITS = 3
_TALLY_MARKS = np.cumsum(1 << _BITS * np.arange(len(RANKS)))
"""By rank. Added up for some cards, they count how many reach each rank: see `_reaching`."""


class StudDeals:
    def __init__(self, situation: Situation, random: np.random.Generator, count: int) -> None:
        view = situation.view
        self._seats = np.array([HUMAN, *view.rivals])
        cards = _dealt(situation, random, count)
        marks = _TALLY_MARKS[cards >> 2].cumsum(axis=0)
        rounds = range(view.round, StudHand.rounds)
        # By round, and then by place in `_seats`
        self._held = {n: strengths(cards[: n + 2]) for n in rounds}
        self._showing = {n: strengths(cards[1 : n + 2]) for n in rounds}
        self._held_marks = {n: marks[n + 1] for n in rounds}
        self._showing_marks = {n: marks[n + 1] - marks[0] for n in rounds}
        self.final = np.zeros((len(view.cash), count), np.int64)
        self.final[self._seats] = self._held[rounds[-1]]

    def after(self, actions: Sequence[Action]) -> tuple[Self, Ints]:
        return self, np.tile(np.arange(self.final.shape[1]), (len(actions), 1))

    def facts(self, seat: int, round_: int, deals: Ints, rivals: Ints) -> Facts:
        place = self._seats.tolist().index(seat)
        strength, boards = self._held[round_][place][deals], self._showing[round_].take(deals, 1)
        against = rivals >> self._seats[:, None] & 1
        best, showing = (boards * against).max(axis=0), boards[place]

        behind = np.where(strength < _PAIR, facts.BEHIND_A_PAIR, facts.BEHIND_WITH_A_PAIR)
        behind = np.where(best < _PAIR, facts.BEHIND_A_HIGH_CARD, behind)
        ahead = np.where(strength < _PAIR, facts.IN_FRONT + (strength >> 16), facts.SURE)
        paired = np.flatnonzero((strength >= _PAIR) & (strength < _THREE))
        categories = boards.take(paired, 1) >> 20
        enough = (strength[paired] >> 16) - 16 * (categories + 1)
        marks = self._showing_marks[round_].take(deals[paired], 1)
        threats = _reaching(marks, enough) + (categories > 0)
        ahead[paired] -= (threats * against.take(paired, 1)).sum(axis=0)
        last = round_ == StudHand.rounds - 1
        holding = np.where(best > strength, facts.HOPELESS if last else behind, ahead)

        looks = (showing > best) + np.sign((showing >> 20) - (best >> 20)) + 1
        overcards = _reaching(self._held_marks[round_][place][deals], (best >> 16 & 15) + 1)
        return {
            Fact.HOLDING: holding,
            Fact.STAGE: round_,
            Fact.LOOKS: looks,
            Fact.OVERCARDS: overcards,
        }


def held(situation: Situation, random: np.random.Generator, count: int) -> Ints:
    """Guesses at each seat's strength now."""
    view, unseen = situation.view, np.array(situation.unseen)
    found = np.zeros((len(view.cash), count), np.int64)
    found[HUMAN] = strength_so_far(view.cards)
    for seat, holes in zip(view.rivals, _holes(situation, unseen, random, count), strict=True):
        by_hole = [strength_so_far((hole, *view.up_cards[seat])) for hole in situation.unseen]
        found[seat] = np.array(by_hole)[holes]
    return found


def _reaching(marks: Ints, rank: Ints) -> Ints:
    found: Ints = marks >> _BITS * np.minimum(np.maximum(rank, 0), len(RANKS)) & (1 << _BITS) - 1
    return found


def _dealt(situation: Situation, random: np.random.Generator, count: int) -> Ints:
    """By card, live seat and deal."""
    view, unseen = situation.view, np.array(situation.unseen)
    holes, known = _holes(situation, unseen, random, count), len(view.cards)
    cards = np.empty((HAND_SIZE, 1 + len(view.rivals), count), np.int64)
    cards[1:known] = np.array([view.up_cards[seat] for seat in (HUMAN, *view.rivals)]).T[..., None]
    cards[0, 0], cards[0, 1:] = view.cards[0], unseen[holes]
    if wanted := cards[known:, :, 0].size:
        # The low bits name a card, so that a plain sort shuffles them; the holes go last.
        keys = random.integers(1 << 24, size=(count, len(unseen)), dtype=np.int32)
        keys[np.arange(count), holes] = 1 << 24
        shuffled = np.sort(keys << 6 | unseen.astype(np.int32))[:, :wanted] & 63
        cards[known:] = shuffled.T.reshape(cards[known:].shape)
    return cards


def _holes(situation: Situation, unseen: Ints, random: np.random.Generator, count: int) -> Ints:
    """Places in `unseen`, by rival and deal. A guess that gives two of them one card is dropped."""
    weights = {seat: np.ones(len(unseen)) for seat in situation.view.rivals}
    for tell in situation.tells:
        weights[tell.view.seat] *= _likelihoods(tell, situation.match)[unseen]
    shares = [each / each.sum() for each in weights.values()]
    found = np.empty((len(shares), 0), np.int64)
    while found.shape[1] < count:
        lots = (random.multinomial(count + count // 2, share) for share in shares)
        holes = np.array([random.permutation(np.arange(len(unseen)).repeat(each)) for each in lots])
        bits = 1 << holes
        found = np.hstack([found, holes[:, bits.sum(axis=0) == np.bitwise_or.reduce(bits)]])
        shares = [0.99 * share + 0.01 / len(unseen) for share in shares]  # or it might never end
    return found[:, :count]


@lru_cache(maxsize=256)
def _likelihoods(tell: Tell, match: int | None) -> Floats:
    """By hole card."""
    up = tell.view.up_cards[tell.view.seat]
    found, by_strength = np.zeros(len(DECK)), dict[int, float]()
    for hole in set(DECK).difference(up):
        if (strength := strength_so_far((hole, *up))) not in by_strength:
            by_strength[strength] = likelihood(tell, match, (hole, *up))
        found[hole] = by_strength[strength]
    return found
