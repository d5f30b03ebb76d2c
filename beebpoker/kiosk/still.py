"""Pictures that take no input."""

from functools import cache

import numpy as np

from beebpoker.scene import Frame
from beebpoker.strip.keypad import Quiet
from pyknock.ega import HEIGHT, WIDTH, Canvas, Colour
from pyknock.ega.palette import PALETTE

DIMMING = 3


class Still(Quiet):
    def __init__(self, frame: Frame, aspect: float) -> None:
        self._frame, self.aspect = frame, aspect

    def press(self, key: str) -> None:
        pass

    def click(self, x: int, y: int) -> None:
        pass

    def frame(self) -> Frame:
        return self._frame


@cache
def blank() -> Frame:
    return Canvas(ink=Colour.BLACK).frame()


def dimmed(frame: Frame) -> Frame:
    return frame[0], frame[1] // DIMMING


def laid_over(frame: Frame, sheet: Canvas) -> Frame:
    """An EGA sheet over a dimmed frame of any size and palette."""
    pixels, palette = dimmed(frame)
    canvas = Canvas.of(pixels + len(PALETTE)).resized(WIDTH, HEIGHT)
    canvas.blit(sheet, 0, 0)
    return canvas.pixels, np.vstack((PALETTE, palette))
