"""What is on view. It trails the rules while cards and chips travel, and holds no hidden card."""

from dataclasses import dataclass, field

from pokerref.events import Game
from pokerref.table import Table
from pyknock.art.chips import ChipColour
from pyknock.art.motion import Flight, blinking
from pyknock.betting.cast import Mood
from pyknock.betting.layout import Seating


@dataclass
class Stage:
    game: Game
    table: Table = field(default_factory=Table)
    turn: int | None = None
    gaps: set[tuple[int, int]] = field(default_factory=set)  # seat and place of cards in the air
    captions: dict[int, str] = field(default_factory=dict)  # by seat
    moods: dict[int, Mood] = field(default_factory=dict)
    pot: list[ChipColour] = field(default_factory=list)
    news: str = ""
    banner: str = ""  # at the end of a game
    flights: list[Flight] = field(default_factory=list)
    progress: float = 0
    clock: float = 0

    @property
    def seating(self) -> Seating:
        return Seating(max(1, len(self.table.seats) - 1))

    def face(self, seat: int) -> Mood:
        mood = self.moods.get(seat, Mood.CALM)
        return Mood.BLINKING if mood is Mood.CALM and blinking(seat, self.clock) else mood
