"""Fonts kept as text: blocks of lines, with glyphs side by side in dots and hashes."""

from itertools import groupby

import numpy as np
from numpy.typing import NDArray


def _is_picture(line: str) -> bool:
    return set(line) <= set(".# ") and bool(line.strip())


def read_sheet(sheet: str) -> NDArray[np.bool_]:
    """The dots by glyph, row and column."""
    glyphs = [
        [[dot == "#" for dot in row] for row in rows]
        for is_picture, lines in groupby(sheet.splitlines(), _is_picture)
        if is_picture
        for rows in zip(*(line.split() for line in lines), strict=True)
    ]
    return np.array(glyphs)
