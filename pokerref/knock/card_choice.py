"""Which cards to keep: each choice is valued by what it is and by its chance of improving."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from math import comb, inf
from typing import NamedTuple

from pokerref.cards import HAND_SIZE, KING, RANKS, SUITS, Card, Cards, rank_of
from pokerref.knock.actions import DRAW, STAND, Action, Move, Question, View
from pokerref.knock.card_counts import COUNT_OF, SUIT_BITS, SUIT_MASK, CardCounts, by_rank, by_suit
from pokerref.knock.grades import grade_at, grade_of
from pokerref.knock.memory import Memory
from pokerref.ranking import Category

_TWO_PAIRS = grade_at(Category.TWO_PAIRS)
_FLUSH, _HIGH_FLUSH = grade_at(Category.FLUSH), grade_at(Category.FLUSH, KING)
_RANK_PATTERNS = 6175  # all that five cards can have
_KICKER = 0.001  # between equal prospects, throw the lower card


class Outlook(NamedTuple):
    """Worth and costs are in chips."""

    worth: Sequence[float]  # of each grade
    looks: float  # how many more cards he expects to see after this turn
    gifts: Mapping[Card, float] = {}  # the cost of throwing each to the next player
    secrecy: float = 0  # the cost of taking the upcard, which the whole table sees
    long_shots: bool = False  # whether three of a suit count as the start of a flush


def play_cards(view: View, memory: Memory, outlook: Outlook) -> Action:
    """The answer to a TAKE or a DISCARD question."""
    cards = view.cards
    held = sum([COUNT_OF[card] for card in cards])
    if view.question is Question.DISCARD:
        return Action(Move.DISCARD, _best_throw(cards, held, memory, outlook)[1])
    if view.may_exchange:
        declining = _value(held, memory, outlook, outlook.looks + bool(view.stock))
        taking, card = _best_throw(cards, held + COUNT_OF[view.discards[-1]], memory, outlook)
        if taking - outlook.secrecy > declining:
            return Action(Move.EXCHANGE, card)
    return DRAW if view.stock else STAND


def _best_throw(
    choice: Cards, six: CardCounts, memory: Memory, outlook: Outlook
) -> tuple[float, Card]:
    """The value of what is left after the best throw, and the card thrown."""
    best, looks, gifts = (-inf, choice[0]), outlook.looks, outlook.gifts
    for card in choice:
        kept = _value(six - COUNT_OF[card], memory, outlook, looks)
        if (throw := (kept - gifts.get(card, 0) - _KICKER * rank_of(card), card)) > best:
            best = throw
    return best


def _value(five: CardCounts, memory: Memory, outlook: Outlook, looks: float) -> float:
    """The worth of five cards after so many looks at new ones."""
    worth, unseen_of_rank = outlook.worth, memory.unseen_of_rank
    grade, grade_if_flush, improvements = _prospects(five >> SUIT_BITS)
    length, suit = _longest_suit(five & SUIT_MASK)
    if length == HAND_SIZE:
        return worth[grade_if_flush]
    now, outs, gain = worth[grade], 0, 0.0
    for rank, then in improvements:
        count = unseen_of_rank[rank]
        outs += count
        gain += count * (worth[then] - now)
    if length > 2 and grade < _FLUSH:
        count = memory.unseen_of_suit[suit]
        flush_gain = (worth[_HIGH_FLUSH] + worth[_FLUSH] - 2 * now) / 2
        if length == 4:
            outs += count
            gain += count * flush_gain
        elif outlook.long_shots and grade < _TWO_PAIRS:
            now += flush_gain * comb(count, 2) / comb(memory.unseen, 2)
    if not outs:
        return now
    hit: float = 1 - max(1 - outs / memory.unseen, 0) ** looks
    return now + hit * gain / outs


@lru_cache(maxsize=_RANK_PATTERNS)
def _prospects(rank_bytes: int) -> tuple[int, int, tuple[tuple[int, int], ...]]:
    """The grade of these ranks in mixed suits and in one, and each rank that would raise the
    first, with the new grade."""
    counts = by_rank(rank_bytes << SUIT_BITS)
    ranks = [rank for rank, count in enumerate(counts) for _ in range(count)]
    now = _grade(*ranks)
    with_one_more = {
        new: max(_grade(*sorted([*ranks[:n], new, *ranks[n + 1 :]])) for n in range(HAND_SIZE))
        for new in range(len(RANKS))
        if counts[new] < len(SUITS)
    }
    improvements = tuple((rank, then) for rank, then in with_one_more.items() if then > now)
    return now, grade_of([len(SUITS) * rank for rank in ranks]), improvements


@lru_cache(maxsize=_RANK_PATTERNS)
def _grade(*ranks: int) -> int:
    """In mixed suits."""
    return grade_of([len(SUITS) * rank + place % 2 for place, rank in enumerate(ranks)])


@lru_cache(maxsize=64)
def _longest_suit(suit_bytes: int) -> tuple[int, int]:
    """Its length, and the suit."""
    return max((length, suit) for suit, length in enumerate(by_suit(suit_bytes)))
