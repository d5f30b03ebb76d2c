"""Marks on a pygame surface, in the finish of the EGA tables."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from beebpoker.hosts.kiosk.photos import Photo
from beebpoker.hosts.window import pygame
from pyknock.art import room
from pyknock.ega import Box, Canvas, Colour
from pyknock.ega.palette import CLEAR, PALETTE

_RGB = [(int(red), int(green), int(blue)) for red, green, blue in PALETTE]
_RGBA = np.zeros((CLEAR + 1, 4), np.uint8)
_RGBA[: len(PALETTE)] = [(*rgb, 255) for rgb in _RGB]


def fill(surface: pygame.Surface, box: Box, colour: Colour) -> None:
    surface.fill(_RGB[colour], box)


def bevel(
    surface: pygame.Surface, box: Box, depth: int, face: Colour, light: Colour, dark: Colour
) -> None:
    fill(surface, box, dark)
    fill(surface, box._replace(width=box.width - depth, height=box.height - depth), light)
    fill(surface, box.inset(depth, depth), face)


def board(surface: pygame.Surface, box: Box, dot: int, face: Colour) -> None:
    """In a brass frame, three dots wide."""
    bevel(surface, box, dot, Colour.TAN, Colour.YELLOW, Colour.BROWN)
    bevel(surface, box.inset(2 * dot, 2 * dot), dot, face, Colour.BROWN, Colour.YELLOW)


def ring(surface: pygame.Surface, box: Box, dot: int) -> None:
    """Shows by its shape, on any colour."""
    pygame.draw.rect(surface, _RGB[Colour.BLACK], box, 5 * dot)
    pygame.draw.rect(surface, _RGB[Colour.WHITE], box, 3 * dot)


def outline(surface: pygame.Surface, box: Box, dot: int) -> None:
    pygame.draw.rect(surface, _RGB[Colour.BLACK], box, 3 * dot)
    pygame.draw.rect(surface, _RGB[Colour.YELLOW], box, 2 * dot)


def ink(
    surface: pygame.Surface, coverage: NDArray[np.uint8], x: int, y: int, colour: Colour
) -> None:
    if coverage.size:
        stamp = pygame.Surface(coverage.shape[::-1], pygame.SRCALPHA)
        stamp.fill(_RGB[colour])
        pygame.surfarray.pixels_alpha(stamp)[:] = coverage.T
        surface.blit(stamp, (x, y))


def picture(surface: pygame.Surface, source: Canvas | Photo, box: Box) -> None:
    surface.blit(_resized(source, box.width, box.height), box)


@lru_cache(maxsize=16)
def _resized(source: Canvas | Photo, width: int, height: int) -> pygame.Surface:
    if isinstance(source, Photo):
        return pygame.image.frombytes(source.pixels((width, height)), (width, height), "RGBA")
    # Enlarged by a whole number first, so that only the edges of its pixels are blended.
    across, down = width // source.width + 1, height // source.height + 1
    small = pygame.image.frombytes(
        _RGBA[source.pixels].tobytes(), (source.width, source.height), "RGBA"
    )
    large = pygame.transform.scale(small, (source.width * across, source.height * down))
    return pygame.transform.smoothscale(large, (width, height))


def wallpaper(surface: pygame.Surface, box: Box, dot: int, *, baize: bool) -> None:
    surface.blit(_wallpaper(surface.get_size(), dot, baize), box, box)


@lru_cache(maxsize=2)
def _wallpaper(size: tuple[int, int], dot: int, baize: bool) -> pygame.Surface:
    whole = Box(0, 0, size[0] // dot + 1, size[1] // dot + 1)
    canvas = Canvas(whole.width, whole.height, Colour.BLACK)
    (room.baize if baize else room.wall)(canvas, whole)
    small = pygame.image.frombytes(canvas.pixels.tobytes(), whole[2:], "P")
    small.set_palette(_RGB)
    return pygame.transform.scale(small, (whole.width * dot, whole.height * dot))
