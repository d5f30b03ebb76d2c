"""The table as a picture and a sound, driven by events alone, so that it can play a record."""

from collections.abc import Iterable, Iterator
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from pokerref.knock.events import Event
from pyknock.art.motion import Beat
from pyknock.ega import ASPECT, Canvas, Colour, Frame, Speaker, widgets
from pyknock.knock import layout
from pyknock.knock.director import Director
from pyknock.knock.painter import Painter
from pyknock.knock.state import Settings


class ReplayView:
    aspect = ASPECT

    def __init__(self) -> None:
        self._speaker = Speaker()
        self._samples = self._speaker.advance(0)
        self.director = Director(0, self._speaker.play)
        self._beats: Iterator[Beat] = iter(())
        self._beat: Beat | None = None
        self._elapsed = 0.0
        self._at_rest: Canvas | None = None
        self._frame: Frame | None = None

    @property
    def busy(self) -> bool:
        return self._beat is not None

    def show(self, events: Iterable[Event]) -> None:
        self._beats, self._elapsed = chain.from_iterable(map(self.director.act, events)), 0
        self._next_beat()

    def finish(self) -> None:
        while self.busy:
            self._next_beat()
        self._speaker.play("")

    def advance(self, seconds: float) -> None:
        faces = self.director.stage.faces()
        self.director.stage.clock += seconds
        self._elapsed += seconds
        while self._beat and self._elapsed >= self._beat.seconds:
            self._elapsed -= self._beat.seconds
            self._next_beat()
        stage = self.director.stage
        if self._beat and stage.flights:
            stage.progress, self._frame = self._elapsed / self._beat.seconds, None
        if stage.faces() != faces:
            self._at_rest = self._frame = None
        self._samples = self._speaker.advance(seconds)

    def frame(self) -> Frame:
        if self._frame is None:
            self._at_rest = self._at_rest or self._paint_at_rest()
            painter = Painter(self.director.stage, Settings(), over=self._at_rest)
            painter.motion()
            self._frame = painter.canvas.frame()
        return self._frame

    def sound(self) -> NDArray[np.int16]:
        return self._samples

    def _paint_at_rest(self) -> Canvas:
        stage = self.director.stage
        painter = Painter(stage, Settings())
        painter.table()
        widgets.panel(painter.canvas, layout.MENU.inset(0, 22), Colour.MAROON)
        widgets.paragraph(painter.canvas, "Replay", layout.MENU, Colour.YELLOW)
        if stage.verdict:
            painter.verdict()
        else:
            widgets.panel(painter.canvas, layout.PROMPT)
            widgets.paragraph(painter.canvas, stage.news, layout.PROMPT.inset(10, 0), Colour.SILVER)
        return painter.canvas

    def _next_beat(self) -> None:
        self._beat = next(self._beats, None)
        self.director.stage.progress = 0
        self._at_rest = self._frame = None
