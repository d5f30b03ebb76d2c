"""Sprites from text. A .pic file holds pictures, each a list of drawing steps:

    picture NAME WIDTH HEIGHT   starts a picture, all clear
    fill INK[,EDGE] PATH        a shape, with an outline if EDGE is given (see shapes.py)
    shade INK[,EDGE] PATH       a shape that keeps inside the last `fill`
    line INK PATH               a thin line
    trace INK PATH              a thin line that keeps inside the last `fill`
    use NAME X Y [mirrored]     another picture
    pixels X Y                  the indented rows below, one of PIXEL_LETTERS to a pixel

An ink is a colour (`navy`), an even dither (`navy+sky`), a dither with so many sixteenths of the
second colour (`navy+sky:4`) or a picture used as a tile (`@ermine`). `clear` is a colour too.
Indented lines continue a step, and a line that starts with `#` is a comment.
"""

import re
from collections.abc import Iterator
from importlib.resources import files

import numpy as np

from .canvas import Canvas
from .font import Mask
from .palette import CLEAR, Colour, Dither, spread, tiled
from .shapes import edge, filled, stroked

PIXEL_LETTERS = {".": CLEAR} | dict(zip("#nbdgmrRoetpyslw", Colour, strict=True))
"""black navy sky pine green maroon red scarlet brown rose tan pink yellow slate silver white"""

_COLOURS = {"clear": CLEAR} | {colour.name.lower(): colour for colour in Colour}


class Pictures:
    """The pictures of one source, each drawn when first asked for. Copy one before changing it."""

    def __init__(self, source: str) -> None:
        self._steps: dict[str, list[list[str]]] = {}
        self._drawn: dict[str, Canvas] = {}
        steps: list[list[str]] = []
        for statement in re.split(r"\n(?=\S)", source.strip()):
            words = statement.split()
            if words[0] == "picture":
                steps = self._steps[words[1]] = []
            if not statement.startswith("#"):
                steps.append(words)

    @classmethod
    def load(cls, package: str, name: str) -> "Pictures":
        return cls(files(package).joinpath(f"{name}.pic").read_text(encoding="utf-8"))

    def __iter__(self) -> Iterator[str]:
        return iter(self._steps)

    def __getitem__(self, name: str) -> Canvas:
        if name not in self._drawn:
            (*_, width, height), *steps = self._steps[name]
            canvas = Canvas(int(width), int(height))
            inside = ~canvas.mask
            for verb, *words in steps:
                try:
                    inside = self._draw(canvas, inside, verb, words)
                except (KeyError, ValueError) as error:
                    raise ValueError(f"picture {name}: bad {verb} step: {error}") from error
            self._drawn[name] = canvas
        return self._drawn[name]

    def _draw(self, canvas: Canvas, inside: Mask, verb: str, words: list[str]) -> Mask:
        """Do one step, and return the area that `shade` and `trace` now keep inside."""
        size = canvas.width, canvas.height
        match verb, words:
            case "pixels", [x, y, *rows]:
                pixels = [[PIXEL_LETTERS[letter] for letter in row] for row in rows]
                width = max(map(len, pixels))
                padded = [row + [CLEAR] * (width - len(row)) for row in pixels]
                canvas.blit(Canvas.of(np.array(padded, np.uint8)), int(x), int(y))
            case "use", [name, x, y]:
                canvas.blit(self[name], int(x), int(y))
            case "use", [name, x, y, "mirrored"]:
                canvas.blit(self[name].mirrored(), int(x), int(y))
            case "line" | "trace", [ink, *path]:
                line = stroked(" ".join(path), *size)
                self._paint(canvas, line & inside if verb == "trace" else line, ink)
            case "fill" | "shade", [inks, *path]:
                shape = filled(" ".join(path), *size)
                limit = inside if verb == "shade" else shape
                ink, _, edge_ink = inks.partition(",")
                self._paint(canvas, shape & limit, ink)
                if edge_ink:
                    self._paint(canvas, edge(shape) & limit, edge_ink)
                if verb == "fill":
                    return shape & ~edge(shape) if edge_ink else shape
            case _:
                raise ValueError("no such step")
        return inside

    def _paint(self, canvas: Canvas, mask: Mask, ink: str) -> None:
        size = canvas.width, canvas.height
        if ink.startswith("@"):
            paint = tiled(self[ink[1:]].pixels, *size)
        else:
            names, _, sixteenths = ink.partition(":")
            under, _, over = names.partition("+")
            mix = Dither(_COLOURS[under], _COLOURS[over or under], int(sixteenths or 8))
            paint = spread(mix, *size)
        np.copyto(canvas.pixels, paint, where=mask & (paint != CLEAR))
