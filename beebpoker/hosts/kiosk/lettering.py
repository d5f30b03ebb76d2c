"""An operator's text, in the characters that the font has."""

import unicodedata

from pyknock.ega.font import glyphs

_PLAINER = str.maketrans(
    dict.fromkeys("\u2018\u2019", "'")
    | dict.fromkeys("\u201c\u201d\u201e\u00ab\u00bb", '"')
    | dict.fromkeys("\u2010\u2011\u2013\u2014", "-")
    | {
        "ß": "ss",
        "æ": "ae",
        "Æ": "AE",
        "œ": "oe",
        "Œ": "OE",
        "ø": "o",
        "Ø": "O",
        "ł": "l",
        "Ł": "L",
    }
    | {"©": "(c)", "\N{MULTIPLICATION SIGN}": "x"}
)
_DROPPED = "Mn", "Cf"  # accents, and marks that cannot be seen, such as soft hyphens


def in_the_font(text: str, setting: str) -> str:
    """A word processor's marks are made plain, and accents are dropped."""
    letters = unicodedata.normalize("NFKD", text.translate(_PLAINER))
    plain = "".join(letter for letter in letters if unicodedata.category(letter) not in _DROPPED)
    for letter in plain:
        if letter not in glyphs() and not letter.isspace():
            name = unicodedata.name(letter, f"U+{ord(letter):04X}").lower()
            raise ValueError(f"{setting} has a character that the font lacks ({name})")
    return plain
