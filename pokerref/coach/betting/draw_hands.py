"""A stock of hands of Draw, each before and after the draw that an opponent would make."""

from functools import cache
from typing import NamedTuple

import numpy as np

from pokerref.cards import DECK, HAND_SIZE, KING
from pokerref.coach.patterns import Flags, Ints, strengths
from pokerref.opponents.facts import FOUR_CARD_DRAW
from pokerref.ranking import Category

_DECKS = 800  # each gives a hand for every card in it
_DECKS_AT_ONCE = 50  # to keep the working memory small


class DrawHands(NamedTuple):
    """The last axis counts the hands. The first of two is before the draw, and then after."""

    cards: Ints
    strength: Ints
    holding: Ints
    drawn: Ints
    used: Ints  # a bit for each card that it holds at any time


@cache
def draw_hands() -> DrawHands:
    decks = np.random.default_rng(0).permuted(np.tile(np.array(DECK), (_DECKS, 1)), axis=1)
    parts = map(_hands_from, np.split(decks, _DECKS // _DECKS_AT_ONCE))
    return DrawHands(*(np.concatenate(each, axis=-1) for each in zip(*parts, strict=True)))


def _hands_from(decks: Ints) -> DrawHands:
    ten = np.array([np.roll(decks, place, axis=1).ravel() for place in range(2 * HAND_SIZE)])
    before = ten[:HAND_SIZE]
    thrown = thrown_from(before)
    cards = np.array([before, np.where(thrown, ten[HAND_SIZE:], before)])
    strength = np.array([strengths(five) for five in cards], np.int32)
    holding, drawn = (strength >> 16).astype(np.uint8), thrown.sum(axis=0, dtype=np.uint8)
    holding[0, (strength[0] >> 20 == Category.HIGH_CARD) & (drawn == 1)] = FOUR_CARD_DRAW
    used = np.bitwise_or.reduce(1 << cards, axis=(0, 1))
    return DrawHands(cards.astype(np.uint8), strength, holding, drawn, used)


def thrown_from(cards: Ints) -> Flags:
    """`discards` of many hands, whose cards lie along the first axis."""
    ranks, suits = (cards >> 2).astype(np.int8), (cards & 3).astype(np.int8)
    strength = strengths(cards)
    highest, second, _, fourth, lowest = (strength >> shift & 15 for shift in (16, 12, 8, 4, 0))
    of_its_rank, of_its_suit = ((each == each[:, None]).sum(0, np.int8) for each in (ranks, suits))
    rules = (
        (strength >> 20 >= Category.STRAIGHT, False),
        (strength >> 20 > Category.HIGH_CARD, of_its_rank == 1),
        (of_its_suit.max(axis=0) == 4, of_its_suit == 1),
        (highest - fourth == 3, ranks == lowest),
        (second - lowest == 3, ranks == highest),
    )
    thrown: Flags = ranks < np.minimum(highest, KING)
    for applies, instead in reversed(rules):
        thrown = np.where(applies, instead, thrown)
    return thrown
