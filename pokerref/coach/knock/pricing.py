"""The chips that each of a player's moves would win, on average, in the rest of the hand."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from pokerref.cards import DECK, HAND_SIZE, Card, Cards, rank_of
from pokerref.coach.knock.habits import USUAL_HABITS
from pokerref.coach.knock.prospects import Prospects, standing_of
from pokerref.coach.knock.showdowns import Showdowns, read
from pokerref.coach.knock.tells import Habits, Role
from pokerref.coach.patterns import Floats, Ints, strengths
from pokerref.knock.actions import DROP, KNOCK, STAY, WAIT, Action, Move, Question, View
from pokerref.knock.memory import Memory

_GIFT = 0.3  # chips lost by throwing the next player a rank that he collects
_SECRECY = 0.1  # chips lost by showing the table a card that one wants
_TIE_BREAK = 1e-5  # of equal moves, the one that keeps the stronger hand

_LEAVING = np.array([np.delete(np.arange(HAND_SIZE + 1), n) for n in range(HAND_SIZE + 1)]).T


class Pricing(NamedTuple):
    """`chance` is that of the question at hand. With no knock: that his five cards are the best
    held now. Asked to knock: that it would stand. After a knock: that he will beat the knocker."""

    chips: dict[Action, float]  # the best first
    chance: float
    threat: float  # that a rival knocks before his next turn; or else that the knocker is insulted
    knocker_grades: Floats | None = None  # the chance of each

    @property
    def best(self) -> Action:
        return next(iter(self.chips))


def coach(view: View) -> Action:
    """As a player, against the usual opponents."""
    return price(view, USUAL_HABITS).best


def price(view: View, habits: Habits) -> Pricing:
    memory = Memory(view)
    showdowns = Showdowns(view, memory, habits)
    if view.knocker is not None:
        return _after_a_knock(view, memory, showdowns, view.knocker)
    prospects, threat = Prospects(view, memory, showdowns), showdowns.knocked_at[0][:, 0].sum()
    if view.question is Question.KNOCK:
        hand, standing = np.array(view.cards), _standings(np.array(view.cards))
        chips = {KNOCK: float(prospects.knocking(standing)), WAIT: float(prospects.waiting(hand))}
        return Pricing(_in_order(chips), float(read(showdowns.knocking[1][0], standing)), threat)
    collected = [rank_of(card) for card in memory.held[view.rivals[0]]]
    gifts = np.array([_GIFT * (rank_of(card) in collected) for card in DECK])
    chips, kept = _card_play(view, memory, prospects.worth, gifts, _SECRECY)
    five = kept if view.question is Question.DISCARD else np.array(view.cards)
    return Pricing(chips, float(read(showdowns.best_now, _standings(five)).mean()), threat)


def _after_a_knock(view: View, memory: Memory, showdowns: Showdowns, knocker: int) -> Pricing:
    staying, beating, insulted = showdowns.facing_the_knock(knocker)

    def worth(hands: Ints) -> Floats:
        return np.maximum(read(staying, _standings(hands)), showdowns.dropping)

    if view.question is Question.STAY:
        kept = np.array(view.cards)
        chips = _in_order({STAY: float(read(staying, _standings(kept))), DROP: showdowns.dropping})
    else:
        chips, kept = _card_play(view, memory, worth, np.zeros(len(DECK)), 0)
    chance, threat = (float(read(curve, _standings(kept)).mean()) for curve in (beating, insulted))
    grades = showdowns.grades[Role.KNOCKER, view.rivals.index(knocker), 0]
    return Pricing(chips, chance, threat, grades)


def _card_play(
    view: View, memory: Memory, worth: Callable[[Ints], Floats], gifts: Floats, secrecy: float
) -> tuple[dict[Action, float], Ints]:
    """The price of each move, and the hands that the best is equally likely to leave."""
    if view.question is Question.DISCARD:
        sixes = np.array([view.cards]).T
    else:
        offered = [view.discards[-1], *_unseen_cards(view, memory)]
        sixes = np.array([(*view.cards, card) for card in offered]).T
    fives = sixes[_LEAVING]  # by place in the five, card thrown, and six
    values = worth(fives) - gifts[sixes] + _TIE_BREAK * _standings(fives)
    chips, kept = {}, {}
    for place, action in enumerate(view.legal()):
        if action.card is not None:
            chips[action] = values[place, 0] - secrecy * (action.move is Move.EXCHANGE)
            kept[action] = fives[:, place, 0]
        elif action.move is Move.DRAW:
            chips[action] = values[:, 1:].max(axis=0).mean()
            kept[action] = fives[:, values.argmax(axis=0), np.arange(sixes.shape[1])][:, 1:]
        else:
            chips[action], kept[action] = values[-1, 0], fives[:, -1, 0]
    chips = _in_order(chips)
    return chips, kept[next(iter(chips))]


def _unseen_cards(view: View, memory: Memory) -> Cards:
    seen: set[Card] = set(view.cards).union(view.discards, *memory.held)
    return tuple(card for card in DECK if card not in seen)


def _standings(hands: Ints) -> Floats:
    return standing_of(strengths(hands))


def _in_order(chips: dict[Action, float]) -> dict[Action, float]:
    return {action: float(chips[action]) for action in sorted(chips, key=lambda a: -chips[a])}
