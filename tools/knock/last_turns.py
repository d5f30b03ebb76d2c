"""Finds wasted last turns, by trying every choice: `python -m tools.knock.last_turns HANDS SEED`.

It shares no reckoning with the opponents. A hand can win only if it is good enough to knock with.
"""

import sys
from collections import Counter
from collections.abc import Sequence
from itertools import combinations
from random import Random

from pokerref.cards import DECK, HAND_SIZE, Card
from pokerref.knock.actions import STAY, Action, Move, Player, Question, View
from pokerref.knock.events import HUMAN
from pokerref.knock.hand import LEAST_TO_KNOCK
from pokerref.knock.opponents import OPPONENTS
from pokerref.knock.strategies import STRATEGIES
from pokerref.ranking import strength
from tools.knock.deals import deals

HOPELESS_CHOICE = "a choice that cannot win when another could"
HOPELESS_STAY = "staying with less than any knock"


def _can_win(cards: Sequence[Card]) -> bool:
    return any(strength(five) >= LEAST_TO_KNOCK for five in combinations(cards, HAND_SIZE))


def _leaves_a_chance(view: View, action: Action) -> bool:
    kept = [card for card in view.cards if card != action.card]
    if action.move is Move.DRAW:
        seen = {*view.cards, *view.discards, *(turn.took for turn in view.turns)}
        return any(_can_win([*kept, card]) for card in DECK if card not in seen)
    return _can_win([*kept, view.discards[-1]] if action.move is Move.EXCHANGE else kept)


def waste(view: View, action: Action) -> str | None:
    """What is wrong with this answer, if anything."""
    if view.question is Question.STAY:
        return HOPELESS_STAY if action == STAY and not _can_win(view.cards) else None
    if view.knocker is None or _leaves_a_chance(view, action):
        return None
    return HOPELESS_CHOICE if any(_leaves_a_chance(view, way) for way in view.legal()) else None


def hands_with_waste(players: Sequence[Player], hands: int, seed: int) -> Counter[str]:
    """By kind, the hands in which any opponent wasted his last turn."""
    counts = Counter[str]()
    for hand in deals(hands, seed):
        kinds = set()
        while hand.question:
            view = hand.view()
            hand.play(action := players[view.seat](view))
            if view.seat != HUMAN and (kind := waste(view, action)):
                kinds.add(kind)
        counts.update(kinds)
    return counts


def report(hands: int, seed: int) -> str:
    players = [STRATEGIES["patient"](Random(seed)), *OPPONENTS.values()]
    counts = hands_with_waste(players, hands, seed)
    kinds = HOPELESS_CHOICE, HOPELESS_STAY
    return "\n".join(f"{counts[kind]} of {hands} hands: {kind}" for kind in kinds)


if __name__ == "__main__":
    print(report(*map(int, sys.argv[1:])))
