"""The buttons that answer each of Draw and Stud's questions."""

from beebpoker.core.buttons import NOTHING, Choice, Offer, typing
from beebpoker.games.betting import lessons
from pokerref import prompts
from pokerref.betting import Options
from pokerref.cards import HAND_SIZE, JACK, card_name
from pokerref.events import HUMAN, Move
from pokerref.opponents.discards import discards
from pokerref.phrases import counted, phrase
from pokerref.prompts import DELETE, RETURN
from pokerref.ranking import Category, at_least, strength_so_far
from pokerref.session import Session
from pyknock.betting import answers

WORTH_A_RAISE = at_least(Category.ONE_PAIR, JACK)
RAISE, THE_DRAW = phrase("Raise"), phrase("The draw")
PICKS = [(f"card {place + 1}",) for place in range(HAND_SIZE)]  # in place of keys


def offer_for(session: Session, marked: frozenset[int] = frozenset()) -> Offer:
    """`marked` are the cards that have been picked out on the table itself."""
    match session.prompt:
        case prompts.AskLevel():
            levels = tuple(typing(key, key) for key in prompts.AskLevel.keys)
            return Offer("Skill level", "How many opponents?", levels, safest=2)
        case prompts.AskMove(options):
            return _moves(options)._replace(lesson=lessons.before_a_move(session, options))
        case prompts.AskAmount(options, typed):
            rub_out = DELETE * len(typed)
            totals = answers.sums(options.least, options.most, session.table.pot)
            sums = (typing(f"£{total}", f"{rub_out}{total}{RETURN}") for total in totals)
            choices = *sums, typing(phrase("Back"), f"{rub_out}0{RETURN}")
            return Offer(RAISE, phrase("What will you bet in all?"), choices, lesson=lessons.AMOUNT)
        case prompts.AskHowMany() if marked:
            return Offer(THE_DRAW, phrase("Touch a card to keep it after all"), (_draw(marked),))
        case prompts.AskHowMany():
            counts = tuple(typing(key.replace("0", "None"), key) for key in "012345")
            return Offer(THE_DRAW, "Change how many cards?", counts)
        case prompts.AskWhich(count, chosen):
            cards = tuple(
                Choice(f"Card {place + 1}", (str(place + 1),), card, place)
                for place, card in enumerate(session.hand.cards[HUMAN])
                if place not in chosen
            )
            hint: str = phrase("Cards to throw away: {number}", number=count - len(chosen))
            back = Choice(phrase("Back"), (DELETE,), place=HAND_SIZE)
            return Offer(THE_DRAW, hint, (*cards, back))
        case prompts.AskNextHand():
            won = session.table.seats[HUMAN].won
            hint = phrase("You take £{sum}", sum=won) if won else ""
            choices = (typing(phrase("Go on"), RETURN),)
            return Offer(phrase("End of hand"), hint, choices, lesson=lessons.end_of_hand(session))
        case prompts.AskAnotherGame(won):
            choices = typing("Play again", "Y"), typing("Leave", "N")
            return Offer("You won!" if won else "Game over", "Another game?", choices)
        case prompts.AskLeave():
            return Offer("Leave?", "", (typing("Play on", "N"), typing("Leave", "Y")))
    return NOTHING


def cards_to_pick(session: Session, marked: frozenset[int]) -> Offer:
    """The whole draw as one question: each card is picked out or put back by itself."""
    cards = (
        Choice(card_name(card), PICKS[place], card)
        for place, card in enumerate(session.hand.cards[HUMAN])
    )
    done = _draw(marked) if marked else typing(phrase("Keep all five"), "0")
    hint = phrase("Touch the cards that you want to change")
    return Offer(THE_DRAW, hint, (*cards, done), lesson=lessons.THE_DRAW)


def next_pick(session: Session, marked: frozenset[int]) -> int:
    """For a demonstration."""
    return min(set(discards(tuple(session.hand.cards[HUMAN]))) ^ marked, default=HAND_SIZE)


def _draw(marked: frozenset[int]) -> Choice:
    label = counted("Draw {count} card", "Draw {count} cards", len(marked))
    return typing(label, answers.draw_keys(marked))


def _moves(options: Options) -> Offer:
    if options.to_call:
        stay = phrase("Call £{sum}", sum=options.to_call), Move.CALL
        hint = phrase("Match the bet to stay in")
    else:
        stay, hint = (phrase("Check"), Move.CHECK), phrase("You can stay in for nothing")
    moves = [(phrase("Fold"), Move.FOLD), stay, (RAISE, Move.RAISE)]
    legal = tuple(
        typing(text, str(move.value)) for text, move in moves if not options.refusal(move)
    )
    return Offer(phrase("Your move"), hint, legal, safest=1)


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
