"""A record in plain sentences, hidden cards and all."""

from collections.abc import Iterator
from typing import Any

from beebpoker.records.format import KNOCK
from beebpoker.records.reader import Record
from pokerref.cards import cards_text
from pokerref.history import history
from pokerref.knock import events as knock
from pokerref.ranking import describe, strength
from pyknock.knock.words import Narrator, does


def title_of(record: Record) -> str:
    return f"{record.header.game.title()} Poker"


def histories(record: Record) -> Iterator[str]:
    yield f"{title_of(record)}, {record.header.side}"
    for number, hand in enumerate(record.hands, 1):
        yield f"\nHand {number}"
        lines = _knock_history(hand) if record.header.game == KNOCK else history(hand)
        yield from (f"  {line}" for line in lines)
    if record.unfinished:
        yield "  (The record ends before the hand does.)"
    count = len(record.hands)
    yield f"\n{count} hand{'s' * (count != 1)} checked: all within the rules."


def _knock_history(hand: list[Any]) -> Iterator[str]:
    narrator = Narrator()
    for event in hand:
        match event:
            case knock.Dealt(hands, upcard):
                for seat, cards in enumerate(hands):
                    if cards:
                        yield f"{does(seat, 'get')} {cards_text(cards)}."
                yield f"The upcard is {cards_text([upcard])}."
            case knock.Drew(seat, card):
                yield f"{does(seat, 'draw')} {cards_text([card])}."
            case knock.Discarded(seat, card):
                yield f"{does(seat, 'throw')} {cards_text([card])}."
            case knock.Exchanged(seat, took, threw):
                yield f"{does(seat, 'take')} {cards_text([took])} for {cards_text([threw])}."
            case knock.Showed(seat, cards):
                yield f"{does(seat, 'show')} {cards_text(cards)}: {describe(strength(cards))}."
            case _:
                yield narrator(event)
