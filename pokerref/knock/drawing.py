"""Which cards to keep: each choice is valued by what it is and by its chance of improving."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

from pokerref.cards import ACE, DECK, KING, SUITS, Card, Cards, rank_of, suit_of
from pokerref.knock.actions import DRAW, STAND, Action, Move, Question, View
from pokerref.knock.levels import level_at, level_of
from pokerref.knock.memory import Memory
from pokerref.ranking import Category

# A hand's codes add up to three bits for the count of each suit, and above them of each rank.
_SUIT_BITS = 3 * len(SUITS)
_SUIT_MASK = (1 << _SUIT_BITS) - 1
_CODE = [1 << 3 * suit_of(card) | 1 << _SUIT_BITS + 3 * rank_of(card) for card in DECK]
_FLUSH, _HIGH_FLUSH = level_at(Category.FLUSH), level_at(Category.FLUSH, KING)
_KICKER = 0.001  # between equal prospects, throw the lower card


class Outlook(NamedTuple):
    worth: Sequence[float]  # of each level, in chips
    looks: float  # how many more cards he expects to see after this turn
    gifts: Mapping[int, float]  # by rank, the cost of throwing one to the next player


@cache
def _by_rank(counts: int) -> tuple[int, tuple[tuple[int, int], ...]]:
    """Suits aside: the level of these ranks, and each rank that raises it, with the new level."""
    ranks = [rank for rank in range(ACE + 1) for _ in range(counts >> 3 * rank & 7)]

    def level(five: list[int]) -> int:
        return level_of([4 * rank + place % 4 for place, rank in enumerate(five)])

    now = level(ranks)
    with_one_more = {
        new: max(level([*ranks[:place], new, *ranks[place + 1 :]]) for place in range(5))
        for new in range(ACE + 1)
        if ranks.count(new) < 4
    }
    return now, tuple((rank, then) for rank, then in with_one_more.items() if then > now)


@cache
def _longest_suit(counts: int) -> tuple[int, int]:
    """Its length, and the suit."""
    return max((counts >> 3 * suit & 7, suit) for suit in range(len(SUITS)))


def _value(cards: Cards, code: int, memory: Memory, worth: Sequence[float], looks: float) -> float:
    """The worth of five cards, whose codes add up to `code`, after so many looks at new ones."""
    level, improvements = _by_rank(code >> _SUIT_BITS)
    length, suit = _longest_suit(code & _SUIT_MASK)
    if length == 5:
        return worth[level_of(cards)]
    now, outs, gain = worth[level], 0, 0.0
    for rank, then in improvements:
        count = memory.unseen_of_rank[rank]
        outs += count
        gain += count * (worth[then] - now)
    if length == 4 and level < _FLUSH:
        count = memory.unseen_of_suit[suit]
        outs += count
        gain += count * (worth[_HIGH_FLUSH] + worth[_FLUSH] - 2 * now) / 2
    if not outs:
        return now
    hit: float = 1 - max(1 - outs / memory.unseen, 0) ** looks
    return now + hit * gain / outs


def _best_throw(six: Cards, throwable: int, memory: Memory, outlook: Outlook) -> tuple[float, Card]:
    """The value of the best throw among the first `throwable` cards, and that card."""
    worth, looks, gifts = outlook
    code = sum([_CODE[card] for card in six])
    return max(
        (
            _value(six[:place] + six[place + 1 :], code - _CODE[card], memory, worth, looks)
            - gifts.get(card >> 2, 0)
            - _KICKER * (card >> 2),
            card,
        )
        for place, card in enumerate(six[:throwable])
    )


def play_cards(view: View, memory: Memory, outlook: Outlook) -> Action:
    """The answer to a TAKE or a DISCARD question."""
    cards = view.cards
    if view.question is Question.DISCARD:
        return Action(Move.DISCARD, _best_throw(cards, len(cards), memory, outlook)[1])
    if view.may_exchange:
        code = sum([_CODE[card] for card in cards])
        declining = _value(cards, code, memory, outlook.worth, outlook.looks + bool(view.stock))
        taking, card = _best_throw((*cards, view.discards[-1]), len(cards), memory, outlook)
        if taking > declining:
            return Action(Move.EXCHANGE, card)
    return DRAW if view.stock else STAND
