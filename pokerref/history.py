"""A hand of Draw or Stud in plain sentences, hidden cards and all."""

from collections.abc import Iterable, Sequence
from functools import partial

from pokerref import events
from pokerref.cards import cards_text
from pokerref.events import HUMAN, Event, Move
from pokerref.ranking import describe
from pokerref.table import NAMES, Table


def subject_and_verb(table: Table, seat: int, verb: str) -> str:
    return f"{table.names[seat]} {verb}{'s' * (seat != HUMAN)}"


def opens_the_betting(seat: int, table: Table) -> bool:
    return not any(other.bet for number, other in enumerate(table.seats) if number != seat)


def outcome(table: Table) -> str:
    """Of a game that is over."""
    leader, *others = table.leaders
    if not table.match:
        return "You have won it all" if table.seats[HUMAN].cash else "You are cleaned out"
    return "The win is shared" if others else f"{table.names[leader]} won the match"


def sentence(event: Event, table: Table) -> str | None:
    """`table` may stand just before the event or just after it.

    None for an event that needs no telling. Deals are told by `history`.
    """
    does = partial(subject_and_verb, table)
    match event:
        case events.HandStarted(cash):
            return ", ".join(f"{table.names[n]} £{sum_}" for n, sum_ in enumerate(cash) if sum_)
        case events.Anted(seat, amount):
            return f"{does(seat, 'ante')} £{amount}"
        case events.RoundStarted(number):
            return f"Betting round {number + 1}"
        case events.Acted(seat, Move.RAISE, total) if opens_the_betting(seat, table):
            return f"{does(seat, 'bet')} £{total}"
        case events.Acted(seat, Move.RAISE, total):
            return f"{does(seat, 'raise')} to £{total}"
        case events.Acted(seat, Move.CALL, _, paid):
            return f"{does(seat, 'call')} £{paid}"
        case events.Acted(seat, move):
            return does(seat, move.name.lower())
        case events.Refunded(seat, amount):
            return f"{does(seat, 'take')} back £{amount}, uncalled"
        case events.Reshuffled(size):
            return f"{size} cards are shuffled into a new stock"
        case events.Drew(seat, (), _):
            return f"{does(seat, 'stand')} pat"
        case events.Drew(seat, places, cards):
            numbers = " ".join(str(place + 1) for place in places)
            return f"{does(seat, 'change')} {numbers} for {cards_text(cards)}"
        case events.Shown(seat, cards, strength):
            return f"{does(seat, 'show')} {cards_text(cards)}: {describe(strength)}"
        case events.Paid(_, 0):
            return "Nobody called" if table.unanswered else "There is no pot to win"
        case events.Paid(seat, amount, pot):
            return f"{does(seat, 'win')} £{amount}{f' from side pot {pot}' * (pot > 0)}"
        case events.GameEnded():
            return outcome(table)
        case _:
            return None


def history(
    hand: Iterable[Event], names: Sequence[str] = NAMES, match: int | None = None
) -> list[str]:
    """Each deal is one line a seat, just before the betting that follows it."""
    lines: list[str] = []
    dealt: dict[int, list[int]] = {}
    table = Table(match=match, names=names)
    for event in hand:
        table.apply(event)
        if isinstance(event, events.Dealt):
            dealt.setdefault(event.seat, []).append(event.card)
        elif isinstance(event, events.RoundStarted):
            for seat, cards in dealt.items():
                lines.append(f"{subject_and_verb(table, seat, 'get')} {cards_text(cards)}")
            dealt.clear()
        if line := sentence(event, table):
            lines.append(line)
    return lines
