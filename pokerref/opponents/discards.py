"""Which cards an opponent changes in Draw."""

from collections.abc import Sequence

from pokerref.cards import KING, Card, rank_of, suit_of
from pokerref.ranking import Category, strength


def odd_card(cards: Sequence[Card]) -> int | None:
    """In an unpaired hand, the place of the card that spoils a flush, or else a run of four."""
    suits = [suit_of(card) for card in cards]
    for suit in suits[:2]:
        if suits.count(suit) == 4:
            return next(place for place, other in enumerate(suits) if other != suit)
    ranks = [rank_of(card) for card in cards]
    lowest, second, _, fourth, highest = sorted(ranks)
    if highest - second == 3:
        return ranks.index(lowest)
    if fourth - lowest == 3:
        return ranks.index(highest)
    return None


def discards(cards: Sequence[Card]) -> tuple[int, ...]:
    """Keep a made hand, whatever is paired, four to a flush or straight, or the highest cards."""
    category = strength(cards) >> 20
    if category >= Category.STRAIGHT:
        return ()
    ranks = [rank_of(card) for card in cards]
    if category > Category.HIGH_CARD:
        return tuple([place for place, rank in enumerate(ranks) if ranks.count(rank) == 1])
    if (odd := odd_card(cards)) is not None:
        return (odd,)
    lowest_kept = min(max(ranks), KING)
    return tuple([place for place, rank in enumerate(ranks) if rank < lowest_kept])
