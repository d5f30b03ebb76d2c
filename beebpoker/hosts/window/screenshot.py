"""A frame as a PNG file, at the frame's own size."""

import io

from beebpoker.core.scene import Frame
from beebpoker.hosts.window import pygame


def png_of(frame: Frame) -> bytes:
    pixels, palette = frame
    height, width = pixels.shape
    surface = pygame.image.frombytes(palette[pixels].tobytes(), (width, height), "RGB")
    png = io.BytesIO()
    pygame.image.save(surface, png, "png")
    return png.getvalue()
