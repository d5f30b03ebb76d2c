"""How each kind of value is spelt in a stored file."""

import json
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from pokerref.cards import HAND_SIZE, Card, Cards, card_text, cards_text, parse_cards
from pokerref.hand import MAX_SEATS

_LONGEST_QUOTE = 40


class Kind(NamedTuple):
    """`read` takes any JSON value, and raises ValueError unless it is of this kind."""

    name: str
    read: Callable[[Any], Any]
    write: Callable[[Any], Any] = lambda value: value


def quoted(value: object) -> str:
    text = json.dumps(value)
    return text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "..."


def field(document: Mapping[str, Any], name: str, kind: Kind) -> Any:
    if name not in document:
        raise ValueError(f'"{name}" is missing')
    try:
        return kind.read(document[name])
    except ValueError:
        raise ValueError(f'"{name}" is {quoted(document[name])}, not {kind.name}') from None


def _only(value: Any, kind: type) -> Any:
    if type(value) is not kind:
        raise ValueError
    return value


def number(least: int, most: int) -> Kind:
    def read(value: Any) -> int:
        whole = type(value) is float and value.is_integer()  # as some JSON tools write them
        if not least <= (value if whole else _only(value, int)) <= most:
            raise ValueError
        return int(value)

    return Kind(f"a whole number from {least} to {most}", read)


def words(meanings: Mapping[str, object]) -> Kind:
    def read(value: Any) -> object:
        if _only(value, str) not in meanings:
            raise ValueError
        return meanings[value]

    spellings = {meaning: word for word, meaning in meanings.items()}
    return Kind(f"one of {', '.join(meanings)}", read, spellings.__getitem__)


def list_of(kind: Kind) -> Kind:
    return Kind(
        f"a list in which each is {kind.name}",
        lambda values: tuple(map(kind.read, _only(values, list))),
        lambda values: [kind.write(value) for value in values],
    )


def optional(kind: Kind) -> Kind:
    return Kind(
        f"null or {kind.name}",
        lambda value: None if value is None else kind.read(value),
        lambda value: None if value is None else kind.write(value),
    )


def _cards(value: Any) -> Cards:
    return parse_cards(_only(value, str))


def _card(value: Any) -> Card:
    (card,) = _cards(value)
    return card


def _hand(value: Any) -> Cards:
    if not len(cards := _cards(value)) == len(set(cards)) == HAND_SIZE:
        raise ValueError
    return cards


TEXT = Kind("text", lambda value: _only(value, str))
FLAG = Kind("true or false", lambda value: _only(value, bool))
OBJECT = Kind("an object", lambda value: _only(value, dict))
COUNT = number(0, 999_999_999)
COUNTS = list_of(COUNT)
SEAT = number(0, MAX_SEATS - 1)
CARD = Kind('a card such as "Td"', _card, card_text)
CARDS = Kind('cards such as "Td 9s"', _cards, cards_text)
HAND = Kind("five different cards", _hand, cards_text)
