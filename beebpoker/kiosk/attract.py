"""What the kiosk shows to an empty room: panels and games in turn.

Against burn-in, panels and captions drift, and the screen goes dark between one item and the next.
"""

import math
from collections.abc import Iterator
from itertools import cycle
from random import Random

import numpy as np
from numpy.typing import NDArray

from beebpoker.kiosk.demos import Caption, Demo
from beebpoker.kiosk.panels import Panel, board
from beebpoker.kiosk.settings import Settings
from beebpoker.kiosk.still import Still, blank
from beebpoker.menu.entries import GAMES, Entry
from beebpoker.scene import Frame
from beebpoker.strip import scene as strip
from pyknock.art import cards
from pyknock.ega import ASPECT, HEIGHT, WIDTH, Box, Canvas, Colour, widgets

DARK_SECONDS = 0.5
DRIFT_SECONDS = 0.5  # between one step and the next
_SEEDS = 9999  # short, since a demonstration types its seed on the screen
_INVITATION = Box(0, 0, 188, 216)


def _drift(steps: int, room: int, period: int) -> int:
    return round(room * (1 + math.sin(2 * math.pi * steps / period)) / 2)


def programme(settings: Settings) -> Iterator[Panel | Entry]:
    """A game follows its own panel. Those that have none take turns, after every second panel."""
    games = [entry for entry in settings.entries if entry in GAMES]
    withheld = {entry.name for entry in GAMES if entry not in games}
    panels = [panel for panel in settings.panels if panel.picture not in withheld]
    introduced = {entry.name: entry for entry in games}
    others = [entry for entry in games if entry.name not in {panel.picture for panel in panels}]
    turns = cycle(others or games)
    since_a_game = 0
    for panel in cycle(panels):
        yield panel
        since_a_game += 1
        if panel.picture in introduced:
            yield introduced[panel.picture]
            since_a_game = 0
        if others and (since_a_game >= 2 or panel is panels[-1]):
            yield next(turns)
            since_a_game = 0
    yield from cycle(games)


class Attract:
    def __init__(self, settings: Settings, random: Random) -> None:
        self._panel_seconds, self._random = settings.panel_seconds, random
        self._programme = programme(settings)
        self._age = 0.0
        self.demo: Demo | None = None
        self.next_item()
        self._clock = DARK_SECONDS

    def next_item(self) -> None:
        self.item = next(self._programme)
        self.demo = None
        self._board = board(self.item) if isinstance(self.item, Panel) else None
        self._card = self._random.randrange(36, 52)
        self._clock = 0.0
        self._drawn_at = -1

    def advance(self, seconds: float) -> None:
        self._clock += seconds
        self._age += seconds
        if self._clock <= DARK_SECONDS:
            return
        if isinstance(self.item, Panel):
            over = self._clock > DARK_SECONDS + self._panel_seconds
        else:
            self.demo = self.demo or Demo(self.item, self._random.randint(1, _SEEDS))
            self.demo.advance(seconds)
            over = self.demo.finished
        if over:
            self.next_item()

    def pictures(self) -> tuple[Frame, float, Still | None]:
        """The frame, its aspect, and the strip beside it."""
        if self._clock < DARK_SECONDS or not (self.demo or self._board):
            return blank(), ASPECT, None
        if (steps := int(self._age / DRIFT_SECONDS)) != self._drawn_at:
            self._drawn_at = steps
            self._strip = Still(self._invitation(steps).frame(), strip.ASPECT)
            self._frame = self._drifting_panel(steps) if self._board else blank()
        if self.demo:
            return self.demo.scene.frame(), self.demo.scene.aspect, self._strip
        return self._frame, ASPECT, self._strip

    def sound(self) -> NDArray[np.int16]:
        return (
            self.demo.scene.sound()
            if self.demo and not self.demo.hurried
            else np.zeros(0, np.int16)
        )

    def _drifting_panel(self, steps: int) -> Frame:
        assert self._board
        canvas = Canvas(ink=Colour.BLACK)
        x = _drift(steps, WIDTH - self._board.width, 97)
        canvas.blit(self._board, x, _drift(steps, HEIGHT - self._board.height, 61))
        return canvas.frame()

    def _invitation(self, steps: int) -> Canvas:
        canvas = Canvas(strip.WIDTH, HEIGHT, Colour.BLACK)
        box = _INVITATION.moved(
            4 + _drift(steps, strip.WIDTH - _INVITATION.width - 8, 71),
            _drift(steps, HEIGHT - _INVITATION.height, 409),
        )
        middle = box.centre[0]
        if self.demo:
            self._caption(canvas, self.demo.caption, box)
        else:
            for place, card in enumerate([cards.back(), cards.back(), cards.face(self._card)]):
                cards.lay(canvas, card, middle - 66 + 32 * place, box.y + 26 + 4 * abs(place - 1))
        call = Box(box.x, box.bottom - 96, box.width, 96)
        widgets.panel(canvas, call, Colour.MAROON)
        ink = Colour.YELLOW if steps // 2 % 2 else Colour.WHITE
        canvas.text("Your turn?", middle, call.y + 12, ink, align="centre", scale=2)
        words = "Touch the screen or press any button to play"
        widgets.paragraph(canvas, words, Box(call.x + 12, call.y + 46, call.width - 24, 40))
        return canvas

    def _caption(self, canvas: Canvas, caption: Caption, box: Box) -> None:
        canvas.text(caption.title, box.centre[0], box.y + 20, Colour.TAN, align="centre", scale=2)
        widgets.paragraph(
            canvas, caption.text, Box(box.x, box.y + 52, box.width, 48), Colour.SILVER
        )
