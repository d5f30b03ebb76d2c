"""The languages that a visitor can choose."""

import io
from collections.abc import Mapping
from gettext import GNUTranslations, NullTranslations

from beebpoker.hosts.kiosk.catalogues import ENGLISH, Compiled
from pokerref.phrases import translated


class OwnText(str):
    """An operator's words. As a string it is their English, or else the first that he gave."""

    by_language: Mapping[str, str] = {}

    @classmethod
    def of(cls, by_language: Mapping[str, str]) -> "OwnText":
        text = cls(by_language.get(ENGLISH, next(iter(by_language.values()), "")))
        text.by_language = by_language
        return text

    @property
    def versions(self) -> list[str]:
        return [self, *self.by_language.values()]


class Language:
    def __init__(self, code: str, compiled: Compiled) -> None:
        self.code, self.name, self.unchecked = code, compiled.name, compiled.unchecked
        self._catalogue = NullTranslations()
        for catalogue in compiled.catalogues:
            self._catalogue.add_fallback(GNUTranslations(io.BytesIO(catalogue)))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Language) and other.code == self.code

    def __hash__(self) -> int:
        return hash(self.code)

    def __call__(self, text: str) -> str:
        """The default panels are in the catalogues, so a copy of them is translated too."""
        if isinstance(text, OwnText):
            return self._own(text) or str(text)
        return translated(text, self._catalogue)

    def lacks(self, text: OwnText) -> bool:
        """One text for all languages is taken to be in English."""
        plain_english = self.code == ENGLISH and not text.by_language
        return bool(text) and not plain_english and not self._own(text)

    def _own(self, text: OwnText) -> str:
        if self.code in text.by_language or not text:
            return text.by_language.get(self.code, "")
        found = self._catalogue.gettext(text)  # the very same object, if it is not there
        return "" if found is text else found
