"""Sentences that can be translated.

A `Phrase` is an ordinary English string that remembers how it was made. So the tables, the
terminal and the tests see English, and the kiosk translates it as it draws it:

    phrase("{name} calls £{sum}", name=name, sum=8)
    counted("{count} card", "{count} cards", 3)
    phrase_in("a button", "Draw")  # where one English word has two meanings
    joined(", ", names)

`make translations` finds the templates, which must be literals. A value may be a phrase itself.
`+`, `lower` and `capitalize` keep a phrase; an f-string or `str.join` leaves only its English.
"""

from collections.abc import Iterable, Mapping
from typing import NamedTuple, Protocol


class Template(NamedTuple):
    """What a translator is given."""

    text: str
    plural: str | None = None
    context: str | None = None


class Catalogue(Protocol):
    """The part of `gettext.GNUTranslations` that is needed."""

    def gettext(self, message: str, /) -> str: ...

    def ngettext(self, singular: str, plural: str, count: int, /) -> str: ...

    def pgettext(self, context: str, message: str, /) -> str: ...


class Phrase(str):
    template: Template | None = None  # None if it only strings its values together
    values: Mapping[str, object]
    english: str  # as it was made, before any change of case

    def __add__(self, other: str) -> "Phrase":
        return joined("", (self, other))

    def __radd__(self, other: str) -> "Phrase":
        return joined("", (other, self))

    def lower(self) -> "Phrase":
        return self._recased(super().lower())

    def capitalize(self) -> "Phrase":
        return self._recased(super().capitalize())

    def _recased(self, text: str) -> "Phrase":
        made = _made(text, self.template, self.values)
        made.english = self.english
        return made


def _made(english: str, template: Template | None, values: Mapping[str, object]) -> Phrase:
    made = Phrase(english)
    made.template, made.values, made.english = template, values, english
    return made


def phrase(text: str, /, **values: object) -> Phrase:
    return _made(text.format_map(values), Template(text), values)


def phrase_in(context: str, text: str, /, **values: object) -> Phrase:
    return _made(text.format_map(values), Template(text, context=context), values)


def counted(singular: str, plural: str, count: int, /, **values: object) -> Phrase:
    """Either template may use {count}."""
    values["count"] = count
    english = (singular if count == 1 else plural).format_map(values)
    return _made(english, Template(singular, plural), values)


def joined(separator: str, parts: Iterable[str]) -> Phrase:
    pieces = [piece for part in parts for piece in (separator, part)][1:]
    return _made("".join(pieces), None, {str(place): piece for place, piece in enumerate(pieces)})


def translated(text: str, catalogue: Catalogue) -> str:
    """Plain text stays as it is. A translation starts with a capital wherever the English does."""
    if not isinstance(text, Phrase):
        return text
    values = {
        name: translated(value, catalogue) if isinstance(value, str) else value
        for name, value in text.values.items()
    }
    match text.template, values.get("count"):
        case Template(singular, str(plural)), int(count):
            words = catalogue.ngettext(singular, plural, count).format_map(values)
        case Template(message, None, str(context)), _:
            words = catalogue.pgettext(context, message).format_map(values)
        case Template(message), _:
            words = catalogue.gettext(message).format_map(values)
        case _:
            words = "".join(map(str, values.values()))
    if words == text.english:  # the catalogue lacks it
        return str(text)
    return words[:1].upper() + words[1:] if text[:1].isupper() else words
