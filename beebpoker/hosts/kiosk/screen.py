"""Puts a sheet and its moving picture on a surface, repainting as little as it can."""

from collections.abc import Sequence

from beebpoker.core.scene import Frame
from beebpoker.hosts.kiosk.drawing import painting
from beebpoker.hosts.kiosk.drawing.sheet import Sheet
from beebpoker.hosts.window import pygame
from beebpoker.hosts.window.pane import Pane
from pyknock.ega import Box


class Screen:
    def __init__(self, *, crt: bool) -> None:
        self._pane = Pane(crt=crt)
        self._still = pygame.Surface((0, 0))  # the sheet alone
        self._sheet: Sheet | None = None
        self._highlights: Sequence[Box] = ()

    def invalidate(self) -> None:
        self._sheet = None

    def paint(
        self, surface: pygame.Surface, sheet: Sheet, frame: Frame | None, highlights: Sequence[Box]
    ) -> pygame.Rect | None:
        """Returns the part that has changed."""
        pane = self._pane
        moved = pane.update(frame if sheet.live else None, pygame.Rect(sheet.live or (0, 0, 0, 0)))
        if sheet is not self._sheet:
            if self._still.get_size() != sheet.whole[2:]:
                self._still = pygame.Surface(sheet.whole[2:])
            sheet.paint(self._still)
        if sheet is not self._sheet or highlights != self._highlights:
            changed = surface.blit(self._still, (0, 0))
        elif moved:
            changed = pane.fresh
        else:
            return None
        self._sheet, self._highlights = sheet, highlights
        surface.set_clip(changed)
        pane.draw(surface, changed)
        for mark in sheet.marks:
            mark(surface)
        for box in highlights:
            painting.ring(surface, box, sheet.dot)
        surface.set_clip(None)
        return changed
