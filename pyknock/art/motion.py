"""What moves: cards and chips in the air, eyelids, and the beats that time them."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from ..ega import Canvas
from . import cards, chips

FACE_DOWN = -1
RAIN_SECONDS = 2.2

Point = tuple[int, int]


class Beat(NamedTuple):
    """Time to let pass. A `brisk` beat is the human's own move, which his next key cuts short."""

    seconds: float
    brisk: bool = False


Beats = Iterator[Beat]


class Flight(NamedTuple):
    """A card or a chip on its way. It waits out `lag`, a fraction of the beat, unseen."""

    thing: int | chips.ChipColour
    start: Point
    end: Point
    turns_into: int | None = None
    lag: float = 0


def rain(colours: Sequence[chips.ChipColour], winner: Point) -> list[Flight]:
    """Chips fall from all along the top, for a player who has won them all."""
    return [
        Flight(colours[n % len(colours)], (n * 197 % 610, -12), winner, lag=n / 80)
        for n in range(60)
    ]


def blinking(seat: int, clock: float) -> bool:
    return (clock + 1.3 * seat) % (3.7 + 0.6 * seat) < 0.14


def draw_flights(
    canvas: Canvas, flights: Sequence[Flight], elapsed: float, picture: Callable[[int], Canvas]
) -> None:
    """`elapsed` is the fraction of the beat that has gone, and `picture` gives a card's."""
    longest_lag = max((flight.lag for flight in flights), default=0)
    for flight in flights:
        progress = (elapsed - flight.lag) / (1 - longest_lag)
        if not 0 <= progress <= 1:
            continue
        eased = progress * progress * (3 - 2 * progress)
        x, y = (round(a + (b - a) * eased) for a, b in zip(flight.start, flight.end, strict=True))
        if isinstance(flight.thing, chips.ChipColour):
            left, top = x - chips.CHIP_WIDTH // 2, y - chips.CHIP_HEIGHT // 2
            chips.stack(canvas, [flight.thing], left, top)
            continue
        card = picture(flight.thing)
        if flight.turns_into is not None:
            card = cards.turning(card, picture(flight.turns_into), progress)
        cards.lay(canvas, card, x, y)
