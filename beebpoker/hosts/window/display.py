"""The window itself: its size, fullscreen, and putting a frame in it."""

import os

from beebpoker.core.scene import Frame, Scene
from beebpoker.core.show import Panel
from beebpoker.hosts.window import pygame
from beebpoker.hosts.window.dock import USUAL, Dock, zoom_for
from beebpoker.hosts.window.pane import Pane
from beebpoker.hosts.window.scaler import fit

# SDL falls back on these when there is nothing to show a window on.
UNSEEN_DRIVERS = {"dummy", "offscreen", "evdev"}
# Heights that are whole multiples of the BBC's 256 lines, in a window wide enough for 4:3.
WINDOW_SIZES = [(1366, 1024), (1024, 768), (683, 512)]
DESKTOP_SHARE = 0.9
RUNTIME_FOLDER = "XDG_RUNTIME_DIR"


def has_display() -> bool:
    # Without this variable Wayland's library prints an error, when it has only to find nothing.
    unset = RUNTIME_FOLDER not in os.environ
    os.environ.setdefault(RUNTIME_FOLDER, os.devnull)
    try:
        pygame.display.init()
    except pygame.error:
        return False
    finally:
        if unset:
            del os.environ[RUNTIME_FOLDER]
    asked_for = os.environ.get("SDL_VIDEODRIVER")
    return bool(asked_for) or pygame.display.get_driver() not in UNSEEN_DRIVERS


class Display:
    def __init__(self, *, fullscreen: bool = False, crt: bool = False) -> None:
        pygame.display.init()
        if pygame.display.get_driver() == "x11":
            # Shared memory is quicker than a texture, above all where OpenGL is emulated.
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        os.environ.setdefault("SDL_VIDEO_CENTERED", "1")  # or a window grows off the desktop
        self._desktop = pygame.display.get_desktop_sizes()[0]
        room = [side * DESKTOP_SHARE for side in self._desktop]
        fitting = [size for size in WINDOW_SIZES if size[0] <= room[0] and size[1] <= room[1]]
        self._window_size = fitting[0] if fitting else WINDOW_SIZES[-1]
        self._usual_size: tuple[int, int] | None = None  # while a show has asked for another
        self.fullscreen = fullscreen
        self.panes = Pane(crt=crt), Pane()
        self._overlay: pygame.Surface | None = None
        self.dock = Dock()
        self._widened = 0
        self._beside = 0.0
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
            pygame.display.set_mode((0, 0), pygame.FULLSCREEN)  # as large as its monitor
        else:
            pygame.display.set_mode(self._window_size, pygame.RESIZABLE)
            if self.size != self._window_size:  # SDL ignores the size as it leaves fullscreen
                pygame.display.set_mode(self._window_size, pygame.RESIZABLE)
        self.invalidate()

    def suit(self, size: tuple[int, int] | None) -> None:
        """Take a show's own size, as far as the desktop allows; with None, go back."""
        usual = self._usual_size
        if size:
            self._usual_size = usual or (self._window_size if self.fullscreen else self.size)
            share = min(1, *(room / side for room, side in zip(self._desktop, size, strict=True)))
            self._window_size = round(size[0] * share), round(size[1] * share)
        elif usual:
            self._window_size, self._usual_size = usual, None
        if (size or usual) and not self.fullscreen:
            self._open()

    def toggle_fullscreen(self) -> None:
        if not self.fullscreen:
            self._window_size = self.size
        self.fullscreen = not self.fullscreen
        self._open()

    def toggle_tube(self) -> bool:
        """Says whether the picture now looks like a picture tube's."""
        self.panes[0].crt = crt = not self.panes[0].crt
        self.invalidate()
        return crt

    def set_panel(self, panel: Panel | None) -> None:
        """The window grows to hold it, as far as the desktop allows, and shrinks again."""
        if self.dock.panel:
            self.dock.panel.close()
        self.dock.panel = panel
        self._widen()

    def make_room(self, aspect: float) -> None:
        """For something of this shape beside the picture, unless the user has sized the window."""
        if aspect != self._beside:
            self._beside = aspect
            if self.size == self._window_size:
                self._widen()

    def _widen(self) -> None:
        width, height = self._window_size if self.fullscreen else self.size
        room = max(0, self._desktop[0] - width + self._widened)
        wanted = USUAL * zoom_for(height) if self.dock.panel else round(height * self._beside)
        widened = 0 if self.fullscreen else min(wanted, room)
        if widened != self._widened:
            self._window_size = max(width + widened - self._widened, WINDOW_SIZES[-1][0]), height
            self._widened = widened
            self._open()

    def invalidate(self) -> None:
        """The window was resized or uncovered."""
        self._stale = True

    def show(
        self,
        frame: Frame,
        aspect: float,
        overlay: pygame.Surface | None = None,
        strip: Scene | None = None,
    ) -> bool:
        """Draw the frame, with `overlay` along the foot and `strip` on the right.

        False, at no cost, if none of them has changed.
        """
        self._stale |= self.dock.update(self.size, aspect)
        areas = self._lay_out(frame, aspect, strip.aspect if strip else 0)
        moved = areas != [pane.area for pane in self.panes]
        frames = frame, strip.frame() if strip else None
        changed = [
            pane.update(content, area)
            for pane, content, area in zip(self.panes, frames, areas, strict=True)
        ]
        if not any(changed) and overlay is self._overlay and not self._stale:
            return False
        surface = self._surface
        if whole := self._stale or moved or overlay is not self._overlay:
            surface.fill("black")
            for pane in self.dock.pane, *self.panes:
                pane.draw(surface, pane.area)
        drawn = [
            pane.draw(surface, pane.fresh)
            for pane, new in zip(self.panes, changed, strict=True)
            if new and not whole
        ]
        if overlay:
            surface.blit(overlay, overlay.get_rect(midbottom=surface.get_rect().midbottom))
        if whole:
            pygame.display.flip()
        else:
            pygame.display.update(drawn)
        self._overlay, self._stale = overlay, False
        return True

    def _lay_out(self, frame: Frame, aspect: float, strip_aspect: float) -> list[pygame.Rect]:
        room = self.size[0] - self.dock.pane.area.width, self.size[1]
        main = pygame.Rect(fit(room, aspect + strip_aspect, rows=len(frame[0])))
        strip_width = round(main.height * strip_aspect)
        main.width -= strip_width
        return [main, pygame.Rect(main.right, main.top, strip_width, main.height)]

    def frame_position(self, position: tuple[float, float]) -> tuple[int, int] | None:
        """The frame's pixel under a point of the window, if there is one."""
        return self.panes[0].position(position)

    def strip_position(self, position: tuple[float, float]) -> tuple[int, int] | None:
        return self.panes[1].position(position)
