"""The 8x14 font of font.txt and latin.txt, set in fixed cells or trimmed to each letter."""

import re
import unicodedata
from functools import cache, lru_cache
from importlib.resources import files

import numpy as np

from .accents import Mask, composed, trimmed

__all__ = [
    "CELL_WIDTH",
    "LINE_HEIGHT",
    "Mask",
    "glyph",
    "glyphs",
    "text_mask",
    "text_width",
    "wrap",
]

CELL_WIDTH = 8
LINE_HEIGHT = 14
_SPACE_WIDTH = 5
_WORD = re.compile(r"[\S\N{NO-BREAK SPACE}\N{NARROW NO-BREAK SPACE}]+")


@cache
def glyphs(sheet: str = "font.txt") -> dict[str, Mask]:
    """The source is bands of glyphs side by side, each under its character."""
    found = {" ": np.zeros((LINE_HEIGHT, CELL_WIDTH), np.bool_)}
    source = files(__package__).joinpath(sheet).read_text(encoding="utf-8")
    for band in source.split("\n\n"):
        characters, *rows = (line.split() for line in band.splitlines())
        for column, character in enumerate(characters):
            found[character] = np.array([[dot == "#" for dot in row[column]] for row in rows])
    return found


def glyph(character: str) -> Mask | None:
    """None if the font lacks it. Beyond ASCII, some are wider than a cell."""
    if character in glyphs():
        return glyphs()[character]
    if unicodedata.category(character) == "Zs":  # such as a space that `wrap` does not break at
        return glyphs()[" "]
    drawn = glyphs() | glyphs("latin.txt")
    return drawn[character] if character in drawn else composed(character, drawn)


@lru_cache(maxsize=512)
def _cell(character: str) -> Mask:
    found = glyph(character)
    return glyphs()["?"] if found is None else found


@lru_cache(maxsize=512)
def _trimmed(character: str) -> Mask:
    cell = _cell(character)
    return trimmed(cell) if cell.any() else cell[:, :_SPACE_WIDTH]


@lru_cache(maxsize=512)
def text_mask(text: str, fixed: bool = False, scale: int = 1) -> Mask:
    letters = map(_cell if fixed else _trimmed, text)
    mask = np.hstack([np.zeros((LINE_HEIGHT, 0), np.bool_), *letters])
    return mask.repeat(scale, axis=0).repeat(scale, axis=1)


@lru_cache(maxsize=512)
def text_width(text: str) -> int:
    return sum(_trimmed(character).shape[1] for character in text)


def wrap(text: str, width: int) -> list[str]:
    """Lines no wider than `width` pixels. A word that is too long for a line is cut."""
    lines = []
    for paragraph in text.split("\n"):
        line = ""
        for word in _WORD.findall(paragraph):
            if line and text_width(f"{line} {word}") > width:
                lines.append(line)
                line = ""
            for character in f" {word}" if line else word:
                if line and text_width(line + character) > width:
                    lines.append(line)
                    line = ""
                line += character
        lines.append(line)
    return lines
