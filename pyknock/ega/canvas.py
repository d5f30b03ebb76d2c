"""A grid of colour numbers to draw on: the screen, or a sprite with clear pixels."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from .font import Mask, text_mask
from .palette import CLEAR, DARKER, PALETTE, Colour, Dither, Ink, spread, thresholds

WIDTH, HEIGHT = 640, 350
ASPECT = 4 / 3

Frame = tuple[NDArray[np.uint8], NDArray[np.uint8]]
Align = Literal["left", "centre", "right"]


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

    @property
    def centre(self) -> tuple[int, int]:
        return self.x + self.width // 2, self.y + self.height // 2

    def contains(self, x: int, y: int) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom

    def inset(self, across: int, down: int) -> "Box":
        return Box(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def moved(self, across: int, down: int) -> "Box":
        return Box(self.x + across, self.y + down, self.width, self.height)


class Canvas:
    """All drawing is clipped to the edges."""

    def __init__(self, width: int = WIDTH, height: int = HEIGHT, ink: Ink = CLEAR) -> None:
        self.pixels = spread(ink, width, height).copy()

    @classmethod
    def of(cls, pixels: NDArray[np.uint8]) -> Self:
        canvas = cls(0, 0)
        canvas.pixels = np.array(pixels, np.uint8, order="C")
        return canvas

    @property
    def width(self) -> int:
        return int(self.pixels.shape[1])

    @property
    def height(self) -> int:
        return int(self.pixels.shape[0])

    @property
    def mask(self) -> Mask:
        return np.not_equal(self.pixels, CLEAR)

    def frame(self) -> Frame:
        return self.pixels, PALETTE

    def copy(self) -> "Canvas":
        return Canvas.of(self.pixels)

    def mirrored(self) -> "Canvas":
        return Canvas.of(self.pixels[:, ::-1])

    def upside_down(self) -> "Canvas":
        return Canvas.of(self.pixels[::-1, ::-1])

    def resized(self, width: int, height: int) -> "Canvas":
        rows = (2 * np.arange(height) + 1) * self.height // (2 * height)
        columns = (2 * np.arange(width) + 1) * self.width // (2 * width)
        return Canvas.of(self.pixels[np.ix_(rows, columns)])

    def recoloured(self, changes: dict[Colour, Colour]) -> "Canvas":
        table = np.arange(256, dtype=np.uint8)
        table[list(changes)] = list(changes.values())
        return Canvas.of(table[self.pixels])

    def blit(self, sprite: "Canvas", x: int, y: int) -> None:
        self._put(sprite.pixels, sprite.mask, x, y)

    def stencil(self, mask: Mask, x: int, y: int, ink: Ink) -> None:
        """Paint through a mask. Dithers keep to the canvas's grid, so neighbours join up."""
        if not isinstance(ink, Dither) and ink != CLEAR:
            here, there = self._overlap(mask, x, y)
            np.copyto(self.pixels[here], np.uint8(ink), where=mask[there])
            return
        height, width = mask.shape
        paint = spread(ink, width + x % 4, height + y % 4)[y % 4 :, x % 4 :]
        self._put(paint, mask & (paint != CLEAR), x, y)

    def fill(self, box: Box, ink: Ink) -> None:
        x, y, width, height = box
        if isinstance(ink, Dither):
            self.stencil(np.ones((max(height, 0), max(width, 0)), np.bool_), x, y, ink)
        elif ink != CLEAR:
            self.pixels[max(y, 0) : max(y + height, 0), max(x, 0) : max(x + width, 0)] = int(ink)

    def outline(self, box: Box, ink: Ink) -> None:
        ring = np.ones((box.height, box.width), np.bool_)
        ring[1:-1, 1:-1] = False
        self.stencil(ring, box.x, box.y, ink)

    def gradient(self, box: Box, colours: Sequence[int]) -> None:
        """Dither from the first colour at the top through to the last at the bottom."""
        levels = np.linspace(0, 1, box.height)[:, None].repeat(box.width, axis=1)
        self.blit(shaded(levels, colours), box.x, box.y)

    def shadow(self, mask: Mask, x: int, y: int) -> None:
        """Darken what lies under the mask."""
        here, there = self._overlap(mask, x, y)
        np.copyto(self.pixels[here], DARKER.take(self.pixels[here]), where=mask[there])

    def dim(self) -> None:
        self.pixels = DARKER.take(self.pixels)

    def text(
        self,
        text: str,
        x: int,
        y: int,
        ink: Ink = Colour.WHITE,
        *,
        align: Align = "left",
        shadow: int | None = None,
        fixed: bool = False,
        scale: int = 1,
    ) -> int:
        """Write one line, in 8-pixel cells if `fixed`, and return the x at which it ends."""
        mask = text_mask(text, fixed, scale)
        width = int(mask.shape[1])
        x -= {"left": 0, "centre": width // 2, "right": width}[align]
        if shadow is not None:
            self.stencil(mask, x + scale, y + 1, shadow)
        self.stencil(mask, x, y, ink)
        return x + width

    def _put(self, paint: NDArray[np.uint8], mask: Mask, x: int, y: int) -> None:
        here, there = self._overlap(mask, x, y)
        np.copyto(self.pixels[here], paint[there], where=mask[there])

    def _overlap(
        self, mask: Mask, x: int, y: int
    ) -> tuple[tuple[slice, slice], tuple[slice, slice]]:
        """The part that a mask at x, y shares with the canvas: as we index it, and as it does."""
        left, top = max(x, 0), max(y, 0)
        right = max(left, min(x + mask.shape[1], self.width))
        bottom = max(top, min(y + mask.shape[0], self.height))
        return np.s_[top:bottom, left:right], np.s_[top - y : bottom - y, left - x : right - x]


def shaded(levels: NDArray[np.floating], colours: Sequence[int]) -> Canvas:
    """Levels from 0 to 1 as an ordered dither along a ramp of colours."""
    height, width = levels.shape
    sixteenths = np.rint(levels.clip(0, 1) * (len(colours) - 1) * 16).astype(np.intp)
    steps = sixteenths // 16 + (sixteenths % 16 > thresholds(width, height))
    return Canvas.of(np.array(colours, np.uint8)[steps])
