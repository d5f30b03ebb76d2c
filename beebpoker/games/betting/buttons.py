"""The buttons that answer each of Draw and Stud's questions."""

from beebpoker.core.buttons import NOTHING, Choice, Offer, typing
from pokerref import prompts
from pokerref.betting import Options
from pokerref.cards import HAND_SIZE, JACK
from pokerref.events import HUMAN, Move
from pokerref.opponents.discards import discards
from pokerref.phrases import counted, phrase
from pokerref.prompts import DELETE, RETURN
from pokerref.ranking import Category, at_least, strength_so_far
from pokerref.session import Session
from pyknock.betting import answers

WORTH_A_RAISE = at_least(Category.ONE_PAIR, JACK)


def offer_for(session: Session, marked: frozenset[int] = frozenset()) -> Offer:
    """`marked` are the cards that have been picked out on the table itself."""
    match session.prompt:
        case prompts.AskLevel():
            levels = tuple(typing(key, key) for key in prompts.AskLevel.keys)
            return Offer("Skill level", "How many opponents?", levels, safest=2)
        case prompts.AskMove(options):
            return _moves(options)
        case prompts.AskAmount(options, typed):
            rub_out = DELETE * len(typed)
            totals = answers.sums(options.least, options.most, session.table.pot)
            sums = (typing(f"£{total}", f"{rub_out}{total}{RETURN}") for total in totals)
            back = typing("Back", f"{rub_out}0{RETURN}")
            return Offer("Raise", "What will you bet in all?", (*sums, back))
        case prompts.AskHowMany() if marked:
            label = counted("Draw {count} card", "Draw {count} cards", len(marked))
            draw = typing(label, answers.draw_keys(marked))
            return Offer("The draw", phrase("Touch a card to keep it after all"), (draw,))
        case prompts.AskHowMany():
            counts = tuple(typing(key.replace("0", "None"), key) for key in "012345")
            return Offer("The draw", "Change how many cards?", counts)
        case prompts.AskWhich(count, chosen):
            cards = tuple(
                Choice(f"Card {place + 1}", (str(place + 1),), card, place)
                for place, card in enumerate(session.hand.cards[HUMAN])
                if place not in chosen
            )
            hint = f"Choose {count - len(chosen)}{' more' * bool(chosen)} to throw away"
            return Offer("The draw", hint, (*cards, Choice("Back", (DELETE,), place=HAND_SIZE)))
        case prompts.AskNextHand():
            won = session.table.seats[HUMAN].won
            hint = f"You take £{won}" if won else ""
            return Offer("End of hand", hint, (typing("Go on", RETURN),))
        case prompts.AskAnotherGame(won):
            choices = typing("Play again", "Y"), typing("Leave", "N")
            return Offer("You won!" if won else "Game over", "Another game?", choices)
        case prompts.AskLeave():
            return Offer("Leave?", "", (typing("Play on", "N"), typing("Leave", "Y")))
    return NOTHING


def _moves(options: Options) -> Offer:
    stay = (f"Call £{options.to_call}", Move.CALL) if options.to_call else ("Check", Move.CHECK)
    moves = [("Fold", Move.FOLD), stay, ("Raise", Move.RAISE)]
    legal = tuple(
        typing(text, str(move.value)) for text, move in moves if not options.refusal(move)
    )
    hint = "Match the bet to stay in" if options.to_call else "You can stay in for nothing"
    return Offer("Your move", hint, legal, safest=1)


def suggestion(session: Session, offer: Offer) -> int:
    """Plain, sensible play, for a demonstration."""
    match session.prompt:
        case prompts.AskMove(options) if not options.to_call:
            if strength_so_far(session.hand.cards[HUMAN]) >= WORTH_A_RAISE:
                return len(offer.choices) - 1
        case prompts.AskAmount():
            return min(1, len(offer.choices) - 2)
        case prompts.AskHowMany():
            return len(discards(tuple(session.hand.cards[HUMAN])))
        case prompts.AskWhich(_, chosen):
            cards = tuple(session.hand.cards[HUMAN])
            next_out = cards[discards(cards)[len(chosen)]]
            return [choice.card for choice in offer.choices].index(next_out)
    return offer.safest
