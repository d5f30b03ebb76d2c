"""VDU sequences whose pictures are recorded from the real machine, in pictures/."""

from pathlib import Path
from random import Random

import numpy as np
import pygame

from tests.bbc.vdu.screen import Screen, plot

PICTURES = Path(__file__).with_name("pictures")


def crtc(register, value):
    return bytes([23, 0, register, value]) + bytes(6)


def _card(mode, rows=6):
    """Coloured text, a triangle and a border, with the cursor off."""
    text = b"".join(bytes([17, n, 17, 128 + (n + 1) % 8]) + b"Ace`%d " % n for n in range(8))
    corners = [(1279, 0), (1279, 1023), (0, 1023), (0, 0)]
    border = b"".join(plot(5, *corner) for corner in corners)
    triangle = bytes([18, 0, 1]) + plot(4, 900, 200) + plot(85, 400, 700)
    return bytes([22, mode]) + crtc(10, 32) + text * rows + border + triangle


def _teletext(seed):
    """Random control codes, but for flash, among mosaics and the one letter that is a block."""
    random = Random(seed)
    controls = [code for code in range(128, 160) if code not in (136, 141)]
    mosaics = [*range(160, 192), *range(224, 256)]
    rows = []
    for _ in range(25):
        row, in_mosaics = [], False
        choices = controls + [*range(145, 152), 158, 158] + [141, 141] * (random.random() < 0.25)
        for _ in range(40):
            shown = random.choice(mosaics if in_mosaics else (160, 255))
            row.append(random.choice(choices) if random.random() < 0.5 else shown)
            in_mosaics = 145 <= row[-1] <= 151 or (in_mosaics and not 129 <= row[-1] <= 135)
        rows.append(bytes(row))
    return bytes([22, 7]) + crtc(10, 32) + b"".join(rows)[:-1]


_STEADY_CURSOR = crtc(10, 7) + bytes([31, 3, 1])
_PALETTE = b"".join(bytes([19, n, (3 * n + 2) % 8, 0, 0, 0]) for n in range(16))
_SHORTER = crtc(6, 26) + crtc(7, 31)

SCENES = {
    **{f"mode-{mode}": _card(mode) for mode in range(7)},
    **{f"scrolled-{mode}": _card(mode, 62 if mode == 3 else 32) for mode in (1, 3, 4, 6)},
    **{f"palette-{mode}": _card(mode) + _PALETTE for mode in (0, 1, 2)},
    **{f"cursor-{mode}": _card(mode) + _STEADY_CURSOR for mode in (0, 1, 2, 5, 6)},
    "block-cursor": _card(1) + crtc(10, 0) + bytes([31, 3, 1]),
    "shortened": _card(1) + crtc(6, 28),
    "recentred": _card(1) + _SHORTER,
    "later-start": _card(1) + _SHORTER + crtc(12, 7) + crtc(13, 0xE0),
    "narrowed": _card(1) + crtc(1, 64) + crtc(2, 90),
    "narrowed-slow": _card(5) + crtc(1, 32) + crtc(2, 45),
    "blanked": _card(1) + crtc(8, 0x30),
    **{f"teletext-{seed}": _teletext(seed) for seed in range(3)},
    "teletext-scrolled": _teletext(3) + b"\r\n" * 7,
    "teletext-cursor": bytes([22, 7]) + crtc(10, 0) + bytes([31, 3, 1]),
}


def ours(name):
    screen = Screen()
    screen.send(SCENES[name])
    return screen.pixels


def comparable(name, pixels):
    """Our teletext has its own letters and pixel size, so each block of a cell is sampled.

    Samples fall in the middle of a block and in the gap that separates it.
    """
    if not name.startswith("teletext"):
        return pixels
    cells = pixels.reshape(25, 20, 40, -1)
    columns = (np.array([0.05, 0.3, 0.55, 0.8]) * cells.shape[3]).astype(int)
    return cells[:, [3, 5, 9, 13, 15, 19]][..., columns]


def load(path):
    """A picture's physical colours."""
    guns = pygame.surfarray.array3d(pygame.image.load(path)).swapaxes(0, 1) > 127
    return guns @ np.array([1, 2, 4])
