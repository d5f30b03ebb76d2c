"""Lines of text that the window lays over the picture: notices and the list of keys."""

import textwrap
from functools import lru_cache

from beebpoker.window import pygame

COLUMNS = 72
PADDING = 10


@lru_cache(maxsize=1)
def render(text: str, window_width: int) -> pygame.Surface:
    pygame.font.init()
    font = pygame.font.Font(None, max(16, window_width // 40))
    lines = [part for line in text.splitlines() for part in textwrap.wrap(line, COLUMNS) or [""]]
    rows = [font.render(line, True, "white") for line in lines]
    width = max(row.get_width() for row in rows) + 2 * PADDING
    panel = pygame.Surface((width, len(rows) * font.get_linesize() + 2 * PADDING))
    for number, row in enumerate(rows):
        panel.blit(row, (PADDING, PADDING + number * font.get_linesize()))
    return panel
