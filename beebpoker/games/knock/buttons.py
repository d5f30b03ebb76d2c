"""The buttons that answer each of Knock Poker's questions."""

from beebpoker.core.buttons import MOST_CHOICES, WAIT, Choice, Offer
from pokerref.knock.actions import Question
from pokerref.knock.opponents import LUCKY_LIL
from pyknock.knock.table import KnockTable


def offer_for(table: KnockTable) -> Offer:
    choices = [Choice(label, (key,)) for label, key in table.choices()]
    if not choices:
        return WAIT
    view = table.view
    if not table.question or not view:
        if len(choices) > MOST_CHOICES:  # a dialog, whose way out comes last
            choices = choices[-1:]
        hint = "Pay a chip to be dealt in" if choices[0].label == "Ante" else ""
        return Offer("Knock Poker", hint, tuple(choices))
    if view.question is Question.KNOCK:
        return Offer("Knock?", "Is your hand the best?", tuple(choices))
    if view.question is Question.STAY:
        return Offer("Stay in?", "Dropping out costs a chip", tuple(choices))
    for place, card in enumerate(view.cards):
        choices[place] = choices[place]._replace(card=card)
    if view.question is Question.DISCARD:
        return Offer("Discard", "Choose a card to throw away", tuple(choices))
    hint = f"Swap for the upcard, or {choices[-1].label.lower()}"
    return Offer("Your turn", hint, tuple(choices), safest=len(choices) - 1)


def suggestion(table: KnockTable) -> int:
    """What Lucky Lil would do, for a demonstration."""
    view = table.view
    return view.legal().index(LUCKY_LIL(view)) if view else 0
