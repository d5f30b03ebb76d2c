"""A frame, enlarged to fill its part of the window."""

from functools import lru_cache

import numpy as np

from beebpoker.core.scene import Frame
from beebpoker.hosts.window import pygame
from beebpoker.hosts.window.scaler import scale

SCAN_LINES = 256
GAP_SHADE = 0.4  # how much darker it is between two scan lines
CORNER_SHADE = 0.3
_MASKS = 0xFF0000, 0xFF00, 0xFF, 0  # as nearly every display has them, so a blit is a plain copy


class Pane:
    def __init__(self, *, crt: bool = False) -> None:
        self.area = pygame.Rect(0, 0, 0, 0)
        self.picture = pygame.Surface((0, 0))
        self.crt = crt
        self._shown: Frame | None = None
        self._copy: Frame | None = None  # of what `picture` shows; a scene may reuse its arrays
        self.fresh = pygame.Rect(0, 0, 0, 0)  # the part of `picture` that last changed

    def update(self, frame: Frame | None, area: pygame.Rect) -> bool:
        """Bring `picture` up to date, and say whether anything has changed."""
        if frame is self._shown and area == self.area:
            return False
        if frame is None or not area:
            self.picture = pygame.Surface((0, 0))
        else:
            if area.size != self.picture.get_size():
                self.picture, self._copy = pygame.Surface(area.size, 0, 32, _MASKS), None
            rows = scale(frame, pygame.surfarray.pixels2d(self.picture).T, self._copy)
            self._copy = frame[0].copy(), frame[1].copy()
            self.fresh = pygame.Rect(0, rows.start, area.width, len(rows))
            if self.crt:
                self.picture.blit(_tube(*area.size), self.fresh, self.fresh, pygame.BLEND_RGB_MULT)
        self._shown, self.area = frame, area
        return True

    def forget(self) -> None:
        """The next update draws it all."""
        self._shown = self._copy = None

    def position(self, point: tuple[float, float]) -> tuple[int, int] | None:
        """The frame's pixel under a point of the window, if there is one."""
        if self._shown is None or not self.area.collidepoint(point):
            return None
        rows, columns = self._shown[0].shape
        return (
            int((point[0] - self.area.left) * columns / self.area.width),
            int((point[1] - self.area.top) * rows / self.area.height),
        )


@lru_cache(maxsize=4)
def _tube(width: int, height: int) -> pygame.Surface:
    """The light that a picture tube lets through: scan lines, dimmer towards its corners."""
    pitch = max(2, round(height / SCAN_LINES))  # whole pixels, or the lines would beat
    gaps = (np.arange(height) % pitch / (pitch - 1)) ** 3
    across, down = np.ogrid[-1 : 1 : width * 1j, -1 : 1 : height * 1j]
    light = (1 - GAP_SHADE * gaps) * (1 - CORNER_SHADE * (across**4 + down**4) / 2)
    shade = pygame.Surface((width, height), 0, 32)
    pygame.surfarray.blit_array(shade, (light * 255).astype(np.uint32) * 0x010101)
    return shade
