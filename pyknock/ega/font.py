"""The 8x14 font of font.txt, set in fixed cells or with each letter trimmed to its width."""

import unicodedata
from functools import cache, lru_cache
from importlib.resources import files

import numpy as np
from numpy.typing import NDArray

CELL_WIDTH = 8
LINE_HEIGHT = 14
_SPACE_WIDTH = 5

Mask = NDArray[np.bool_]


@cache
def glyphs() -> dict[str, Mask]:
    """The source is bands of glyphs side by side, each under its character."""
    found = {" ": np.zeros((LINE_HEIGHT, CELL_WIDTH), np.bool_)}
    source = files(__package__).joinpath("font.txt").read_text(encoding="utf-8")
    for band in source.split("\n\n"):
        characters, *rows = (line.split() for line in band.splitlines())
        for column, character in enumerate(characters):
            found[character] = np.array([[dot == "#" for dot in row[column]] for row in rows])
    return found


def _cell(character: str) -> Mask:
    """A letter that the font lacks loses its accent; failing that it is a question mark."""
    font = glyphs()
    return font.get(character, font.get(unicodedata.normalize("NFD", character)[0], font["?"]))


@lru_cache(maxsize=256)
def _trimmed(character: str) -> Mask:
    cell = _cell(character)
    inked = np.flatnonzero(cell.any(axis=0))
    if not inked.size:
        return cell[:, :_SPACE_WIDTH]
    return np.pad(cell[:, inked[0] : inked[-1] + 1], ((0, 0), (0, 1)))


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
        for word in paragraph.split():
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
