"""The table as the human sees it, built from events alone, so a display can go at its own pace."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from pokerref import events
from pokerref.cards import Card
from pokerref.events import HUMAN, Event, Move
from pokerref.match import leaders
from pokerref.ranking import Strength

NAMES = ("You", "Ada", "Bert", "Cleo", "Dot", "Eddie")


@dataclass
class Seat:
    name: str
    cash: int
    live: bool = False
    cards: list[Card | None] = field(default_factory=list)  # None is face down
    bet: int = 0  # in this round
    move: Move | None = None  # his latest in this round; a fold stays
    opened: bool = False  # that move was the first bet of the round
    drawn: int | None = None
    strength: Strength | None = None  # once shown
    won: int = 0


@dataclass
class Table:
    seats: list[Seat] = field(default_factory=list)
    hands: int = 0  # begun in this game
    match: int | None = None
    round: int = 0
    pot: int = 0
    bet: int = 0  # the highest of the latest round, even if nobody called it
    names: Sequence[str] = NAMES
    face_up: bool = False  # for looking back at a hand: nothing is hidden

    @property
    def leaders(self) -> tuple[int, ...]:
        return leaders([seat.cash for seat in self.seats])

    @property
    def unanswered(self) -> bool:
        """Somebody bet, and everyone else has folded."""
        return self.bet > 0 and sum(seat.live for seat in self.seats) == 1

    def apply(self, event: Event) -> None:
        match event:
            case events.GameStarted(cash, match):
                self.hands, self.match = 0, match
                self._clear(cash)
            case events.HandStarted(cash):
                self.hands += 1
                self._clear(cash)
            case events.Anted(seat, amount):
                self._stake(seat, amount)
            case events.Dealt(seat, card, face_up):
                self.seats[seat].cards.append(card if face_up else self._as_seen(seat, card))
            case events.RoundStarted(number):
                self.round, self.bet = number, 0
                for player in self.seats:
                    player.bet = 0
                    player.move = None if player.live else player.move
            case events.Acted(seat, move, total, paid):
                player = self.seats[seat]
                player.move, player.bet, player.live = move, total, move is not Move.FOLD
                player.opened = move is Move.RAISE and not self.bet
                self.bet = max(self.bet, total)
                self._stake(seat, paid)
            case events.Refunded(seat, amount):
                self.seats[seat].bet = max(0, self.seats[seat].bet - amount)
                self._stake(seat, -amount)
            case events.Drew(seat, places, cards):
                self.seats[seat].drawn = len(places)
                for place, card in zip(places, cards, strict=True):
                    self.seats[seat].cards[place] = self._as_seen(seat, card)
            case events.Shown(seat, cards, strength):
                self.seats[seat].cards = list(cards)
                self.seats[seat].strength = strength
            case events.Paid(seat, amount):
                self.seats[seat].won += amount
                self._stake(seat, -amount)

    def _as_seen(self, seat: int, card: Card) -> Card | None:
        return card if self.face_up or seat == HUMAN else None

    def _clear(self, cash: tuple[int, ...]) -> None:
        self.seats = [Seat(self.names[n], amount, amount > 0) for n, amount in enumerate(cash)]
        self.round = self.pot = self.bet = 0

    def _stake(self, seat: int, amount: int) -> None:
        self.seats[seat].cash -= amount
        self.pot += amount
