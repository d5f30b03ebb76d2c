"""The buttons that answer each of Knock Poker's questions."""

from beebpoker.core.buttons import MOST_CHOICES, WAIT, Choice, Offer
from pokerref.knock.actions import Question, View
from pokerref.knock.opponents import LUCKY_LIL
from pokerref.phrases import phrase, phrase_in
from pyknock.knock.table import KnockTable
from pyknock.knock.words import short_name

_LABELS = {
    "Ante": phrase("Ante"),
    "Go on": phrase("Go on"),
    "Draw": phrase_in("a button", "Draw"),
    "Stand": phrase_in("a button", "Stand"),
    "Knock": phrase_in("a button", "Knock"),
    "Play on": phrase("Play on"),
    "Stay": phrase_in("a button", "Stay"),
    "Drop out": phrase("Drop out"),
}


def offer_for(table: KnockTable) -> Offer:
    choices = tuple(Choice(_LABELS.get(label, label), (key,)) for label, key in table.choices())
    if not choices:
        return WAIT
    if table.question and table.view:
        return _move(table.view, choices)
    if choices[0].label == "Ante":
        lesson = phrase("Everybody pays one chip into the pot. Touch Ante to pay yours.")
        return Offer(
            phrase("A new hand"), phrase("Pay a chip to be dealt in"), choices, lesson=lesson
        )
    if choices[0].label == "Go on":
        lesson = phrase("The best hand wins the pot. A knocker who is beaten must pay as well.")
        return Offer(phrase("End of hand"), "", choices, lesson=lesson)
    # A dialog's way out comes last.
    return Offer("Knock Poker", "", choices[-1:] if len(choices) > MOST_CHOICES else choices)


def _move(view: View, choices: tuple[Choice, ...]) -> Offer:
    if view.question is Question.KNOCK:
        lesson = phrase("Knock if you think that your hand is the best. If you are wrong, you pay.")
        return Offer(phrase("Knock?"), phrase("Is your hand the best?"), choices, lesson=lesson)
    knocked = view.knocker is not None and phrase(
        "{name} has knocked", name=short_name(view.knocker)
    )
    if view.question is Question.STAY:
        lesson = phrase(
            "Stay if you can beat the knocker. Losing costs 2 chips, and dropping out only 1."
        )
        hint = phrase("Stay, or pay a chip to drop out")
        return Offer(knocked or "", hint, choices, lesson=lesson)
    cards = tuple(each._replace(card=card) for each, card in zip(choices, view.cards, strict=False))
    if view.question is Question.DISCARD:
        lesson = phrase("You may keep only five cards. Touch the one that helps you least.")
        return Offer(phrase("Discard"), phrase("Choose a card to throw away"), cards, lesson=lesson)
    title, hint = phrase("Your turn"), phrase("Swap for the upcard, or draw")
    lesson = phrase(
        "Cards that match are good. Touch one of yours to swap it for the face-up card, or Draw."
    )
    if not view.stock:
        hint = lesson = phrase("Swap for the upcard, or stand")
    if knocked:
        title, hint = knocked, phrase("Last turn: swap, or not")
        lesson = phrase("This is your last turn.") + " " + lesson
    return Offer(title, hint, (*cards, choices[-1]), len(cards), lesson=lesson)


def suggestion(table: KnockTable) -> int:
    """What Lucky Lil would do, for a demonstration."""
    view = table.view
    return view.legal().index(LUCKY_LIL(view)) if view else 0
