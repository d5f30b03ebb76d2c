"""Knock Poker's table, playing a record."""

from collections.abc import Iterator
from itertools import chain
from typing import Any

import numpy as np
from numpy.typing import NDArray

from beebpoker.core.record import Header, ReplayDriver, Step
from beebpoker.core.scene import Frame
from pokerref.knock import events
from pokerref.knock.game import KnockGame
from pokerref.knock.referee import action_behind
from pyknock.art.motion import Beat
from pyknock.ega import ASPECT, Canvas, Colour, Speaker, widgets
from pyknock.knock import layout, words
from pyknock.knock.director import Director
from pyknock.knock.painter import Painter
from pyknock.knock.state import Settings


class KnockReplay(ReplayDriver):
    aspect, dealt = ASPECT, events.Dealt

    def __init__(self, header: Header) -> None:
        self._match = header.match
        self._speaker = Speaker()
        self._samples = self._speaker.advance(0)
        self._director = Director(0, self._speaker.play)
        self._beats: Iterator[Beat] = iter(())
        self._beat: Beat | None = None
        self._elapsed = 0.0
        self._at_rest: Canvas | None = None
        self._frame: Frame | None = None

    @property
    def busy(self) -> bool:
        return self._beat is not None

    def is_decision(self, event: Any) -> bool:
        return action_behind(event) is not None

    def caption(self, step: Step) -> str:
        return words.sentence(step[0], None).removesuffix(".")

    def start(self, hand: int, number: int, step: int) -> int:
        self.finish()
        self._director.hand_number = words.hand_number(KnockGame(0, number, match=self._match))
        return 0

    def perform(self, step: Step) -> None:
        self._beats, self._elapsed = chain.from_iterable(map(self._director.act, step)), 0
        self._next_beat()

    def finish(self) -> None:
        while self.busy:
            self._next_beat()
        self._speaker.play("")

    def advance(self, seconds: float) -> None:
        faces = self._director.stage.faces()
        self._director.stage.clock += seconds
        self._elapsed += seconds
        while self._beat and self._elapsed >= self._beat.seconds:
            self._elapsed -= self._beat.seconds
            self._next_beat()
        stage = self._director.stage
        if self._beat and stage.flights:
            stage.progress, self._frame = self._elapsed / self._beat.seconds, None
        if stage.faces() != faces:
            self._at_rest = self._frame = None
        self._samples = self._speaker.advance(seconds)

    def frame(self) -> Frame:
        if self._frame is None:
            self._at_rest = self._at_rest or self._paint_at_rest()
            painter = Painter(self._director.stage, Settings(), over=self._at_rest)
            painter.motion()
            self._frame = painter.canvas.frame()
        return self._frame

    def sound(self) -> NDArray[np.int16]:
        return self._samples

    def _paint_at_rest(self) -> Canvas:
        stage = self._director.stage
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
        self._director.stage.progress = 0
        self._at_rest = self._frame = None
