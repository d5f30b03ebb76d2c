"""Where things are on the table."""

from pokerref.knock.events import HUMAN, Seat
from pyknock.art.cards import CARD_HEIGHT, CARD_WIDTH
from pyknock.art.chips import BOX_HEIGHT, BOX_WIDTH
from pyknock.art.motion import Point
from pyknock.ega import Box

POT: Point = 66, 218
HAND_NUMBER: Point = 66, 186
STOCK = Box(142, 191, CARD_WIDTH, CARD_HEIGHT)
UPCARD = STOCK.moved(90, 0)
PROMPT = Box(322, 190, 310, 69)
PROMPT_TEXT_WIDTH = PROMPT.width - 20
VERDICT = Box(130, 190, 502, 69)
HAND_NAME = Box(6, 270, 120, 50)
MENU = Box(566, 263, 74, 87)

_SEAT_WIDTH = 213
_FAN_WIDTH = 128


def column(seat: Seat) -> int:
    """The left edge of an opponent's third of the screen."""
    return (seat - 1) * _SEAT_WIDTH


def card_box(seat: Seat, place: int, count: int = 5) -> Box:
    if seat == HUMAN:
        return Box(133 + 72 * place, 262, CARD_WIDTH, CARD_HEIGHT)
    step = _FAN_WIDTH // (max(count, 5) - 1)
    return Box(column(seat) + 8 + step * place, 119, CARD_WIDTH, CARD_HEIGHT)


def card_key(place: int) -> Box:
    """The numbered key under one of the human's cards."""
    return Box(card_box(HUMAN, place).centre[0] - 14, 331, 29, 18)


def hand_box(seat: Seat) -> Box:
    first, last = card_box(seat, 0), card_box(seat, 4)
    return Box(first.x, first.y, last.right - first.x, CARD_HEIGHT)


def name_plate(seat: Seat) -> Box:
    return Box(3, 331, 38, 18) if seat == HUMAN else Box(column(seat) + 8, 97, 96, 18)


def chip_box(seat: Seat) -> Box:
    name = name_plate(seat)
    return Box(name.right + (2 if seat == HUMAN else 9), name.y - 1, BOX_WIDTH, BOX_HEIGHT)


def standing(row: int) -> Box:
    """At the end of a game, where the human's cards were."""
    return Box(9 + 139 * row, 268, 133, 54)


def speech(seat: Seat) -> Box:
    return Box(column(seat) + 107, 3, 105, 48)


def last_move(seat: Seat) -> Box:
    return Box(column(seat) + 118, 59, 82, 35)
