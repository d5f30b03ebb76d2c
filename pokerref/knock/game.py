"""A game: hand after hand, until the human has no chips or all of them."""

from dataclasses import dataclass
from random import Random

from pokerref.cards import DECK, Card
from pokerref.knock.events import HUMAN, SEATS, Seat
from pokerref.knock.hand import Hand, from_left_of

STARTING_CHIPS = 50
ALL_CHIPS = STARTING_CHIPS * len(SEATS)


def shuffled(random: Random) -> list[Card]:
    # Of Random's methods, only random() is promised to repeat in every version of Python.
    return sorted(DECK, key=lambda _: random.random())


@dataclass(frozen=True)
class Game:
    """A game as it stands between hands. `number` counts hands, the coming one included."""

    seed: int
    number: int = 1
    dealer: Seat = HUMAN
    chips: tuple[int, ...] = (STARTING_CHIPS,) * len(SEATS)

    @property
    def over(self) -> bool:
        return self.chips[HUMAN] in (0, ALL_CHIPS)

    def deal(self) -> Hand:
        return Hand(self.chips, self.dealer, shuffled(Random(self.seed << 32 | self.number)))

    def after(self, hand: Hand) -> "Game":
        dealer = next(seat for seat in from_left_of(self.dealer) if hand.chips[seat])
        return Game(self.seed, self.number + 1, dealer, tuple(hand.chips))
