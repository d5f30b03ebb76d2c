"""Checks a hand that was played elsewhere, from its cards and actions alone."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import Any

from pokerref.cards import Card
from pokerref.events import Acted, Dealt, Drew, Event, Game, HandStarted
from pokerref.hand import HANDS, Hand
from pokerref.stakes import Stakes
from pokerref.stock import StackedStock


class FoulError(ValueError):
    """The event numbered `index`, from 0, could not have happened. `lawful` is the one due."""

    def __init__(self, index: int, reason: str, lawful: Any = None) -> None:
        super().__init__(reason)
        self.index, self.lawful = index, lawful


def check_hand(
    game: Game, events: Sequence[Event], stakes: Stakes | None = None, *, finished: bool = True
) -> Hand:
    """Raise FoulError unless these events, `HandStarted` to `HandEnded`, are a legal hand.

    One that need not be `finished` may stop anywhere. The hand is returned as far as it got.
    """
    if not events or not isinstance(events[0], HandStarted):
        raise FoulError(0, "the hand has no start")
    index = 0

    def cards() -> Iterator[Card]:
        nonlocal index
        for place, event in enumerate(events):
            if isinstance(event, Dealt | Drew):
                for card in event.cards if isinstance(event, Drew) else [event.card]:
                    index = place
                    yield card
        while not finished:
            yield min(stock)  # any card will do for the rest of a deal that was broken off

    stock = StackedStock(cards())
    try:
        hand = HANDS[game](events[0].cash, stock, stakes)
        for place, event in enumerate(events):
            index = place
            if place < len(hand.events) and event != hand.events[place]:
                break
            if isinstance(event, Acted | Drew) and event.seat != hand.turn:
                raise ValueError(f"it is not seat {event.seat}'s turn")
            if isinstance(event, Acted):
                hand.act(event.move, event.total)
            elif isinstance(event, Drew):
                hand.draw(event.places)
    except ValueError as error:
        raise FoulError(index, str(error)) from None
    lawful = hand.events if finished else hand.events[: len(events)]
    for place, (given, right) in enumerate(zip_longest(events, lawful)):
        if given != right:
            reason = f"the rules give {right or 'nothing'}, not {given or 'nothing'}"
            raise FoulError(place, reason, right)
    if finished and hand.turn is not None:
        raise FoulError(len(events), "the hand is not finished")
    return hand
