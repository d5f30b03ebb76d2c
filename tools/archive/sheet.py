"""Draws our pictures of some discs beside the real machine's, on one sheet."""

import io
from pathlib import Path

import pygame

from tools.archive.playing import OurRun, RealRun

_WIDTH, _HEIGHT, _CAPTION, _GAP = 320, 256, 20, 6
_PAPER, _INK = "gray30", "white"
_PAIRS_ACROSS = 3
_INSIDE_BORDER = 104, 40, 672, 536  # of the real machine's picture


def draw(runs: dict[str, tuple[OurRun, RealRun]], path: Path) -> None:
    pairs = [
        (name, ours.pictures[number : number + 1], png)
        for name, (ours, real) in runs.items()
        for number, png in enumerate(real.pictures)
    ]
    pygame.font.init()
    font = pygame.font.Font(None, _CAPTION)
    across, down = _WIDTH + _GAP, _HEIGHT + _CAPTION + _GAP
    rows = -(-len(pairs) // _PAIRS_ACROSS)
    sheet = pygame.Surface((2 * across * min(len(pairs), _PAIRS_ACROSS), down * rows))
    sheet.fill(_PAPER)

    def place(picture: pygame.Surface, caption: str, left: int, top: int) -> None:
        sheet.blit(font.render(caption, True, _INK), (left, top + _GAP))
        sheet.blit(pygame.transform.smoothscale(picture, (_WIDTH, _HEIGHT)), (left, top + _CAPTION))

    for number, (name, ours, png) in enumerate(pairs):
        row, column = divmod(number, _PAIRS_ACROSS)
        left, top = 2 * column * across, row * down
        for rgb in ours:  # none, if ours had stopped
            picture = pygame.image.frombytes(rgb.tobytes(), (rgb.shape[1], rgb.shape[0]), "RGB")
            place(picture, "ours", left, top)
        theirs = pygame.image.load(io.BytesIO(png)).subsurface(_INSIDE_BORDER)
        place(theirs, f"real: {name}", left + across, top)
    path.parent.mkdir(parents=True, exist_ok=True)
    pygame.image.save(sheet, path)
