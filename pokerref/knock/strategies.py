"""Scripted players for the human's seat. They use none of the opponents' tables."""

from collections.abc import Callable
from itertools import accumulate
from math import prod
from random import Random

from pokerref.cards import rank_of
from pokerref.knock.actions import DROP, KNOCK, STAY, WAIT, Action, Player, Question, View
from pokerref.knock.card_choice import Outlook, play_cards
from pokerref.knock.grades import grade_of
from pokerref.knock.hand import DROP_PRICE, INSULT_PRICE, LEAST_TO_KNOCK, LOSING_PRICE
from pokerref.knock.memory import Memory
from pokerref.knock.solo_odds import LOOKS
from pokerref.knock.solo_odds_data import SOLO_ODDS
from pokerref.knock.steady import steady
from pokerref.ranking import Category, Strength, at_least, strength

_SURE_ENOUGH = 0.45
_CAUTION = 0.5


def _draw_well(view: View, memory: Memory) -> Action:
    if view.knocker is None:
        worth = SOLO_ODDS.worth(memory.turns[view.seat])
        collected = [rank_of(card) for card in memory.held[view.rivals[0]]]
        gifts = {card: _CAUTION for card in view.cards if rank_of(card) in collected}
        return play_cards(view, memory, Outlook(worth, LOOKS, gifts))
    knocks = SOLO_ODDS.knocks(memory.turns[view.knocker], len(memory.held[view.knocker]))
    return play_cards(view, memory, Outlook([10 * sum_ for sum_ in accumulate(knocks)], 0))


def shark(view: View) -> Action:
    """Knocks and stays on Monte Carlo odds, from trial hands played as each rival has played."""
    memory = Memory(view)
    if view.question in (Question.TAKE, Question.DISCARD):
        return _draw_well(view, memory)
    mine = grade_of(view.cards)
    rivals = [
        SOLO_ODDS.beaten(memory.turns[seat], len(memory.held[seat]), seat not in view.stayed)
        for seat in view.rivals
        if seat != view.knocker
    ]
    if view.knocker is None:
        return KNOCK if prod(rival[mine] for rival in rivals) > _SURE_ENOUGH else WAIT
    insult = best = 0.0
    knocks = SOLO_ODDS.knocks(memory.turns[view.knocker], len(memory.held[view.knocker]))
    for grade, chance in enumerate(knocks):
        insult += chance * (1 if mine > grade else 1 - prod(rival[grade] for rival in rivals))
        best += chance * (mine > grade) * prod(rival[mine] for rival in rivals)
    staying = insult * INSULT_PRICE - (1 - insult) * LOSING_PRICE + best * view.pot
    return STAY if staying > -DROP_PRICE else DROP


def thresholds(knock_with: Strength, stay_with: Strength) -> Player:
    """Draws as the shark does, but knocks and stays on its own hand alone."""

    def player(view: View) -> Action:
        if view.question is Question.KNOCK:
            return KNOCK if strength(view.cards) >= knock_with else WAIT
        if view.question is Question.STAY:
            return STAY if strength(view.cards) >= stay_with else DROP
        return _draw_well(view, Memory(view))

    return player


def at_random(random: Random) -> Player:
    def player(view: View) -> Action:
        legal = view.legal()
        if view.question is Question.TAKE and random.random() < 0.5:
            return legal[-1]
        return legal[int(random.random() * len(legal))]

    return player


STRATEGIES: dict[str, Callable[[Random], Player]] = {
    "random": at_random,
    "greedy": lambda _: thresholds(LEAST_TO_KNOCK, at_least(Category.HIGH_CARD)),
    "patient": lambda _: thresholds(at_least(Category.THREE_OF_A_KIND), LEAST_TO_KNOCK),
    "shark": lambda _: shark,
    "steady": lambda _: steady,
}
