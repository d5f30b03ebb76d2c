"""What the BBC game prints between two prompts, as a list that can be matched with events.

Each move is written on the mover's plate, under his name and cash. Only the last stays on the
screen, so the order of play is read from the text as it was printed.
"""

import re

from pokerref import events
from pokerref.events import Event, Move
from pokerref.ranking import Category, category_of
from pokerref.table import Seat, Table

_SHORT_CATEGORIES = {
    Category.THREE_OF_A_KIND: "3 of a kind",
    Category.FOUR_OF_A_KIND: "4 of a kind",
    Category.STRAIGHT_FLUSH: "Str. flush",
}
_MOVE = r"Folded|Check|(?:Call|Bet|Raise to|Up to|All in|Ante) £\d+|£\d+ back|Drew \d|Stood pat"
_NO_POT = "No pot to win"
_NAME = "[A-Z][a-z]+"
_CAPTION = re.compile(rf"({_NAME}) +(£\d+)\n({_MOVE})\n|({_NAME} won £\d+|{_NO_POT})\n")


def short_category(strength: int) -> str:
    category = category_of(strength)
    return _SHORT_CATEGORIES.get(category, category.label)


def printed_captions(text: str) -> list[str]:
    return [won or f"{name} {cash}: {move}" for name, cash, move, won in _CAPTION.findall(text)]


def _paying_words(move: Move, total: int, seat: Seat) -> str:
    if not seat.cash:
        return "All in"
    if move is Move.CALL:
        return "Call"
    if seat.opened:
        return "Bet"
    return "Raise to" if total < 100 else "Up to"


def caption_for(event: Event, table: Table) -> str | None:
    """What the game should print for an event, if anything. `table` has had the event applied."""
    match event:
        case events.Paid(seat, amount):
            return f"{table.names[seat]} won £{amount}" if amount else _NO_POT
        case events.Anted(seat, amount):
            move = f"Ante £{amount}"
        case events.Acted(seat, Move.FOLD):
            move = "Folded"
        case events.Acted(seat, Move.CHECK):
            move = "Check"
        case events.Acted(seat, kind, total):
            move = f"{_paying_words(kind, total, table.seats[seat])} £{total}"
        case events.Refunded(seat, amount):
            move = f"£{amount} back"
        case events.Drew(seat, places):
            move = f"Drew {len(places)}" if places else "Stood pat"
        case _:
            return None
    return f"{table.names[seat]} £{table.seats[seat].cash}: {move}"
