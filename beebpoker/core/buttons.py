"""What a player with no keyboard may do now, and the keys that do it."""

from typing import NamedTuple

from pokerref.phrases import phrase

MOST_CHOICES = 6


class Choice(NamedTuple):
    label: str
    keys: tuple[str, ...]
    card: int | None = None  # shown in place of the label
    place: int | None = None  # among the buttons, if it is not simply the next


class Offer(NamedTuple):
    title: str
    hint: str = ""
    choices: tuple[Choice, ...] = ()
    safest: int = 0  # where the highlight starts
    busy: bool = False  # the game is not waiting for the player
    lesson: str = ""  # in place of the hint, for somebody who has never played


NOTHING = Offer("")
WAIT = Offer(phrase("Please wait"), phrase("Watch the table"), busy=True)


def typing(label: str, characters: str) -> Choice:
    return Choice(label, tuple(characters))
