"""Where things are on the table. The opponents, one to five of them, share the far side evenly."""

from typing import NamedTuple

from pokerref.cards import HAND_SIZE
from pokerref.events import HUMAN
from pyknock.art.cards import CARD_HEIGHT, CARD_WIDTH
from pyknock.art.motion import Point
from pyknock.ega import WIDTH, Box

POT: Point = 62, 230
STOCK: Point = 5, 262
MUCK: Point = -CARD_WIDTH, 200
HAND_NUMBER = Box(7, 277, 68, 34)  # on the stock
PROMPT = Box(126, 207, 508, 53)
HOLDING = Box(418, 263, 219, 64)
DIALOG = Box(160, 140, 320, 62)
LEAVE = Box(557, 330, 80, 20)

_WIDEST_FAN = 32


def own_card(place: int) -> Box:
    return Box(87 + 64 * place, 262, CARD_WIDTH, CARD_HEIGHT)


def card_key(place: int) -> Box:
    """The numbered key under one of the human's cards."""
    return Box(own_card(place).centre[0] - 14, 331, 29, 18)


class Seating(NamedTuple):
    opponents: int

    def centre(self, seat: int) -> int:
        return WIDTH * (2 * seat - 1) // (2 * self.opponents)

    def card(self, seat: int, place: int) -> Point:
        if seat == HUMAN:
            return own_card(place)[:2]
        gaps = HAND_SIZE - 1
        step = min(_WIDEST_FAN, (WIDTH // self.opponents - CARD_WIDTH - 6) // gaps)
        return self.centre(seat) - (CARD_WIDTH + gaps * step) // 2 + step * place, 119

    def plate(self, seat: int) -> Box:
        """His name and cash."""
        return Box(3, 331, 102, 18) if seat == HUMAN else Box(self.centre(seat) - 58, 97, 116, 18)

    def caption(self, seat: int) -> Point:
        """The top middle of the tag that says what he last did."""
        return (482, 332) if seat == HUMAN else (self.centre(seat), 189)
