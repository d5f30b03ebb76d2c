"""What the table says about events and hands. It never names a card that the human cannot see."""

from pokerref import events
from pokerref.events import HUMAN, Event, Move
from pokerref.history import sentence
from pokerref.ranking import describe, strength_so_far
from pokerref.session import Session
from pokerref.table import NAMES, Seat, Table

CREDIT = "A rewrite, after Margaret Stanger's game of 1983"


def news(event: Event) -> str | None:
    match event:
        case events.Drew(seat, places) if places:
            cards = f"{len(places)} card{'s' * (len(places) > 1)}"
            return f"{NAMES[seat]} draw{'s' * (seat != HUMAN)} {cards}"
        case events.Shown():
            return "Showdown!"
        case events.HandStarted() | events.RoundStarted() | events.Anted():
            return None
        case _:
            return sentence(event)


def caption(event: events.Acted, cash_left: int) -> str:
    if event.move is Move.FOLD:
        return "Folded"
    if event.move is Move.CHECK:
        return "Check"
    return f"{event.move.name.title() if cash_left else 'All in'} £{event.total}"


def holding(seat: Seat) -> str:
    """The name of the cards that can be seen."""
    cards = [card for card in seat.cards if card is not None]
    return describe(strength_so_far(cards)) if cards else ""


def result(table: Table) -> str:
    winners = [(number, seat) for number, seat in enumerate(table.seats) if seat.won]
    if len(winners) > 1:
        return "Winners: " + ", ".join(f"{seat.name} £{seat.won}" for _, seat in winners)
    if not winners:
        return "Nothing was bet, so nothing is won"
    number, seat = winners[0]
    how = " without showing" if seat.strength is None else f". {describe(seat.strength)}."
    return f"{seat.name} win{'s' * (number != HUMAN)} £{seat.won}{how}"


def worths(session: Session) -> dict[str, int]:
    """By name. Stakes in an unfinished hand go back to their owners, as on the BBC Micro."""
    table = session.table
    stakes = session.hand.betting.staked if table.pot else [0] * len(table.seats)
    return {seat.name: seat.cash + stake for seat, stake in zip(table.seats, stakes, strict=True)}
