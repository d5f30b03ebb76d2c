"""How one visitor wants the screen to be."""

from enum import Enum
from typing import NamedTuple

from beebpoker.hosts.kiosk.languages import Language


class Reach(Enum):
    """Where the buttons are."""

    LEFT = "left"
    LOW = "low"
    RIGHT = "right"


class Look(NamedTuple):
    language: Language
    large: bool = False
    reach: Reach = Reach.RIGHT
