"""Words that the coach uses in every game."""

from collections.abc import Sequence

from pokerref.cards import ACE, RANKS, SUIT_NAMES, TWO, Card, rank_of, suit_of
from pokerref.phrases import phrase


def percent(chance: float) -> str:
    """An estimate never claims to be certain."""
    if chance < 0.01:
        return phrase("under 1%")
    return phrase("over 99%") if chance > 0.99 else f"{chance:.0%}"


def card_symbol(card: Card) -> str:
    """Such as "10♦"."""
    return RANKS[rank_of(card)].replace("T", "10") + "♣♦♥♠"[suit_of(card)]


def one_card_short(cards: Sequence[Card]) -> str | None:
    """Four to a flush, or to a straight that is open at both ends."""
    suits, ranks = [suit_of(card) for card in cards], {rank_of(card) for card in cards}
    if suits.count(suit := max(suits, key=suits.count)) == 4:
        return phrase("four {suit}, one short of a flush", suit=SUIT_NAMES[suit])
    if any(ranks.issuperset(range(low, low + 4)) for low in range(TWO + 1, ACE - 3)):
        return phrase("four in a row, one short of a straight")
    return None
