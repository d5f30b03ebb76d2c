"""A strip of EGA pixels set under any picture, as one frame."""

from collections.abc import Callable
from typing import Generic, TypeVar

import numpy as np

from beebpoker.core.scene import Frame
from pyknock.ega import WIDTH, Canvas, Colour

Content = TypeVar("Content")


class Footing(Generic[Content]):
    """A narrow picture, such as MODE 1's, is enlarged to the strip; the strip, to a wide one."""

    def __init__(self, height: int, paint: Callable[[Canvas, Content], None]) -> None:
        self._height, self._paint = height, paint
        self._strip: tuple[Content, Frame] | None = None
        self._last: tuple[Frame, Frame, Frame] | None = None

    def aspect(self, picture: Frame, aspect: float) -> float:
        rows = len(picture[0]) * _enlargement(picture)
        return aspect * rows / (rows + self._height * _block(picture, aspect)[1])

    def under(self, picture: Frame, aspect: float, content: Content) -> Frame:
        """The very same frame for as long as both stay the same."""
        if not self._strip or self._strip[0] != content:
            canvas = Canvas(WIDTH, self._height, Colour.BLACK)
            self._paint(canvas, content)
            self._strip = content, canvas.frame()
        strip = self._strip[1]
        if not self._last or self._last[0] is not picture or self._last[1] is not strip:
            (pixels, palette), scale = picture, _enlargement(picture)
            above = pixels.repeat(scale, axis=1).repeat(scale, axis=0) if scale > 1 else pixels
            _, down = _block(picture, aspect)
            columns = np.arange(above.shape[1]) * WIDTH // above.shape[1]
            below = strip[0] if above.shape[1] == WIDTH else strip[0][:, columns]
            below = below.repeat(down, axis=0) + np.uint8(len(palette))
            whole = np.vstack([above, below]), np.vstack([palette, strip[1]])
            self._last = picture, strip, whole
        return self._last[2]

    def locate(self, picture: Frame, aspect: float, x: int, y: int) -> tuple[bool, int, int]:
        """Whether a pixel of the whole is in the strip, and its place there or in the picture."""
        scale, (across, down) = _enlargement(picture), _block(picture, aspect)
        below = y - len(picture[0]) * scale
        return (True, x // across, below // down) if below >= 0 else (False, x // scale, y // scale)


def _enlargement(picture: Frame) -> int:
    return max(1, WIDTH // int(picture[0].shape[1]))


def _block(picture: Frame, aspect: float) -> tuple[int, int]:
    """The whole frame's pixels, across and down, for one of the strip's: about a square."""
    rows, columns = picture[0].shape
    across = max(1, columns // WIDTH)
    return across, max(1, round(across * aspect * rows / columns))
