"""One hand of Draw or Stud, from the deal to the payout. It knows nothing of who is playing."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from functools import cache
from typing import ClassVar, NamedTuple

from pokerref.betting import Betting, IllegalMoveError, Options
from pokerref.cards import DECK, HAND_SIZE, Card, Cards
from pokerref.events import (
    Acted,
    Dealt,
    Drew,
    Event,
    Game,
    HandEnded,
    HandStarted,
    Move,
    Reshuffled,
    RoundStarted,
    Shown,
)
from pokerref.pots import share_out
from pokerref.ranking import showdown_order, strength
from pokerref.stakes import Stakes, stakes_of
from pokerref.stock import Stock

MAX_SEATS = 6

_dealt = cache(Dealt)  # a frozen event is slow to make, and these few recur


class View(NamedTuple):
    """All that one seat may know. Whoever decides anything gets this and no more."""

    game: Game
    seat: int
    cards: Cards
    round: int  # the betting round, from 0; still 0 during the draw
    pot: int  # this round's bets included
    bet: int
    rivals: tuple[int, ...]  # the other live seats
    up_cards: tuple[Cards, ...]  # by seat, folded ones too
    drawn: tuple[int | None, ...]  # by seat; None until he has drawn
    raises: tuple[int, ...]  # by seat, in this hand
    stakes: Stakes
    cash: tuple[int, ...]  # by seat
    bets: tuple[int, ...]  # by seat, in this round
    raised: tuple[int, ...]  # by seat: what his raises have added to the bet, in this hand


class Hand(ABC):
    """While `turn` is a seat, that seat must `act` if there are `options`, or else `draw`."""

    game: ClassVar[Game]
    rounds: ClassVar[int]

    def __init__(self, cash: Sequence[int], stock: Stock, stakes: Stakes | None = None) -> None:
        """The `stakes` are the manual's unless given."""
        if len(cash) > MAX_SEATS or min(cash, default=0) < 0 or sum(map(bool, cash)) < 2:
            raise ValueError(f"a hand needs 2 to {MAX_SEATS} seats with cash, and none in debt")
        self.stakes = stakes or stakes_of(self.game)
        self.betting = Betting(cash, self.stakes.limit)
        self.cards: list[list[Card]] = [[] for _ in cash]
        self.events: list[Event] = [HandStarted(tuple(cash))]
        self.round = -1
        self.turn: int | None = None
        self.options: Options | None = None
        self.stock = stock
        self._up_cards: list[Cards] = [()] * len(cash)
        self._drawn: list[int | None] = [None] * len(cash)
        self._raises = [0] * len(cash)
        self._raised = [0] * len(cash)
        stock.fill(DECK)
        if ante := self.stakes.ante:
            self.events += [self.betting.ante(seat, ante) for seat in self.betting.live_seats()]
        self._begin()

    def view(self, seat: int) -> View:
        betting = self.betting
        return View(
            self.game,
            seat,
            tuple(self.cards[seat]),
            self.round,
            betting.pot,
            betting.bet,
            tuple([other for other, live in enumerate(betting.live) if live and other != seat]),
            tuple(self._up_cards),
            tuple(self._drawn),
            tuple(self._raises),
            self.stakes,
            tuple(betting.cash),
            tuple(betting.bets),
            tuple(self._raised),
        )

    def act(self, move: Move, total: int = 0) -> Acted:
        """`total` is what a raise brings the player's bet in this round to."""
        if self.options is None:
            raise IllegalMoveError("It is nobody's turn to bet")
        bet = self.betting.bet
        acted = self.betting.act(move, total, self.options)
        self._raised[acted.seat] += self.betting.bet - bet
        self._raises[acted.seat] += move is Move.RAISE
        self.events.append(acted)
        self._ask_next()
        return acted

    def draw(self, places: Iterable[int]) -> None:
        """Change the cards at these places, which count from 0."""
        raise IllegalMoveError("It is nobody's turn to draw")

    @abstractmethod
    def _begin(self) -> None:
        """Lead up to the first betting round."""

    @abstractmethod
    def _between_rounds(self) -> None:
        """Lead up to the next one."""

    def _deal_round(self, face_up: bool) -> None:
        for seat in self.betting.live_seats():
            card = self.stock.deal()
            self.cards[seat].append(card)
            if face_up:
                self._up_cards[seat] += (card,)
            self.events.append(_dealt(seat, card, face_up))

    def _start_round(self) -> None:
        self.round += 1
        self.events.append(RoundStarted(self.round))
        self.betting.start_round()
        self._ask_next()

    def _ask_next(self) -> None:
        betting = self.betting
        contested = betting.live.count(True) > 1
        self.turn = betting.next_to_speak() if contested else None
        if self.turn is not None:
            self.options = betting.options()
            return
        self.options = None
        if refund := betting.end_round():
            self.events.append(refund)
        if contested and self.round + 1 < self.rounds:
            self._between_rounds()
        else:
            self._settle(contested)

    def _settle(self, showdown: bool) -> None:
        strengths = dict.fromkeys(self.betting.live_seats(), 0)
        if showdown:
            for seat in strengths:
                strengths[seat] = strength(self.cards[seat])
                self.events.append(Shown(seat, showdown_order(self.cards[seat]), strengths[seat]))
        for paid in share_out(self.betting.staked, strengths):
            self.betting.pay(paid.seat, paid.amount)
            self.events.append(paid)
        self.events.append(HandEnded(tuple(self.betting.cash)))


class DrawHand(Hand):
    game = Game.DRAW
    rounds = 2

    def draw(self, places: Iterable[int]) -> None:
        seat, places = self.turn, tuple(sorted(places))
        if seat is None or self.options is not None:
            return super().draw(places)
        if len(set(places).intersection(range(HAND_SIZE))) < len(places):
            raise IllegalMoveError("Each discard must be a different card of the five")
        new: list[Card] = []
        for _ in places:
            if not len(self.stock):
                self._reshuffle(new)
            new.append(self.stock.deal())
        for place, card in zip(places, new, strict=True):
            self.cards[seat][place] = card
        self._drawn[seat] = len(places)
        self.events.append(Drew(seat, places, tuple(new)))
        return self._offer_draw(after=seat)

    def _begin(self) -> None:
        for _ in range(HAND_SIZE):
            self._deal_round(face_up=False)
        self._start_round()

    def _between_rounds(self) -> None:
        self._offer_draw(after=-1)

    def _offer_draw(self, after: int) -> None:
        try:
            self.turn = self.betting.live.index(True, after + 1)
        except ValueError:
            self.turn = None
        if self.turn is None:
            self._start_round()

    def _reshuffle(self, just_drawn: list[Card]) -> None:
        # The drawing player still holds his discards, so they stay out.
        held = set(just_drawn).union(*(self.cards[seat] for seat in self.betting.live_seats()))
        self.stock.fill(card for card in DECK if card not in held)
        self.events.append(Reshuffled(len(self.stock)))


class StudHand(Hand):
    game = Game.STUD
    rounds = 4

    def _begin(self) -> None:
        self._deal_round(face_up=False)
        self._between_rounds()

    def _between_rounds(self) -> None:
        self._deal_round(face_up=True)
        self._start_round()


HANDS: dict[Game, type[Hand]] = {Game.DRAW: DrawHand, Game.STUD: StudHand}
