"""The five opponents' faces. A look follows from what all can see, so it is never a tell."""

from enum import Enum
from functools import cache
from typing import NamedTuple

from pokerref.table import NAMES
from pyknock.ega import Canvas, Colour, Pictures

_FIGURES = Pictures.load(__package__, "figures")
_FEATURES = Pictures.load(__package__, "features")


class Character(NamedTuple):
    habit: str
    features: str
    brows: Colour
    irises: Colour
    mouth_y: int


CAST = {
    1: Character("By the book", "her", Colour.BROWN, Colour.GREEN, 54),
    2: Character("Calls anything", "his", Colour.SLATE, Colour.NAVY, 56),
    3: Character("Loves a bluff", "her", Colour.BLACK, Colour.MAROON, 53),
    4: Character("Bides her time", "her", Colour.SLATE, Colour.SKY, 55),
    5: Character("Bets big", "his", Colour.RED, Colour.PINE, 54),
}


class Mood(Enum):
    """The eyes, the left and right brows, and the mouth."""

    CALM = "open", "level", "level", "smile"
    BLINKING = "shut", "level", "level", "smile"
    THINKING = "open", "keen", "level", "pursed"
    RAISING = "open", "keen", "keen", "speaking"
    WINNING = "laughing", "level", "level", "grin"
    LOSING = "open", "sad", "sad", "glum"


@cache
def portrait(seat: int, mood: Mood) -> Canvas:
    character, name = CAST[seat], NAMES[seat].lower()
    eye, left_brow, right_brow, mouth = (
        _FEATURES[f"{character.features}-{feature}"] for feature in mood.value
    )
    face = _FIGURES[name].copy()
    for x, side, brow in (38, eye, left_brow), (59, eye.mirrored(), right_brow.mirrored()):
        face.blit(brow.recoloured({Colour.BROWN: character.brows}), x, 30)
        face.blit(side, x, 35)
        if mood.value[0] == "open":
            iris = _FEATURES["iris"].recoloured({Colour.NAVY: character.irises})
            face.blit(iris, x + 5 + 2 * (mood is Mood.THINKING), 37)
    face.blit(mouth, 45, character.mouth_y)
    face.blit(_FIGURES[f"{name}-front"], 0, 0)
    return face
