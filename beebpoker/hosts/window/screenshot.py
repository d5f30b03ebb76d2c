"""A frame as a PNG file, at the frame's own size."""

import io
from pathlib import Path

from beebpoker.core.scene import Frame
from beebpoker.hosts.window import pygame


def save_screenshot(frame: Frame, path: Path) -> None:
    pixels, palette = frame
    height, width = pixels.shape
    surface = pygame.image.frombytes(palette[pixels].tobytes(), (width, height), "RGB")
    png = io.BytesIO()
    pygame.image.save(surface, png, "png")
    path.write_bytes(png.getvalue())
