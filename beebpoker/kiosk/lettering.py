"""An operator's text, in the characters that the font has."""

import unicodedata

from pyknock.ega.font import glyphs

_PLAINER = str.maketrans(
    dict.fromkeys("\u2018\u2019", "'")
    | dict.fromkeys("\u201c\u201d\u201e\u00ab\u00bb", '"')
    | dict.fromkeys("\u2010\u2011\u2013\u2014", "-")
    | {
        "\u00df": "ss",
        "\u00e6": "ae",
        "\u0153": "oe",
        "\u00f8": "o",
        "\u00a9": "(c)",
        "\u00d7": "x",
    }
)


def in_the_font(text: str) -> str:
    """A word processor's marks are made plain, and accents are dropped."""
    letters = unicodedata.normalize("NFKD", text.translate(_PLAINER))
    plain = "".join(letter for letter in letters if not unicodedata.combining(letter))
    for letter in plain:
        if letter not in glyphs() and not letter.isspace():
            name = unicodedata.name(letter, f"U+{ord(letter):04X}").lower()
            raise ValueError(f"has a character that the font lacks ({name})")
    return plain
