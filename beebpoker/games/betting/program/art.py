"""Reads art from its text, and packs it as the drawing code wants it.

A file is a run of blocks, each a line `kind NAME` and then rows of text; `;` starts a comment.
`picture`, `layout` and `style` are described in basic_src/drawing. `table` is rows of numbers
from 0 to 255, for BASIC to read.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from bbc.cruncher.errors import CrunchError, Place
from bbc.media.decoding import decode

_INKS = ".#rg"
_COLOURS = "#rg."  # black, red, green, white
_WIDEST_PICTURE = 64
_THREE_INKS, _SYMMETRICAL = 0x80, 0x40
_LARGEST_PICTURE = 256  # bytes
_STYLE_WIDTH = 16

# Pips: how many rows of the layout make its upper half, and where they fall on the card.
_MIDDLE_ROW = 6
_FIRST_PIP_Y = 7
_PIP_ROW_HEIGHT = 4
_HAS_TWIN = 0x80


@dataclass(frozen=True)
class Art:
    kind: str
    name: str
    pieces: list[bytes]
    rows: list[str]  # as written


def _pack(digits: str) -> bytes:
    return bytes(int(digits[i : i + 8].ljust(8, "0"), 2) for i in range(0, len(digits), 8))


def _indexes(text: str, alphabet: str) -> list[int]:
    if strange := set(text) - set(alphabet):
        raise ValueError(f"{min(strange)!r} is not one of {alphabet}")
    return [alphabet.index(letter) for letter in text]


def _picture(rows: list[str]) -> bytes:
    width, flags = len(rows[0]), 0
    if width % 2 and all(row == row[::-1] for row in rows):
        width, flags = width // 2 + 1, _SYMMETRICAL
    inks = _indexes("".join(row[:width] for row in rows), _INKS)
    last_ink, flags = (3, flags | _THREE_INKS) if max(inks) > 1 else (1, flags)
    pixels = _pack("".join("1" * ink + "0" * (ink < last_ink) for ink in inks))
    if len(rows[0]) > _WIDEST_PICTURE or max(len(rows) + 1, len(pixels) + 2) > _LARGEST_PICTURE:
        raise ValueError("the picture is too big")
    return bytes([width - 1 | flags, len(rows)]) + pixels


def _layout(rows: list[str]) -> bytes:
    pips = []
    for row, text in enumerate(rows[: _MIDDLE_ROW + 1]):
        for column, letter in enumerate(text):
            has_twin = row < _MIDDLE_ROW and rows[-1 - row][-1 - column] == "#"
            if letter == "#":
                y = _FIRST_PIP_Y + row * _PIP_ROW_HEIGHT
                pips.append(y * 4 + column + _HAS_TWIN * has_twin)
    return bytes([len(pips), *pips])


def screen_byte(pixels: str) -> int:
    """Four pixels, each one of `#rg.`, as MODE 1 stores them."""
    colours = _indexes(pixels, _COLOURS)
    return _pack("".join(str(colour >> bit & 1) for bit in (1, 0) for colour in colours))[0]


def _style(rows: list[str]) -> bytes:
    lines = [row for row in rows if row != "-"]
    edge = rows.index("-") if "-" in rows else -1
    if edge < 0 or len(lines) - edge not in (1, 2, 4, 8):
        raise ValueError("a style needs a dash, then a pattern of 1, 2, 4 or 8 lines")
    if any(len(line) != _STYLE_WIDTH for line in lines):
        raise ValueError(f"a style is {_STYLE_WIDTH} pixels wide")
    body = [screen_byte(line[x : x + 4]) for line in lines for x in range(0, _STYLE_WIDTH, 4)]
    return bytes([edge, len(lines) - edge - 1, *body])


def _side_by_side(rows: list[str]) -> list[list[str]]:
    cells = [row.split() for row in rows]
    if len({tuple(map(len, row)) for row in cells}) != 1:
        raise ValueError("its rows are not all the same shape")
    return [list(column) for column in zip(*cells, strict=True)]


def _pieces(kind: str, rows: list[str]) -> list[bytes]:
    if kind == "picture":
        return [_picture(picture) for picture in _side_by_side(rows)]
    if kind == "layout":
        return [_layout(layout) for layout in _side_by_side(rows)]
    if kind == "style":
        return [_style(rows)]
    return [bytes(int(number) for row in rows for number in row.replace(",", " ").split())]


def _blocks(root: Path, file: str) -> Iterator[tuple[Place, list[str], list[str]]]:
    block: tuple[Place, list[str], list[str]] | None = None
    for number, line in enumerate(decode((root / file).read_bytes()).text.split("\n"), 1):
        words = line.partition(";")[0].split()
        if len(words) == 2 and words[0] in ("picture", "layout", "style", "table"):
            if block:
                yield block
            block = (Place(file, number), words, [])
        elif words and not block:
            raise CrunchError("expected picture, layout, style or table", Place(file, number))
        elif words and block:
            block[2].append(" ".join(words))
    if block:
        yield block


def read_art(root: Path, file: str) -> list[Art]:
    art = []
    for place, (kind, name), rows in _blocks(root, file):
        try:
            art.append(Art(kind, name, _pieces(kind, rows), rows))
        except ValueError as error:
            raise CrunchError(f"{name}: {error}", place) from None
    return art
