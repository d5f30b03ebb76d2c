"""Lines of text that the window lays over the picture: notices and the list of keys."""

import textwrap
from functools import lru_cache

from beebpoker.hosts.window import pygame
from pyknock.ega import LINE_HEIGHT, WIDTH, Box, Canvas, Colour
from pyknock.ega.font import CELL_WIDTH

COLUMNS = 76
PADDING = 6


@lru_cache(maxsize=1)
def render(text: str, window: tuple[int, int]) -> pygame.Surface:
    lines = [part for line in text.splitlines() for part in textwrap.wrap(line, COLUMNS)]
    width = max(map(len, lines)) * CELL_WIDTH + 2 * PADDING
    height = len(lines) * LINE_HEIGHT + 2 * PADDING
    panel = Canvas(width, height, Colour.NAVY)
    panel.outline(Box(0, 0, width, height), Colour.SKY)
    for row, line in enumerate(lines):
        panel.text(line, PADDING, PADDING + row * LINE_HEIGHT, fixed=True)
    pixels, palette = panel.frame()
    surface = pygame.image.frombytes(palette[pixels].tobytes(), (width, height), "RGB")
    return pygame.transform.scale_by(surface, max(1, min(window[0] // WIDTH, window[1] // height)))
