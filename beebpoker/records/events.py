"""How events are spelt in records and saved games (see docs/formats.md).

Each game lists its stored names and their types, so that renaming something in the engine cannot
change a format. They make one msgspec schema.
"""

from collections.abc import Callable
from typing import Annotated, Any, ClassVar, Union

import msgspec

from beebpoker.core import schema
from beebpoker.core.record import Layouts
from pokerref.cards import HAND_SIZE, Card, Cards, card_text, cards_text, parse_cards


class Spelt:
    """A value of the engine's, which has another form in a file."""

    stored: ClassVar[Any]
    wanted: ClassVar[str]
    read: ClassVar[Callable[[Any], Any]]
    write: ClassVar[Callable[[Any], Any]]

    def __init__(self, given: object) -> None:
        try:
            self.value = type(self).read(msgspec.convert(given, self.stored))
        except (ValueError, KeyError):
            raise schema.must_be(self.wanted, given) from None


def spelt(stored: Any, wanted: str, read: Callable[[Any], Any], write: Callable[[Any], Any]) -> Any:
    return type("Spelt", (Spelt,), dict(stored=stored, wanted=wanted, read=read, write=write))  # noqa: C408


def number(least: int, most: int) -> Any:
    return Annotated[int, msgspec.Meta(ge=least, le=most)]


def many(kind: Any) -> Any:
    return tuple[kind, ...]


def _card(text: str) -> Card:
    (card,) = parse_cards(text)
    return card


def _hand(text: str) -> Cards:
    if not len(cards := parse_cards(text)) == len(set(cards)) == HAND_SIZE:
        raise ValueError
    return cards


COUNT = number(0, 999_999_999)
COUNTS = many(COUNT)
CARD = spelt(str, 'a card such as "Td"', _card, card_text)
CARDS = spelt(str, 'cards such as "Td 9s"', parse_cards, cards_text)
HAND = spelt(str, "five different cards", _hand, cards_text)


class EventFormat:
    def __init__(self, layouts: Layouts) -> None:
        self._names = {cls: (name, kinds) for name, (cls, kinds, *_) in layouts.items()}
        self._makers = {
            msgspec.defstruct(name, kinds.items(), tag=name, tag_field="event"): (cls, *make)[-1]
            for name, (cls, kinds, *make) in layouts.items()
        }
        self._schema: Any = Union[*self._makers]

    def write(self, event: Any) -> dict[str, Any]:
        name, kinds = self._names[type(event)]
        line = {"event": name}
        for key, kind in kinds.items():
            value = getattr(event, key)
            line[key] = kind.write(value) if hasattr(kind, "write") else value
        return line

    def read(self, line: object) -> Any:
        """Raises ValueError with the cause."""
        stored = schema.convert(line, self._schema, lambda kind, given: kind(given))
        fields = msgspec.structs.asdict(stored)
        plain = {key: v.value if isinstance(v, Spelt) else v for key, v in fields.items()}
        return self._makers[type(stored)](**plain)
