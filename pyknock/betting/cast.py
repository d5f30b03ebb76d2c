"""The five opponents' faces. A look follows from what all can see, so it is never a tell."""

from enum import StrEnum
from functools import cache

from pokerref.table import NAMES
from pyknock.ega import Canvas

SEATS = range(1, len(NAMES))
HABITS = {1: "By the book", 2: "Calls anything", 3: "Loves a bluff", 4: "Bides her time"}
HABITS[5] = "Bets big"


class Mood(StrEnum):
    CALM = "calm"
    BLINKING = "blinking"
    THINKING = "thinking"
    RAISING = "raising"
    WINNING = "winning"
    LOSING = "losing"


@cache
def portrait(seat: int, mood: Mood) -> Canvas:
    return Canvas(112, 96)
