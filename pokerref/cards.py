"""Cards are the numbers 0 to 51, as in the BASIC games: four twos first, four aces last."""

from collections.abc import Iterable
from typing import TypeAlias

from pokerref.phrases import phrase

Card: TypeAlias = int
Cards: TypeAlias = tuple[Card, ...]

RANKS = "23456789TJQKA"
SUITS = "cdhs"
TWO, THREE, FOUR, FIVE, SIX, SEVEN, EIGHT, NINE, TEN, JACK, QUEEN, KING, ACE = range(13)
CLUBS, DIAMONDS, HEARTS, SPADES = range(4)

RANK_NAMES = (
    *(phrase("two"), phrase("three"), phrase("four"), phrase("five"), phrase("six")),
    *(phrase("seven"), phrase("eight"), phrase("nine"), phrase("ten")),
    *(phrase("jack"), phrase("queen"), phrase("king"), phrase("ace")),
)
RANK_PLURALS = (
    *(phrase("twos"), phrase("threes"), phrase("fours"), phrase("fives"), phrase("sixes")),
    *(phrase("sevens"), phrase("eights"), phrase("nines"), phrase("tens")),
    *(phrase("jacks"), phrase("queens"), phrase("kings"), phrase("aces")),
)
SUIT_NAMES = phrase("clubs"), phrase("diamonds"), phrase("hearts"), phrase("spades")

DECK: Cards = tuple(range(52))
HAND_SIZE = 5


def rank_of(card: Card) -> int:
    return card >> 2


def suit_of(card: Card) -> int:
    return card & 3


def card_text(card: Card) -> str:
    """The short form, such as "Td"."""
    return RANKS[rank_of(card)] + SUITS[suit_of(card)]


def card_name(card: Card) -> str:
    """The spoken form, such as "ten of diamonds"."""
    return phrase(
        "{rank} of {suit}", rank=RANK_NAMES[rank_of(card)], suit=SUIT_NAMES[suit_of(card)]
    )


def cards_text(cards: Iterable[Card]) -> str:
    return " ".join(map(card_text, cards))


_BY_TEXT = {card_text(card): card for card in DECK}


def parse_cards(text: str) -> Cards:
    """The cards in a text such as "As Kd 7h"."""
    try:
        return tuple(_BY_TEXT[word] for word in text.split())
    except KeyError as error:
        raise ValueError(f"{error} is not a card") from None
