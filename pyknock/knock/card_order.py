"""The order in which the human's cards are shown. The rules and the records know nothing of it."""

from collections.abc import Sequence
from enum import StrEnum

from pokerref.cards import HAND_SIZE, SUITS, Card, Cards, rank_of, suit_of

_SUIT_ORDER = "shcd"  # black and red by turns


class CardOrder(StrEnum):
    AS_DEALT = "as dealt"
    BY_RANK = "by rank"
    BY_SUIT = "by suit"

    @property
    def next(self) -> "CardOrder":
        orders = list(CardOrder)
        return orders[(orders.index(self) + 1) % len(orders)]

    def arrange(self, cards: Sequence[Card]) -> Cards:
        """Highest first. A card just drawn stays sixth, so 6 always throws it back."""
        held = list(cards[:HAND_SIZE])
        if self is CardOrder.BY_RANK:
            held.sort(key=lambda card: (-rank_of(card), -suit_of(card)))
        elif self is CardOrder.BY_SUIT:
            held.sort(key=lambda card: (_SUIT_ORDER.index(SUITS[suit_of(card)]), -rank_of(card)))
        return (*held, *cards[HAND_SIZE:])
