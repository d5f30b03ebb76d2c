"""Knock Poker in a record: its events, and its referee."""

from collections.abc import Iterator
from typing import Any

from beebpoker.core.record import Layouts, Referee
from beebpoker.records.events import CARD, COUNT, COUNTS, HAND, many, number, spelt
from pokerref.cards import cards_text, parse_cards
from pokerref.knock import events
from pokerref.knock.events import Outcome, Reason
from pokerref.knock.game import ALL_CHIPS, KnockGame
from pokerref.knock.referee import check_hand
from pokerref.referee import FoulError
from pyknock.knock import words

_SEAT = number(0, len(events.SEATS) - 1)
_PARTIES = {"payer": _SEAT | None, "payee": _SEAT | None}
_HANDS = spelt(
    list[str],
    'a list in which each is cards such as "Td 9s"',
    lambda texts: tuple(map(parse_cards, texts)),
    lambda hands: list(map(cards_text, hands)),
)

EVENTS: Layouts = {
    "hand": (events.Began, {"dealer": _SEAT, "chips": COUNTS}),
    "pay": (events.Paid, _PARTIES | {"chips": COUNT, "owed": COUNT, "reason": Reason}),
    "deal": (events.Dealt, {"hands": _HANDS, "upcard": CARD}),
    "exchange": (events.Exchanged, {"seat": _SEAT, "took": CARD, "threw": CARD}),
    "draw": (events.Drew, {"seat": _SEAT, "card": CARD}),
    "discard": (events.Discarded, {"seat": _SEAT, "card": CARD}),
    "stand": (events.Stood, {"seat": _SEAT}),
    "knock": (events.Knocked, {"seat": _SEAT}),
    "stay": (events.Stayed, {"seat": _SEAT}),
    "drop": (events.Dropped, {"seat": _SEAT}),
    "show": (events.Showed, {"seat": _SEAT, "cards": HAND}),
    "verdict": (events.Decided, {"outcome": Outcome, "winners": many(_SEAT)}),
    "hand over": (events.Ended, {"chips": COUNTS}),
}


class KnockReferee(Referee):
    _next: events.Began | None = None  # a resumed game may start anywhere
    events, first, last = EVENTS, events.Began, events.Ended

    def check(self, hand: list[Any], *, finished: bool) -> None:
        began, match = hand[0], self.header.match
        if self._next not in (None, began):
            raise FoulError(0, "it does not follow from the last hand", self._next)
        if sum(began.chips) != ALL_CHIPS:
            raise FoulError(0, f"the chips do not come to {ALL_CHIPS}")
        game = KnockGame(0, self.number, began.dealer, began.chips, match)
        if game.over:
            raise FoulError(0, "a hand starts when the game is over")
        played = check_hand(hand)
        if finished:
            game = game.after(played)
            game = KnockGame(0, match=match) if game.over else game
            self._next, self.number = events.Began(game.dealer, game.chips), game.number

    def history(self, hand: list[Any]) -> Iterator[str]:
        return words.history(hand)
