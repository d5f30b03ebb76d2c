"""What a player may ask for beside any game, and the keys that ask."""

from enum import Enum


class Aside(Enum):
    """Each has a letter, and a function key for a table that takes every letter."""

    HELP = "h", "f1"
    LOG = "l", "f7"
    LAST_HAND = "r", "f8"
    SCORE = "s", "f9"


PURPOSES = {
    Aside.HELP: "The rules, and how hands rank",
    Aside.LOG: "The hand so far",
    Aside.LAST_HAND: "The last hand again, face up",
    Aside.SCORE: "The score, and your results",
}
IN_BRIEF = {
    Aside.HELP: "help",
    Aside.LOG: "log",
    Aside.LAST_HAND: "last hand",
    Aside.SCORE: "score",
}
NO_LAST_HAND = "No hand has been finished yet."
