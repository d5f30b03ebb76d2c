"""What is on the screen at one moment, and how a sheet is laid over it."""

from functools import cache
from typing import NamedTuple

import numpy as np

from beebpoker.core.scene import Frame, QuietScene, Scene
from pyknock.ega import ASPECT, HEIGHT, WIDTH, Canvas, Colour
from pyknock.ega.palette import PALETTE

DIMMING = 3


class Pictures(NamedTuple):
    frame: Frame
    aspect: float = ASPECT
    strip: Scene | None = None


class Still(QuietScene):
    """A strip that is only a picture."""

    def __init__(self, frame: Frame, aspect: float) -> None:
        self._frame, self.aspect = frame, aspect

    def frame(self) -> Frame:
        return self._frame


@cache
def blank() -> Pictures:
    return Pictures(Canvas(ink=Colour.BLACK).frame())


def covered(pictures: Pictures, sheet: Canvas) -> Pictures:
    """An EGA sheet over dimmed pictures of any size and palette."""
    frame, aspect, strip = pictures
    pixels, palette = _dimmed(frame)
    canvas = Canvas.of(pixels + len(PALETTE)).resized(WIDTH, HEIGHT)
    canvas.blit(sheet, 0, 0)
    still = Still(_dimmed(strip.frame()), strip.aspect) if strip else None
    return Pictures((canvas.pixels, np.vstack((PALETTE, palette))), aspect, still)


def _dimmed(frame: Frame) -> Frame:
    return frame[0], frame[1] // DIMMING
