"""Cards counted by suit and by rank in one number, so that to count is only to add."""

from typing import TypeAlias

from pokerref.cards import DECK, RANKS, SUITS, rank_of, suit_of

CardCounts: TypeAlias = int
"""A byte for each suit, and above them a byte for each rank."""

SUIT_BITS = 8 * len(SUITS)
SUIT_MASK = (1 << SUIT_BITS) - 1
COUNT_OF = [1 << 8 * suit_of(card) | 1 << SUIT_BITS + 8 * rank_of(card) for card in DECK]
"""By card."""


def by_suit(counts: CardCounts) -> bytes:
    return (counts & SUIT_MASK).to_bytes(len(SUITS), "little")


def by_rank(counts: CardCounts) -> bytes:
    return (counts >> SUIT_BITS).to_bytes(len(RANKS), "little")
