"""An EGA display and a PC speaker: 640x350, sixteen colours at a time, one square wave."""

from .canvas import ASPECT, HEIGHT, WIDTH, Box, Canvas, Frame
from .font import LINE_HEIGHT, text_width, wrap
from .palette import Colour, Dither, Ink
from .picture import Pictures
from .speaker import Speaker

__all__ = [
    "ASPECT",
    "HEIGHT",
    "LINE_HEIGHT",
    "WIDTH",
    "Box",
    "Canvas",
    "Colour",
    "Dither",
    "Frame",
    "Ink",
    "Pictures",
    "Speaker",
    "text_width",
    "wrap",
]
