"""The turn after a knock: first a hand that can win, and only failing that a helpful discard."""

from collections.abc import Mapping, Sequence

from pokerref.cards import Card, Cards, rank_of
from pokerref.knock.actions import DRAW, STAND, Action, Move, Question, View
from pokerref.knock.card_choice import Outlook, play_cards
from pokerref.knock.grades import GRADES, grade_of_strength
from pokerref.knock.hand import LEAST_TO_KNOCK
from pokerref.knock.memory import Memory
from pokerref.ranking import Strength, strength, strength_so_far

_HOPE = 0.05  # chips, for holding a hand that is not sure to lose


def weakest_knock(memory: Memory, knocker: int) -> Strength:
    """He has jacks or better, and at least what the upcards that he holds make."""
    known = memory.held[knocker]
    return max(LEAST_TO_KNOCK, strength_so_far(known) if known else 0)


def play_last_turn(
    view: View, memory: Memory, floor: Strength, worth: Sequence[float], gifts: Mapping[Card, float]
) -> Action:
    """A hand under `floor` cannot win. `worth` is of each grade, and `gifts` of each discard to
    the next player, who may yet insult the knocker."""
    if view.question is Question.DISCARD:
        best, card = _strongest(view.cards, view.cards)
        if best < floor:
            card = max(view.cards, key=lambda card: (gifts.get(card, 0), -rank_of(card)))
        return Action(Move.DISCARD, card)

    best, card = _strongest((*view.cards, view.discards[-1]), view.cards)
    if not view.may_exchange or best < max(floor, strength(view.cards) + 1):
        return DRAW if view.stock else STAND
    lowest = grade_of_strength(floor)
    hopes = [(worth[grade] + _HOPE) * (grade >= lowest) for grade in GRADES]
    if view.stock and play_cards(view, memory, Outlook(hopes, 0)) == DRAW:
        return DRAW
    return Action(Move.EXCHANGE, card)


def _strongest(six: Cards, throws: Cards) -> tuple[Strength, Card]:
    """The best five that one of these throws leaves, and the throw."""
    return max((strength([card for card in six if card != throw]), throw) for throw in throws)
