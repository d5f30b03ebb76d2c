"""The money in one hand, at table stakes: whose turn it is, and what he may do."""

from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from pokerref.events import Acted, Anted, Move, Refunded


class Refusal(Enum):
    BET_TO_CALL = "There is a bet to call"
    AT_THE_LIMIT = "The bet is at the limit"
    TOO_LITTLE_CASH = "Not enough cash to raise"
    NOBODY_TO_RAISE = "Nobody could call a raise"
    OUTSIDE_LIMITS = "That is outside the limits"
    ALREADY_CHOSEN = "That card is already chosen"


class IllegalMoveError(ValueError):
    """The rules do not allow it. Nothing has changed."""


class Options(NamedTuple):
    """What the player to speak may do."""

    to_call: int  # what a call would cost him: all he has, at most
    least: int  # the totals for the round that he may raise to
    most: int
    no_raise: Refusal | None

    def refusal(self, move: Move, total: int | None = None) -> Refusal | None:
        """Why he may not do this, or None if he may."""
        if move is Move.CHECK and self.to_call:
            return Refusal.BET_TO_CALL
        if move is not Move.RAISE:
            return None
        if self.no_raise is None and total is not None and not self.least <= total <= self.most:
            return Refusal.OUTSIDE_LIMITS
        return self.no_raise


class Betting:
    def __init__(self, cash: Sequence[int], limit: int | None) -> None:
        """`limit` is the most that a player may bet in one round; None is pot limit."""
        self.cash = list(cash)
        self.live = [amount > 0 for amount in cash]
        self.staked = [0] * len(cash)  # in the whole hand
        self.bets = [0] * len(cash)  # in this round
        self.bet = 0
        self.pot = 0
        self._limit = limit
        self._to_speak: list[int] = []

    def live_seats(self) -> list[int]:
        return [seat for seat, live in enumerate(self.live) if live]

    def ante(self, seat: int, amount: int) -> Anted:
        amount = min(amount, self.cash[seat])
        self._stake(seat, amount)
        return Anted(seat, amount)

    def start_round(self) -> None:
        self._to_speak = self._seats_with_cash()

    def next_to_speak(self) -> int | None:
        """None once the round is over."""
        if not self._to_speak:
            return None
        seat = self._to_speak[0]
        if self.bets[seat] == self.bet and self._seats_with_cash() == [seat]:
            return None
        return seat

    def options(self) -> Options:
        seat, bet = self._to_speak[0], self.bet
        reach = self.bets[seat] + self.cash[seat]
        no_raise: Refusal | None = None
        limit = self._limit or bet + self.pot  # with no ante, a pot limit allows nothing
        if bet == limit:
            no_raise = Refusal.AT_THE_LIMIT
        elif reach <= bet:
            no_raise = Refusal.TOO_LITTLE_CASH
        elif not self._another_can_exceed_the_bet(seat):
            no_raise = Refusal.NOBODY_TO_RAISE
        return Options(min(bet, reach) - self.bets[seat], bet + 1, min(reach, limit), no_raise)

    def act(self, move: Move, total: int, options: Options) -> Acted:
        if refusal := options.refusal(move, total):
            raise IllegalMoveError(refusal.value)
        seat = self._to_speak.pop(0)
        paid = 0
        if move is Move.FOLD:
            self.live[seat] = False
        elif move is Move.RAISE:
            paid = total - self.bets[seat]
            self.bet = total
            others = self._seats_with_cash()
            place = others.index(seat)
            self._to_speak = others[place + 1 :] + others[:place]
        else:
            paid = options.to_call
            move = Move.CALL if paid else Move.CHECK
        self.bets[seat] += paid
        self._stake(seat, paid)
        return Acted(seat, move, self.bets[seat], paid)

    def end_round(self) -> Refunded | None:
        """Clear the bets, and give back whatever nobody called."""
        self.bets = [0] * len(self.bets)
        self.bet = 0
        *_, called, most = sorted(self.staked)
        if most == called:
            return None
        seat = self.staked.index(most)
        self._stake(seat, called - most)
        return Refunded(seat, most - called)

    def pay(self, seat: int, amount: int) -> None:
        self.pot -= amount
        self.cash[seat] += amount

    def _stake(self, seat: int, amount: int) -> None:
        self.cash[seat] -= amount
        self.staked[seat] += amount
        self.pot += amount

    def _seats_with_cash(self) -> list[int]:
        return [seat for seat, cash in enumerate(self.cash) if cash and self.live[seat]]

    def _another_can_exceed_the_bet(self, raiser: int) -> bool:
        for seat, cash in enumerate(self.cash):
            if seat != raiser and self.live[seat] and self.bets[seat] + cash > self.bet:
                return True
        return False
