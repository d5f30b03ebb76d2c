"""The bar under a replay: where it has got to, and its buttons."""

from typing import NamedTuple

import numpy as np

from beebpoker.core.scene import Frame
from pyknock.ega import WIDTH, Box, Canvas, Colour, widgets

HEIGHT = 44
_CAPS = {"up": "↑", "left": "←", " ": "Space", "right": "→", "down": "↓", "escape": "Esc"}
_MARGIN = 5


class Button(NamedTuple):
    key: str
    label: str
    lit: bool = False


class Words(NamedTuple):
    place: str
    caption: str
    state: str
    buttons: tuple[Button, ...]


def button_box(place: int, count: int) -> Box:
    pitch = (WIDTH - _MARGIN) // count
    return Box(_MARGIN + place * pitch, 20, pitch - 3, 21)


def _scale(picture: Frame) -> int:
    """MODE 1 is doubled, to be as wide as EGA."""
    return int(WIDTH // picture[0].shape[1])


def _height(picture: Frame) -> int:
    return int(picture[0].shape[0] * _scale(picture))


def aspect_with_bar(aspect: float, picture: Frame) -> float:
    return aspect * _height(picture) / (_height(picture) + HEIGHT)


def key_at(x: int, y: int, picture: Frame, buttons: tuple[Button, ...]) -> str | None:
    for place, button in enumerate(buttons):
        if button_box(place, len(buttons)).contains(x, y - _height(picture)):
            return button.key
    return None


def _paint(words: Words) -> Frame:
    canvas = Canvas(WIDTH, HEIGHT, Colour.BLACK)
    widgets.bevel(canvas, Box(0, 0, WIDTH, HEIGHT), Colour.NAVY, Colour.SKY, Colour.BLACK)
    canvas.text(words.place, _MARGIN + 4, 4, Colour.SILVER)
    canvas.text(words.caption, WIDTH // 2, 4, align="centre")
    canvas.text(words.state, WIDTH - _MARGIN - 4, 4, Colour.YELLOW, align="right")
    for place, (key, label, lit) in enumerate(words.buttons):
        box = button_box(place, len(words.buttons))
        widgets.button(canvas, box, label, _CAPS.get(key, key.upper()), lit=lit)
    return canvas.frame()


class Bar:
    def __init__(self) -> None:
        self._last: tuple[Frame, Words, Frame] | None = None

    def under(self, picture: Frame, words: Words) -> Frame:
        """The very same frame for as long as both stay the same."""
        if not self._last or self._last[0] is not picture or self._last[1] != words:
            (pixels, palette), (bar, inks), scale = picture, _paint(words), _scale(picture)
            above = pixels.repeat(scale, axis=0).repeat(scale, axis=1)
            whole = np.vstack([above, bar + np.uint8(len(palette))]), np.vstack([palette, inks])
            self._last = picture, words, whole
        return self._last[2]
