"""A game: hand after hand, until the human has no chips or all, or a match has run its length."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from random import Random

from pokerref.cards import DECK, Card
from pokerref.knock.actions import Player
from pokerref.knock.events import HUMAN, SEATS, Seat
from pokerref.knock.hand import Hand, from_left_of
from pokerref.match import check_match, is_over, leaders

STARTING_CHIPS = 50
ALL_CHIPS = STARTING_CHIPS * len(SEATS)


def shuffled(random: Random) -> list[Card]:
    # Of Random's methods, only random() is promised to repeat in every version of Python.
    return sorted(DECK, key=lambda _: random.random())


@dataclass(frozen=True)
class KnockGame:
    """A game as it stands between hands. `number` counts hands, the coming one included."""

    seed: int
    number: int = 1
    dealer: Seat = HUMAN
    chips: tuple[int, ...] = (STARTING_CHIPS,) * len(SEATS)
    match: int | None = None  # its length in hands; None is the manual's game

    def __post_init__(self) -> None:
        check_match(self.match)

    @property
    def hands_played(self) -> int:
        return self.number - 1

    @property
    def over(self) -> bool:
        return is_over(self.chips, self.hands_played, self.match)

    @property
    def leaders(self) -> tuple[Seat, ...]:
        """Those with most chips. Once the game is over, they share the win."""
        return leaders(self.chips)

    @property
    def won(self) -> bool:
        """By the human, alone or with others."""
        return self.over and HUMAN in self.leaders

    def deal(self) -> Hand:
        return Hand(self.chips, self.dealer, shuffled(Random(self.seed << 32 | self.number)))

    def after(self, hand: Hand) -> "KnockGame":
        dealer = next(seat for seat in from_left_of(self.dealer) if hand.chips[seat])
        return replace(self, number=self.number + 1, dealer=dealer, chips=tuple(hand.chips))

    def play_out(self, players: Sequence[Player]) -> Iterator[tuple[Hand, "KnockGame"]]:
        """Each hand to the end of the game, with the game as it left it. `players` are by seat."""
        game = self
        while not game.over:
            hand = game.deal()
            hand.play_out(players)
            game = game.after(hand)
            yield hand, game
