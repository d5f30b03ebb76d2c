"""What the table says about events and hands. It never names a card that the human cannot see."""

from pokerref import events
from pokerref.events import Event, Move
from pokerref.history import opens_the_betting, sentence, subject_and_verb
from pokerref.ranking import describe, strength_so_far
from pokerref.session import Session
from pokerref.table import Seat, Table

CREDIT = "A rewrite, after Margaret Stanger's game of 1983"


def news(event: Event, table: Table) -> str | None:
    match event:
        case events.Drew(seat, places) if places:
            cards = f"{len(places)} card{'s' * (len(places) > 1)}"
            return f"{subject_and_verb(table, seat, 'draw')} {cards}"
        case events.Shown():
            return "Showdown!"
        case events.HandStarted() | events.RoundStarted() | events.Anted():
            return None
        case _:
            return sentence(event, table)


def caption(event: events.Acted, table: Table) -> str:
    """`table` stands just before the move."""
    if event.move is Move.FOLD:
        return "Folded"
    if event.move is Move.CHECK:
        return "Check"
    if event.paid == table.seats[event.seat].cash:
        return f"All in £{event.total}"
    if event.move is Move.CALL:
        return f"Call £{event.total}"
    return f"{'Bet' if opens_the_betting(event.seat, table) else 'Raise to'} £{event.total}"


def hand_number(table: Table) -> str:
    return f"Hand {table.hands}" + f" of {table.match}" * bool(table.match)


def count_of_hands(count: int) -> str:
    return f"{count} hand{'s' * (count > 1)}"


def game_over(table: Table) -> str:
    return f"{'Match' if table.match else 'Game'} over after {count_of_hands(table.hands)}"


def holding(seat: Seat) -> str:
    """The name of the cards that can be seen."""
    cards = [card for card in seat.cards if card is not None]
    return describe(strength_so_far(cards)) if cards else ""


def result(table: Table) -> str:
    winners = [(number, seat) for number, seat in enumerate(table.seats) if seat.won]
    if len(winners) > 1:
        return "Winners: " + ", ".join(f"{seat.name} £{seat.won}" for _, seat in winners)
    if not winners:
        return "Nobody called" if table.unanswered else "There is no pot to win"
    number, seat = winners[0]
    wins = f"{subject_and_verb(table, number, 'win')} £{seat.won}"
    if seat.strength is not None:
        return f"{wins}. {describe(seat.strength)}."
    return f"Nobody called. {wins}." if table.unanswered else f"{wins} without showing"


def worths(session: Session) -> dict[str, int]:
    """By name. Stakes in an unfinished hand go back to their owners, as on the BBC Micro."""
    table = session.table
    stakes = session.hand.betting.staked if table.pot else [0] * len(table.seats)
    return {seat.name: seat.cash + stake for seat, stake in zip(table.seats, stakes, strict=True)}
