"""A panel of text down the right of the window, pixel for pixel so that it stays readable."""

from beebpoker.core.show import Panel
from beebpoker.hosts.window import pygame
from beebpoker.hosts.window.pane import Pane

NARROWEST, USUAL, WIDEST = 384, 560, 720  # in the panel's own pixels
HEIGHT_A_ZOOM = 700


def zoom_for(height: int) -> int:
    return max(1, height // HEIGHT_A_ZOOM)


class Dock:
    def __init__(self) -> None:
        self.panel: Panel | None = None
        self.pane = Pane()

    def update(self, window: tuple[int, int], picture_aspect: float) -> bool:
        """Take the room that the picture can spare, and say whether anything has changed."""
        if not self.panel:
            return self.pane.update(None, pygame.Rect(0, 0, 0, 0))
        zoom = zoom_for(window[1])
        spare = (window[0] - round(window[1] * picture_aspect)) // zoom
        width = min(max(spare, NARROWEST, window[0] // zoom // 3), WIDEST)
        width, height = max(1, min(width, window[0] // zoom * 2 // 3)), window[1] // zoom
        area = pygame.Rect(window[0] - width * zoom, 0, width * zoom, height * zoom)
        return self.pane.update(self.panel.frame(width, height), area)

    def click(self, point: tuple[float, float]) -> None:
        if self.panel and (position := self.pane.position(point)):
            self.panel.click(*position)
