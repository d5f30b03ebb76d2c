"""Native Draw and Stud in plain sentences, which a screen reader can speak."""

from collections.abc import Iterator, Sequence

from pokerref import events, prompts
from pokerref.betting import Options
from pokerref.cards import card_name
from pokerref.events import HUMAN, Event, Move
from pokerref.history import outcome, sentence, subject_and_verb
from pokerref.prompts import Prompt
from pokerref.ranking import describe
from pokerref.session import Session
from pokerref.table import Seat, Table
from pyknock.betting.words import game_over, hand_number, holding, news, worths


def spoken(cards: Sequence[int | None]) -> str:
    return ", ".join(card_name(card) for card in cards if card is not None)


def numbered(cards: Sequence[int | None]) -> str:
    return "; ".join(f"{place}, {spoken([card])}" for place, card in enumerate(cards, 1))


def _own_hand(seat: Seat) -> str:
    return f"You hold {spoken(seat.cards)}. {holding(seat)}."


class Narrator:
    """Tells only what the human may know, from a table that follows the events."""

    def __init__(self, table: Table) -> None:
        self._table = table

    def __call__(self, event: Event) -> Iterator[str]:
        table = self._table
        table.apply(event)
        match event:
            case events.HandStarted():
                yield f"\n{hand_number(table)}. {sentence(event, table)}."
            case events.Anted(seat, amount) if seat == HUMAN:
                yield f"You ante £{amount}."
            case events.RoundStarted():
                yield from up_cards(table)
            case events.GameEnded():
                yield f"{game_over(table)}. {outcome(table)}."
            case events.Shown(seat, cards, strength):
                shows = subject_and_verb(table, seat, "show")
                yield f"{shows} {spoken(cards)}. {describe(strength)}."
            case _ if line := news(event, table):
                yield f"{line}."


def up_cards(table: Table) -> Iterator[str]:
    for number, seat in enumerate(table.seats):
        if seat.live and number == HUMAN:
            yield _own_hand(seat)
        elif seat.live and spoken(seat.cards):
            yield f"{subject_and_verb(table, number, 'show')} {spoken(seat.cards)}."


def description(table: Table) -> Iterator[str]:
    for seat in table.seats:
        state = f"£{seat.bet} bet in this round" if seat.live else "out of this hand"
        drew = f", drew {seat.drawn}" * (seat.live and seat.drawn is not None)
        yield f"{seat.name}: £{seat.cash}, {state}{drew}."
    yield from up_cards(table)


def _moves(options: Options) -> str:
    allowed = [move for move in Move if not options.refusal(move)]
    if not options.to_call:
        allowed.remove(Move.CALL)
    return ", ".join(f"{move.value} {move.name.lower()}" for move in allowed)


def question(prompt: Prompt, table: Table) -> str:
    match prompt:
        case prompts.AskLevel():
            return "Skill level, 1 to 5? Each level adds an opponent."
        case prompts.AskMove(options):
            price = f"£{options.to_call}" if options.to_call else "Nothing"
            return f"The pot is £{table.pot}. {price} to call. {_moves(options)}?"
        case prompts.AskAmount(options):
            return f"Total bet, £{options.least} to £{options.most}, then Return? 0 goes back."
        case prompts.AskHowMany():
            return "How many cards will you draw, 0 to 5?"
        case prompts.AskWhich(count):
            return f"Which {count}? {numbered(table.seats[HUMAN].cards)}. Backspace goes back."
        case prompts.AskNextHand():
            return "Press Return to go on."
        case prompts.AskAnotherGame():
            return "Another game, Y or N?"
        case prompts.AskLeave():
            return "Leave the game, Y or N?"
        case _:
            return ""


def typed_so_far(prompt: Prompt) -> str:
    """The part of an answer that has been given so far."""
    if isinstance(prompt, prompts.AskWhich):
        return "".join(str(place + 1) for place in prompt.chosen)
    return prompt.typed if isinstance(prompt, prompts.AskAmount) else ""


def standings(session: Session) -> str:
    return ", ".join(f"{name} £{worth}" for name, worth in worths(session).items()) + "."
