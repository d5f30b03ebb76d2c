"""The table as a picture and a sound, driven by events alone, so that it can play a record."""

from collections import deque
from collections.abc import Callable, Iterable

import numpy as np
from numpy.typing import NDArray

from pokerref.events import Event, Game
from pyknock.art.motion import Beat, Beats, draw_flights
from pyknock.betting import cast, painter
from pyknock.betting.director import Director
from pyknock.betting.stage import Stage
from pyknock.ega import ASPECT, Canvas, Frame, Speaker

_AWAIT_CUE = Beat(0.02)


class TableView:
    """`show` queues events, from the start of a game or of any hand, and `advance` acts them out.

    `decorate` draws over what is at rest; call `redraw` when it would draw something else.
    A host that keeps the table in step with another holds an event back through `cue`.
    """

    aspect = ASPECT

    def __init__(self, game: Game) -> None:
        self.stage = Stage(game)
        self.speaker = Speaker()
        self.decorate: Callable[[Canvas], None] = lambda canvas: None
        self.cue: Callable[[Event], bool] = lambda event: True
        self.turn_after: int | None = None  # whose plate is lit once the events have run out
        self._director = Director(self.stage, self.speaker.play)
        self._queue: deque[Event] = deque()
        self._beats: Beats = iter(())
        self._beat: Beat | None = None
        self._elapsed = 0.0
        self._hurried = False
        self._samples = self.speaker.advance(0)
        self._at_rest: Canvas | None = None
        self._frame: Frame | None = None

    @property
    def busy(self) -> bool:
        """Some of the events are still being acted out."""
        return self._beat is not None

    @property
    def held(self) -> bool:
        """The next event waits for its cue."""
        return self._beat is _AWAIT_CUE

    def show(self, events: Iterable[Event]) -> None:
        self._queue.extend(events)
        if not self.busy:
            self._beats, self._elapsed = self._act(), 0
            self._next_beat()

    def finish(self) -> None:
        """Skip, in silence, to the end of all that has been shown."""
        if self.busy:
            self._hurried = True
            while self.busy:
                self._next_beat()
            self._hurried = False
            self.speaker.play("")

    def redraw(self) -> None:
        self._at_rest = self._frame = None

    def advance(self, seconds: float) -> None:
        stage, faces = self.stage, self._faces()
        stage.clock += seconds
        self._elapsed += seconds
        while self._beat and self._elapsed >= self._beat.seconds:
            self._elapsed -= self._beat.seconds
            self._next_beat()
        if self._beat and stage.flights and seconds:
            stage.progress, self._frame = self._elapsed / self._beat.seconds, None
        if self._faces() != faces:
            self.redraw()
        self._samples = self.speaker.advance(seconds)

    def frame(self) -> Frame:
        if self._frame is None:
            if self._at_rest is None:
                self._at_rest = painter.paint(self.stage)
                self.decorate(self._at_rest)
            canvas = self._at_rest.copy()
            draw_flights(canvas, self.stage.flights, self.stage.progress, painter.card_picture)
            self._frame = canvas.frame()
        return self._frame

    def sound(self) -> NDArray[np.int16]:
        return self._samples

    def _faces(self) -> list[cast.Mood]:
        return [self.stage.face(seat) for seat in cast.CAST]

    def _next_beat(self) -> None:
        before, self._beat = self._beat, next(self._beats, None)
        self.stage.progress = 0
        if not before is self._beat is _AWAIT_CUE:
            self.redraw()

    def _act(self) -> Beats:
        while self._queue:
            event = self._queue.popleft()
            yield from self._director.lead_up_to(event)
            while not (self._hurried or self.cue(event)):
                yield _AWAIT_CUE
            yield from self._director.act(event)
        self.stage.turn = self.turn_after
