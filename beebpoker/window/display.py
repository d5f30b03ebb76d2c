"""The window itself: its size, fullscreen, and putting a frame in it."""

import os

import numpy as np

from beebpoker.scene import Frame
from beebpoker.window import pygame
from beebpoker.window.scaler import fit, scale

# SDL falls back on these when there is nothing to show a window on.
UNSEEN_DRIVERS = {"dummy", "offscreen", "evdev"}
# Heights that are whole multiples of the BBC's 256 lines, in a window wide enough for 4:3.
WINDOW_SIZES = [(1366, 1024), (1024, 768), (683, 512)]
DESKTOP_SHARE = 0.9


def has_display() -> bool:
    try:
        pygame.display.init()
    except pygame.error:
        return False
    asked_for = os.environ.get("SDL_VIDEODRIVER")
    return bool(asked_for) or pygame.display.get_driver() not in UNSEEN_DRIVERS


class Display:
    def __init__(self, *, fullscreen: bool = False) -> None:
        pygame.display.init()
        if pygame.display.get_driver() == "x11":
            # Shared memory is quicker than a texture, above all where OpenGL is emulated.
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        self._desktop = pygame.display.get_desktop_sizes()[0]
        room = [side * DESKTOP_SHARE for side in self._desktop]
        fitting = [size for size in WINDOW_SIZES if size[0] <= room[0] and size[1] <= room[1]]
        self._window_size = fitting[0] if fitting else WINDOW_SIZES[-1]
        self.fullscreen = fullscreen
        self._area = pygame.Rect(0, 0, 1, 1)
        self._pixels = np.zeros((1, 1), np.uint32)
        self._picture = pygame.Surface((1, 1))
        self._shown: Frame | None = None
        self._overlay: pygame.Surface | None = None
        self._open()

    @property
    def size(self) -> tuple[int, int]:
        return self._surface.get_size()

    @property
    def _surface(self) -> pygame.Surface:
        surface = pygame.display.get_surface()
        assert surface is not None
        return surface

    def _open(self) -> None:
        if self.fullscreen:
            pygame.display.set_mode(self._desktop, pygame.FULLSCREEN)
        else:
            pygame.display.set_mode(self._window_size, pygame.RESIZABLE)
            if self.size != self._window_size:  # SDL ignores the size as it leaves fullscreen
                pygame.display.set_mode(self._window_size, pygame.RESIZABLE)
        self.invalidate()

    def toggle_fullscreen(self) -> None:
        if not self.fullscreen:
            self._window_size = self.size
        self.fullscreen = not self.fullscreen
        self._open()

    def invalidate(self) -> None:
        """The window was resized or uncovered."""
        self._stale = True

    def show(self, frame: Frame, aspect: float, overlay: pygame.Surface | None = None) -> None:
        """Draw the frame, with `overlay` along the foot. Costs nothing if neither has changed."""
        if frame is self._shown and overlay is self._overlay and not self._stale:
            return
        area = pygame.Rect(fit(self.size, aspect, rows=len(frame[0])))
        if area.size != self._picture.get_size():
            self._pixels = np.zeros((area.height, area.width), np.uint32)
            self._picture = pygame.image.frombuffer(self._pixels.data, area.size, "BGRA")
            self._picture.set_alpha(None)
        scale(frame, self._pixels)
        surface = self._surface
        if self._stale or area != self._area or self._overlay:
            surface.fill("black")
        surface.blit(self._picture, area)
        if overlay:
            surface.blit(overlay, overlay.get_rect(midbottom=surface.get_rect().midbottom))
        pygame.display.flip()
        self._area, self._shown, self._overlay, self._stale = area, frame, overlay, False

    def frame_position(self, position: tuple[float, float]) -> tuple[int, int] | None:
        """The frame's pixel under a point of the window, if there is one."""
        if self._shown is None or not self._area.collidepoint(position):
            return None
        rows, columns = self._shown[0].shape
        return (
            int((position[0] - self._area.left) * columns / self._area.width),
            int((position[1] - self._area.top) * rows / self._area.height),
        )
