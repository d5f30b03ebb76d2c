"""Accented letters, made from a plain letter and one of the marks in latin.txt."""

import unicodedata
from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

Mask = NDArray[np.bool_]

_ABOVE = {
    "\u0300": "grave",
    "\u0301": "acute",
    "\u0302": "circumflex",
    "\u0303": "tilde",
    "\u0304": "macron",
    "\u0306": "breve",
    "\u0307": "dot",
    "\u0308": "diaeresis",
    "\u030a": "ring",
    "\u030b": "hungarian",
    "\u030c": "caron",
}
_BELOW = {"\u0326": "comma", "\u0327": "cedilla", "\u0328": "ogonek"}
_MARKS = _ABOVE | _BELOW
# Where print does not do what Unicode's name says.
_OTHER_MARKS = dict.fromkeys("ĢĶķĻļŅņŖŗ", "comma") | {"ģ": "turned"}
_SIDE_BY_SIDE = {letter: f"{plain}'" for letter, plain in zip("ďľĽť", "dlLt", strict=True)}
_SIDE_BY_SIDE |= {"Ĳ": "IJ", "ĳ": "ij", "Ŀ": "L·", "ŀ": "l·", "ŉ": "'n", "Đ": "Ð", "…": "..."}
_DOTLESS = {"i": "\N{LATIN SMALL LETTER DOTLESS I}", "j": "\N{LATIN SMALL LETTER DOTLESS J}"}
_CAPITAL_TOP, _SMALL_TOP, _BASELINE = 2, 4, 10  # rows


def trimmed(glyph: Mask) -> Mask:
    """To its ink, and one column after."""
    inked = np.flatnonzero(glyph.any(axis=0))
    return np.pad(glyph[:, inked[0] : inked[-1] + 1], ((0, 0), (0, 1)))


def composed(letter: str, drawn: Mapping[str, Mask]) -> Mask | None:
    if letter in _SIDE_BY_SIDE:
        return np.hstack([trimmed(drawn[part]) for part in _SIDE_BY_SIDE[letter]])
    plain, *marks = list(unicodedata.normalize("NFD", letter))
    if len(marks) != 1 or marks[0] not in _MARKS or plain not in drawn:
        return None
    name = _OTHER_MARKS.get(letter, _MARKS[marks[0]])
    mark, glyph = drawn[name], drawn[plain]
    if name not in _BELOW.values():
        glyph = drawn[_DOTLESS.get(plain, plain)]
        if glyph[:_SMALL_TOP].any():
            glyph = _shortened(glyph)
        elif name != "ring":
            mark = np.roll(mark, 1, axis=0)
    inked = np.flatnonzero(glyph.any(axis=0))
    left = max(0, (inked[0] + inked[-1] + 1 - mark.shape[1]) // 2)
    glyph = glyph.copy()
    glyph[:, left : left + mark.shape[1]] |= mark
    return glyph


def _shortened(glyph: Mask) -> Mask:
    """A tall letter makes room for its accent by giving up the row that it will miss least."""
    rows = range(_CAPITAL_TOP + 1, _BASELINE)
    spare = min(rows, key=lambda row: int((glyph[row] != glyph[row - 1]).sum()))
    return np.pad(np.delete(glyph, spare, axis=0), ((1, 0), (0, 0)))
