"""A hand in sentences, for the log beside the table."""

from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

from pokerref.cards import Card, card_name
from pokerref.phrases import joined


class Tone(Enum):
    PLAIN = auto()
    HEADING = auto()  # a new stage of the hand
    QUIET = auto()  # a fold, or a remark on the line before
    STRONG = auto()  # a bet or a knock
    RESULT = auto()


class LogLine(NamedTuple):
    text: str  # a phrase, with no full stop
    seat: int | None = None
    tone: Tone = Tone.PLAIN


def named(cards: Iterable[Card]) -> str:
    """The side panel draws a card in place of its name."""
    return joined(", ", map(card_name, cards))


def log_in_words(lines: Iterable[LogLine]) -> list[str]:
    return [line.text if line.text.endswith(("!", ".")) else line.text + "." for line in lines]
