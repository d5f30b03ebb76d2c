"""A hand of Draw or Stud in plain sentences, hidden cards and all."""

from collections.abc import Iterable

from pokerref import events
from pokerref.cards import cards_text
from pokerref.events import HUMAN, Event, Move
from pokerref.ranking import describe
from pokerref.table import NAMES


def _does(seat: int, verb: str) -> str:
    return f"{NAMES[seat]} {verb}{'s' * (seat != HUMAN)}"


def sentence(event: Event) -> str | None:
    """None for an event that needs no telling. Deals are told by `history`."""
    match event:
        case events.HandStarted(cash):
            return ", ".join(f"{NAMES[seat]} £{sum_}" for seat, sum_ in enumerate(cash) if sum_)
        case events.Anted(seat, amount):
            return f"{_does(seat, 'ante')} £{amount}"
        case events.RoundStarted(number):
            return f"Betting round {number + 1}"
        case events.Acted(seat, Move.RAISE, total):
            return f"{_does(seat, 'raise')} to £{total}"
        case events.Acted(seat, Move.CALL, _, paid):
            return f"{_does(seat, 'call')} £{paid}"
        case events.Acted(seat, move):
            return _does(seat, move.name.lower())
        case events.Refunded(seat, amount):
            return f"{_does(seat, 'take')} back £{amount}, uncalled"
        case events.Reshuffled(size):
            return f"{size} cards are shuffled into a new stock"
        case events.Drew(seat, (), _):
            return f"{_does(seat, 'stand')} pat"
        case events.Drew(seat, places, cards):
            numbers = " ".join(str(place + 1) for place in places)
            return f"{_does(seat, 'change')} {numbers} for {cards_text(cards)}"
        case events.Shown(seat, cards, strength):
            return f"{_does(seat, 'show')} {cards_text(cards)}: {describe(strength)}"
        case events.Paid(seat, amount, pot):
            return f"{_does(seat, 'win')} £{amount}{f' from side pot {pot}' * (pot > 0)}"
        case events.GameEnded(won):
            return "You have won all the money" if won else "You are cleaned out"
        case _:
            return None


def history(hand: Iterable[Event]) -> list[str]:
    """Each deal is one line a seat, just before the betting that follows it."""
    lines: list[str] = []
    dealt: dict[int, list[int]] = {}
    for event in hand:
        if isinstance(event, events.Dealt):
            dealt.setdefault(event.seat, []).append(event.card)
        elif isinstance(event, events.RoundStarted):
            lines += [f"{_does(seat, 'get')} {cards_text(cards)}" for seat, cards in dealt.items()]
            dealt.clear()
        if line := sentence(event):
            lines.append(line)
    return lines
