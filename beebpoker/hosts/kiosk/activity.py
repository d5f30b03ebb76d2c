"""One visitor at one game or exhibit. Its journal keeps nothing, so nothing can reach a file."""

from collections.abc import Sequence

from beebpoker.core.buttons import WAIT
from beebpoker.core.coach import Advice
from beebpoker.core.journal import Journal
from beebpoker.core.request import Request
from beebpoker.core.scene import SILENCE, Sound
from beebpoker.core.scorecard import Scorecard
from beebpoker.hosts.kiosk.attractions import Attraction
from beebpoker.hosts.kiosk.news import News

LOADING_STEP = 0.5  # emulated seconds a frame, while the title is skipped
BUSY_SECONDS = 0.3  # a game that is busy for less does not make the buttons blink
DEAF_SECONDS = 0.2  # after an answer, so that a double tap does not answer the next question too


class Activity:
    def __init__(self, attraction: Attraction, request: Request, *, teaching: bool) -> None:
        self.attraction = attraction
        self.play = attraction.start(request, Journal())
        self.loading = self.play.loading
        self.offer = WAIT  # as the visitor sees it
        self.news = News()
        self.holding = ""
        self.hand_number = 1
        self.over = False  # the last hand has been played out on the table
        self.hinting = False
        self.advice: Advice | None = None
        self._teaching = teaching
        self._events = -1  # how many the hand had when it was last told
        self._busy_for = self._deaf_for = 0.0
        self._follow()

    @property
    def card(self) -> Scorecard | None:
        return self.play.journal.scorekeeper.card

    @property
    def lesson(self) -> str:
        """What a beginner needs to know now, during his first hand."""
        return self.offer.lesson if self._teaching and self.hand_number == 1 else ""

    def answer(self, keys: Sequence[str]) -> None:
        """Unless the question has changed since he saw it."""
        if self._deaf_for <= 0 and self.offer == self.play.offer():
            self._deaf_for = DEAF_SECONDS
            self.play.enter(keys)

    def hint(self) -> None:
        """The first press asks the coach, and the second takes his advice."""
        if self.advice:
            self.answer(self.advice.keys)
        else:
            self.hinting = self.play.coach.has_a_question

    def advance(self, seconds: float) -> Sound:
        if hurried := self.loading:
            seconds = max(seconds, LOADING_STEP)
            self.loading = self.play.loading  # so one more step, in which it wipes the title
        self.play.scene.advance(seconds)
        self._deaf_for -= seconds
        self._busy_for = self._busy_for + seconds if self.play.offer().busy else 0
        if self._deaf_for <= 0 and not 0 < self._busy_for < BUSY_SECONDS:
            self._follow()
        self.advice = self.play.coach.advice() if self.hinting else None
        return SILENCE if hurried else self.play.scene.sound()

    def _follow(self) -> None:
        """The engine is ahead of the table, so nothing is told until the table has caught up."""
        play, card = self.play, self.card
        offer, events = WAIT if self.loading else play.offer(), len(play.journal.hand)
        if offer == self.offer and (offer.busy or events == self._events):
            return
        moved_on = offer.busy or events != self._events
        self.offer, self.hinting = offer, self.hinting and not moved_on
        if offer.busy:
            self.holding = "" if self.news.decided else self.holding
            self.news.pause(play.hand_so_far())
            return
        self._events = events
        self.news.catch_up(play.hand_so_far())
        self.holding = play.holding
        if card:
            self.hand_number, self.over = card.hands + (not self.news.decided), card.over
