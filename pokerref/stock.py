"""Where the next card comes from: a shuffle, or a list of cards known beforehand."""

from collections.abc import Iterable, Iterator
from typing import Protocol

from pokerref.cards import DECK, Card, card_text
from pokerref.rnd import Rnd


class Stock(Protocol):
    def __len__(self) -> int: ...

    def __iter__(self) -> Iterator[Card]: ...

    def fill(self, cards: Iterable[Card]) -> None:
        """Start again with these cards, which are in rising order."""

    def deal(self) -> Card: ...


class ShuffledStock:
    """A Fisher-Yates shuffle, taken one step for each card dealt."""

    def __init__(self, rnd: Rnd) -> None:
        self._rnd = rnd
        self._cards: list[Card] = []

    def __len__(self) -> int:
        return len(self._cards)

    def __iter__(self) -> Iterator[Card]:
        return iter(self._cards)

    def fill(self, cards: Iterable[Card]) -> None:
        self._cards = list(cards)

    def deal(self) -> Card:
        cards = self._cards
        place = self._rnd.below(len(cards))
        cards[place], cards[-1] = cards[-1], cards[place]
        return cards.pop()


class StackedStock:
    """Deals given cards in order, and raises ValueError at one that a fair deal could not give."""

    def __init__(self, order: Iterable[Card]) -> None:
        self._order = iter(order)
        self._cards: set[Card] = set()

    def __len__(self) -> int:
        return len(self._cards)

    def __iter__(self) -> Iterator[Card]:
        return iter(self._cards)

    def fill(self, cards: Iterable[Card]) -> None:
        self._cards = set(cards)

    def deal(self) -> Card:
        card = next(self._order, None)
        if card is None:
            raise ValueError("the hand needs more cards than were given")
        if card not in self._cards:
            raise ValueError(f"{card_text(card) if card in DECK else card} is not in the stock")
        self._cards.remove(card)
        return card
