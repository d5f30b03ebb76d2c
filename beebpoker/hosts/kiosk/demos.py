"""The real games, playing themselves."""

from typing import NamedTuple

from beebpoker.core.journal import Journal
from beebpoker.core.request import Request
from beebpoker.core.scene import SILENCE, Sound
from beebpoker.hosts.kiosk.attractions import Attraction
from beebpoker.micro.play import MicroPlay
from pokerref.phrases import joined, phrase

REAL_TAPE_SECONDS = 9
WINDING_SPEED = 16
PLAY_SECONDS = 40
TITLE_SECONDS = 4
THINKING_SECONDS = 1.2
READING_SECONDS = 4


class Caption(NamedTuple):
    title: str
    text: str


class Demo:
    def __init__(self, attraction: Attraction, seed: int) -> None:
        self.attraction = attraction
        self.play = attraction.start(Request(seed=seed, real_tape=True, public=True), Journal())
        self.scene = self.play.scene
        self._loading = isinstance(self.play, MicroPlay)
        self._clock = 0.0  # starts again once the tape has loaded
        self._asked_for = 0.0
        self._wound = False  # the last step was hurried, and has more sound than there is time for

    @property
    def finished(self) -> bool:
        return self._clock >= PLAY_SECONDS  # even the tape takes less, wound on as it is

    @property
    def hurried(self) -> bool:
        return self._loading and self._clock > REAL_TAPE_SECONDS

    @property
    def caption(self) -> Caption:
        if self.hurried:
            return Caption(
                phrase("Winding on"), phrase("A real tape takes minutes. We have sped it up.")
            )
        if self._loading:
            return Caption(phrase("Loading"), phrase("In 1983, games came on cassette."))
        return Caption(
            self.attraction.title,
            joined("\n", (self.attraction.plaque, phrase("It is playing itself."))),
        )

    def advance(self, seconds: float) -> None:
        self._clock += seconds
        self._wound = self.hurried
        self.scene.advance(seconds * (WINDING_SPEED if self._wound else 1))
        offer = self.play.offer()
        self._asked_for = self._asked_for + seconds if offer.choices else 0
        if self._loading and offer.choices:
            self._loading, self._clock = False, 0
        patience = READING_SECONDS if len(offer.choices) == 1 else THINKING_SECONDS
        if self._asked_for >= patience and self._clock >= TITLE_SECONDS:
            self._asked_for = 0
            self.play.enter(offer.choices[self.play.suggestion(offer)].keys)

    def sound(self) -> Sound:
        return SILENCE if self._wound else self.scene.sound()
