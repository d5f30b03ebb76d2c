"""An operator's text, in the characters that the font has."""

import unicodedata

from pyknock.ega.font import glyph

_PLAINER = str.maketrans("\u2010\u2011\u2012\u2212\u2039\u203a", "----<>")


def in_the_font(text: str) -> str:
    """Raises ValueError with the rest of a sentence about it."""
    letters = unicodedata.normalize("NFC", text.translate(_PLAINER))
    return "".join(map(_drawable, letters))


def _drawable(letter: str) -> str:
    if letter.isspace() or glyph(letter) is not None:
        return letter
    # Ligatures come apart, and soft hyphens and accents that the font cannot stack are dropped.
    parts = unicodedata.normalize("NFKD", letter)
    plain = "".join(part for part in parts if unicodedata.category(part) not in ("Mn", "Cf"))
    if any(glyph(part) is None for part in plain):
        name = unicodedata.name(letter, f"U+{ord(letter):04X}").lower()
        raise ValueError(f"has a character that the font lacks ({name})")
    return plain
