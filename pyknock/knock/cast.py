"""The three opponents' faces and lines."""

import tomllib
from enum import StrEnum
from functools import cache
from importlib.resources import files

from pokerref.knock.events import Seat
from pyknock.ega import Canvas, Pictures

CAST = {1: "lil", 2: "freddy", 3: "sam"}


class Mood(StrEnum):
    CALM = "calm"
    BLINKING = "blinking"
    TALKING = "talking"
    THINKING = "thinking"
    KNOCKING = "knocking"
    WINNING = "winning"
    INSULTED = "insulted"
    LOSING = "losing"


@cache
def _pictures(seat: Seat) -> Pictures:
    return Pictures.load(__package__, CAST[seat])


def portrait(seat: Seat, mood: Mood) -> Canvas:
    return _pictures(seat)[mood]


def fist(seat: Seat) -> Canvas:
    return _pictures(seat)["fist"]


@cache
def lines(seat: Seat) -> dict[str, list[str]]:
    """By occasion."""
    script = tomllib.loads(files(__package__).joinpath("talk.toml").read_text(encoding="utf-8"))
    return dict(script[CAST[seat]])
