"""A replay with the coach's verdict under each of the player's moves."""

from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import Future
from typing import Any, Protocol

from beebpoker.core.coach import Reviewer, Verdict
from beebpoker.core.record import Step
from beebpoker.core.scene import Frame, Scene, Sound
from beebpoker.screens import coach_band
from beebpoker.screens.footing import Footing
from pyknock.ega import WIDTH, Box, Canvas, Colour, widgets

NOT_YET = "The coach judges each of your moves as it is made, and pauses at a mistake."


class Replay(Scene, Protocol):
    hand: int
    step: int
    paused: bool

    @property
    def steps(self) -> Sequence[Step]: ...


def _paint(canvas: Canvas, verdicts: Sequence[Verdict]) -> None:
    """A move that leaves no event, such as not knocking, shares a step with the one before."""
    coach_band.paint_board(canvas)
    if not verdicts:
        widgets.paragraph(canvas, NOT_YET, Box(0, 0, WIDTH, coach_band.HEIGHT), Colour.SILVER)
        return
    worst = max(verdicts, key=lambda verdict: verdict.cost)
    headlines = " ".join(verdict.headline for verdict in verdicts)
    coach_band.paint_prices(canvas, worst.advice, worst.played)
    coach_band.paint_line(canvas, 0, headlines, Colour.YELLOW if worst.cost else Colour.WHITE)
    coach_band.paint_line(canvas, 1, worst.advice.reason, Colour.SILVER)


class Reviewed:
    """The latest verdict in the hand stays up until the next."""

    def __init__(
        self, replay: Replay, review: Callable[[Sequence[Any]], Iterable[Verdict]]
    ) -> None:
        self._replay, self._reviewer = replay, Reviewer(review)
        self._judged: dict[int, Future[list[Verdict]]] = {}
        self._footing = Footing(coach_band.HEIGHT, _paint)
        self.close, self.press, self.release = self._reviewer.close, replay.press, replay.release

    @property
    def aspect(self) -> float:
        return self._footing.aspect(self._replay.frame(), self._replay.aspect)

    @property
    def finished(self) -> bool:
        return self._replay.finished

    @property
    def thinking(self) -> bool:
        return not self._this_hand().done()

    def verdicts(self) -> list[Verdict]:
        for step in reversed(range(self._replay.step + 1)):
            if found := self._on(step):
                return found
        return []

    def click(self, x: int, y: int) -> None:
        replay = self._replay
        in_band, x, y = self._footing.locate(replay.frame(), replay.aspect, x, y)
        if not in_band:
            replay.click(x, y)

    def advance(self, seconds: float) -> None:
        replay = self._replay
        before = replay.step
        replay.advance(0 if self.thinking else seconds)
        if replay.step > before and any(verdict.cost for verdict in self._on(replay.step)):
            replay.paused = True

    def frame(self) -> Frame:
        return self._footing.under(self._replay.frame(), self._replay.aspect, self.verdicts())

    def sound(self) -> Sound:
        return self._replay.sound()

    def _this_hand(self) -> Future[list[Verdict]]:
        hand, steps = self._replay.hand, self._replay.steps
        if hand not in self._judged:
            passed = [other for other, judging in self._judged.items() if judging.cancel()]
            self._judged = {n: judged for n, judged in self._judged.items() if n not in passed}
            self._judged[hand] = self._reviewer.add([event for step in steps for event in step])
        return self._judged[hand]

    def _on(self, step: int) -> list[Verdict]:
        steps, verdicts = self._replay.steps, [] if self.thinking else self._this_hand().result()
        before = sum(map(len, steps[:step]))
        return [each for each in verdicts if before < each.place <= before + len(steps[step])]
