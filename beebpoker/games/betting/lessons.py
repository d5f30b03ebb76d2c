"""What somebody who has never played is told at each step of his first hand."""

from pokerref.betting import Options
from pokerref.events import HUMAN, Acted, Game, Shown
from pokerref.phrases import phrase
from pokerref.session import Session

AMOUNT = phrase("Choose how much to bet. The others must pay as much, or give up.")
THE_DRAW = phrase(
    "Touch any cards that you do not want, and you will get new ones. Keep cards that match."
)


def before_a_move(session: Session, options: Options) -> str:
    if options.to_call:
        return phrase(
            "Somebody has bet. Call pays the same, so you stay in. Fold gives up this hand."
        )
    if any(isinstance(event, Acted) and event.seat == HUMAN for event in session.hand.events):
        return phrase("Is your hand good? Then Raise, to bet more. If not, Check: it is free.")
    if session.game is Game.DRAW:
        cards = phrase("Only you can see your five cards. Cards that match are good.")
    else:
        cards = phrase(
            "Your first card is secret, and all can see the rest. Cards that match are good."
        )
    return cards + " " + phrase("Touch Check to stay in for free.")


def end_of_hand(session: Session) -> str:
    if any(isinstance(event, Shown) for event in session.hand.events):
        return phrase("The best hand wins the pot: all the money that was bet.")
    return phrase("Only one player stayed in, and so wins the pot: all the money that was bet.")
