"""What is on view. It trails the rules while cards and chips travel, and holds no hidden card."""

from dataclasses import dataclass, field

from pokerref.cards import Card
from pokerref.knock.events import SEATS, Seat
from pyknock.art.chips import ChipColour
from pyknock.art.motion import Flight, blinking
from pyknock.knock.cast import CAST, Mood

_SPEECH_SECONDS = 3.2
_LIP_SECONDS = 0.9


@dataclass
class Place:
    chips: int = 0
    out: bool = False
    cards: list[Card | None] = field(default_factory=list)  # None is a gap
    label: str = ""
    winner: bool = False
    took: Card | None = None
    threw: Card | None = None
    known: list[Card] = field(default_factory=list)  # upcards taken and still held
    revealed: list[Card] = field(default_factory=list)  # only when looking back at a hand
    mood: Mood = Mood.CALM
    speech: str = ""
    spoke_at: float = 0


@dataclass
class Stage:
    places: list[Place] = field(default_factory=lambda: [Place() for _ in SEATS])
    dealer: Seat = 0
    awaiting_ante: bool = False
    turn: Seat | None = None
    knocker: Seat | None = None
    fist_down: bool | None = None  # None unless he is knocking now
    stock: int = 0
    discards: list[Card] = field(default_factory=list)
    pot: list[ChipColour] = field(default_factory=list)
    hand_number: str = ""  # in a match
    banner: str = ""  # at the end of a game
    news: str = ""
    verdict: str = ""
    payments: list[str] = field(default_factory=list)
    flights: list[Flight] = field(default_factory=list)
    progress: float = 0
    clock: float = 0

    def faces(self) -> dict[Seat, tuple[Mood, str]]:
        """Each opponent's look and words at this moment: all that changes with the clock alone."""
        faces = {}
        for seat in CAST:
            place = self.places[seat]
            since = self.clock - place.spoke_at
            speech = place.speech if since < _SPEECH_SECONDS or self.verdict else ""
            mood = place.mood
            if mood is Mood.CALM and speech and since < _LIP_SECONDS and since % 0.3 < 0.17:
                mood = Mood.TALKING
            elif mood is Mood.CALM and blinking(seat, self.clock):
                mood = Mood.BLINKING
            faces[seat] = mood, speech
        return faces
