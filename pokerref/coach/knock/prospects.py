"""What five cards are worth before anybody knocks, worked backwards from a few turns on."""

from functools import cache
from typing import NamedTuple

import numpy as np

from pokerref.cards import HAND_SIZE, JACK, RANKS, SUITS, rank_of
from pokerref.coach.knock.showdowns import FORESIGHT, Showdowns, read
from pokerref.coach.patterns import Floats, Ints, patterns, patterns_of, strengths
from pokerref.knock.actions import View
from pokerref.knock.grades import FLOORS, grade_at
from pokerref.knock.memory import Memory
from pokerref.ranking import Category

LEAST_STANDING_TO_KNOCK = grade_at(Category.ONE_PAIR, JACK)
_USEFUL_UPCARDS = 0.7  # beside a card from the stock: a rival keeps the best, and throws with care
_FLUSH_DRAW_KEPT = 0.8  # the chance that no better use for its cards turns up in a turn
_USUAL_FLUSH = grade_at(Category.FLUSH) + 1.0


class _Fives(NamedTuple):
    """By pattern of five cards, from 0, along the last axis."""

    standing: Floats
    counts: Floats  # by rank
    sixes: Ints  # by rank joined: the pattern of six, from 0
    left: Ints  # by the card thrown and the pattern of six: the five that are left


@cache
def _ladder() -> tuple[Ints, Floats]:
    """Every strength, in order, and its standing."""
    tables = patterns()
    unpaired = tables.counts[tables.fives].max(axis=1) == 1
    flushes = tables.flush_strength[tables.fives][unpaired]
    ladder = np.sort(np.concatenate([tables.strength[tables.fives], flushes]))
    starts = [0, *ladder.searchsorted(FLOORS), len(ladder)]
    return ladder, np.interp(np.arange(len(ladder)) + 0.5, starts, np.arange(len(starts)))


def standing_of(strength: Ints) -> Floats:
    ladder, standings = _ladder()
    return standings[ladder.searchsorted(strength)]


@cache
def _fives() -> _Fives:
    tables = patterns()
    counts, sixes = tables.counts[tables.fives], tables.joined[tables.fives] - tables.fives.stop
    five, rank = np.nonzero(counts < len(SUITS))
    six = sixes[five, rank]
    order = six.argsort(kind="stable")
    starts, ways = np.unique(six[order], return_index=True, return_counts=True)[1:]
    left = five[order][starts + np.arange(HAND_SIZE + 1)[:, None] % ways]
    standing = standing_of(tables.strength[tables.fives])
    return _Fives(standing, counts.T.astype(np.float32, order="C"), sixes.T.copy(), left)


@cache
def _best_with_one_more() -> Ints:
    """By rank joined and pattern of five: the strongest five."""
    fives = _fives()
    best = np.take_along_axis(fives.left, fives.standing[fives.left].argmax(axis=0)[None], 0)[0]
    found: Ints = best[fives.sixes]
    return found


class Prospects:
    """For the five cards that he holds as this turn ends."""

    def __init__(self, view: View, memory: Memory, showdowns: Showdowns) -> None:
        self._memory, self._showdowns, fives = memory, showdowns, _fives()
        held = np.bincount([rank_of(card) for card in view.cards], minlength=len(RANKS))
        within_reach = (held + np.array(list(memory.unseen_of_rank))).astype(np.float32)
        self._draws = np.maximum(within_reach[:, None] - fives.counts, 0)
        self._draws /= np.maximum(self._draws.sum(axis=0), 1)

        knocks, self._if_knocked_at = showdowns.knocked_at
        self._goes_on = 1 - knocks.sum(axis=0)
        turns_left = view.stock // (len(view.rivals) + 1)
        self._waiting: list[Floats] = []  # by how much later, and pattern
        for later in reversed(range(FORESIGHT)):
            at_the_knock = read(self._if_knocked_at[later], fives.standing).astype(np.float32)
            waiting = self._after_a_turn(at_the_knock, at_the_knock.take(_best_with_one_more()))
            if later >= turns_left:  # the stock runs out, and all show
                then = view.pot * read(showdowns.best_now, fives.standing)
            elif later == FORESIGHT - 1:
                then = waiting / (1 - self._goes_on[later])
            else:
                held_then = np.maximum(self._waiting[0], self.knocking(fives.standing, later + 1))
                held_then = held_then.astype(np.float32)
                best_throws = held_then.take(fives.left).max(axis=0)
                then = self._after_a_turn(held_then, best_throws.take(fives.sixes))
            goes_on = self._goes_on[later] if view.stock else 1
            self._waiting.insert(0, waiting * bool(view.stock) + goes_on * then)

    def knocking(self, standings: Floats, later: int = 0) -> Floats:
        chips = read(self._showdowns.knocking[0][later], standings)
        return np.where(standings >= LEAST_STANDING_TO_KNOCK, chips, -np.inf)

    def waiting(self, hands: Ints) -> Floats:
        """If he does not knock now. Each hand's cards lie along the first axis."""
        pattern = patterns_of(hands) - patterns().fives.start
        by_suit = np.array([(hands & 3 == suit).sum(axis=0) for suit in range(len(SUITS))])
        outs = np.array(list(self._memory.unseen_of_suit))[by_suit.argmax(axis=0)]
        hit = outs / max(self._memory.unseen, 1) * (by_suit.max(axis=0) == HAND_SIZE - 1)
        hit += (1 - hit) * hit * _USEFUL_UPCARDS
        for_a_flush = np.zeros(pattern.shape)
        for later in reversed(range(FORESIGHT - 1)):
            gain = self._standing_pat(np.array(_USUAL_FLUSH), later) - self._waiting[later][pattern]
            for_a_flush *= (1 - hit) * self._goes_on[later] * _FLUSH_DRAW_KEPT
            for_a_flush += hit * np.maximum(gain, 0)
        made = self._standing_pat(standing_of(strengths(hands)), 0)
        drawing = self._waiting[0][pattern] + for_a_flush
        return np.where(by_suit.max(axis=0) == HAND_SIZE, made, drawing)

    def worth(self, hands: Ints) -> Floats:
        """If he knocks or waits, whichever pays."""
        return np.maximum(self.waiting(hands), self.knocking(standing_of(strengths(hands))))

    def _standing_pat(self, standings: Floats, later: int) -> Floats:
        """To knock on the turn after, unless somebody else does first."""
        knocking = read(self._showdowns.knocking[0][later + 1], standings)
        chips: Floats = self._goes_on[later] * knocking
        return chips + read(self._if_knocked_at[later], standings)

    def _after_a_turn(self, now: Floats, with_one_more: Floats) -> Floats:
        """He is offered an upcard, and takes it or draws."""
        gains = with_one_more - now
        drawing = np.einsum("rp,rp->p", gains, self._draws)
        taking = np.einsum("rp,rp->p", np.maximum(gains - drawing, 0), self._draws)
        worth: Floats = now + drawing + _USEFUL_UPCARDS * taking
        return worth
