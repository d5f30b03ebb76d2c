"""A sensible beginner, who goes by the class of his own hand and remembers nothing."""

from collections.abc import Callable, Sequence

from pokerref.cards import Card, rank_of
from pokerref.knock.actions import (
    DRAW,
    DROP,
    KNOCK,
    STAND,
    STAY,
    WAIT,
    Action,
    Move,
    Question,
    View,
)
from pokerref.ranking import Category, category_of, strength


def class_of(cards: Sequence[Card]) -> float:
    return category_of(strength(cards))


def steady(view: View) -> Action:
    if view.question is Question.KNOCK:
        return KNOCK if class_of(view.cards) >= Category.THREE_OF_A_KIND else WAIT
    if view.question is Question.STAY:
        return STAY if class_of(view.cards) >= Category.TWO_PAIRS else DROP
    return play_by_rating(view, class_of)


def play_by_rating(view: View, rate: Callable[[Sequence[Card]], float]) -> Action:
    """Take the upcard if it raises the hand's rating, and throw the lowest card that is spare."""
    six = view.cards if view.question is Question.DISCARD else (*view.cards, view.discards[-1])
    left = {throw: rate([card for card in six if card != throw]) for throw in view.cards}
    throw = max(left, key=lambda card: (left[card], -rank_of(card)))
    if view.question is Question.DISCARD:
        return Action(Move.DISCARD, throw)
    if view.may_exchange and left[throw] > rate(view.cards):
        return Action(Move.EXCHANGE, throw)
    return DRAW if view.stock else STAND
