"""A frame, enlarged to fill its part of the window."""

from functools import lru_cache

import numpy as np

from beebpoker.core.scene import Frame
from beebpoker.hosts.window import pygame
from beebpoker.hosts.window.scaler import changed_rows, scale

SCAN_LINES = 256
GAP_SHADE = 0.4  # how much darker it is between two scan lines
CORNER_SHADE = 0.3
_STRIP = 128  # rows that are enlarged at once: few enough to stay in the processor's cache
_MASKS = 0xFF0000, 0xFF00, 0xFF, 0  # as nearly every display has them, so a blit is a plain copy


class Pane:
    def __init__(self, *, crt: bool = False) -> None:
        self.area = pygame.Rect(0, 0, 0, 0)
        self.fresh = pygame.Rect(0, 0, 0, 0)  # the part of `area` that last changed
        self.crt = crt
        self._shown: Frame | None = None
        self._copy: Frame | None = None  # a scene may reuse its arrays
        self._strip = pygame.Surface((0, 0))

    def update(self, frame: Frame | None, area: pygame.Rect) -> bool:
        """Take the frame, and say whether anything has changed."""
        if frame is self._shown and area == self.area:
            return False
        before, self._copy, rows = self._copy if area == self.area else None, None, range(0)
        if frame and area:
            rows = changed_rows(frame, before, area.height)
            self._copy = frame[0].copy(), frame[1].copy()
        self.fresh = pygame.Rect(area.left, area.top + rows.start, area.width, len(rows))
        self._shown, self.area = frame, area
        return True

    def draw(self, surface: pygame.Surface, part: pygame.Rect) -> pygame.Rect:
        """The rows that lie in a part of the surface. Returns where it drew."""
        area, part = self.area, part.clip(self.area)
        if not self._copy:
            return part
        if self._strip.get_width() != area.width:
            self._strip = pygame.Surface((area.width, _STRIP), 0, 32, _MASKS)
        for top in range(part.top - area.top, part.bottom - area.top, _STRIP):
            rows = min(_STRIP, part.bottom - area.top - top)
            scale(self._copy, pygame.surfarray.pixels2d(self._strip).T[:rows], top, area.height)
            if self.crt:
                self._strip.blit(_tube(*area.size), (0, -top), None, pygame.BLEND_RGB_MULT)
            surface.blit(self._strip, (area.left, area.top + top), (0, 0, area.width, rows))
        return part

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
