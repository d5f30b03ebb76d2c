"""Draw and Stud in a record: their events, and their referee."""

from typing import Any

from beebpoker.core.record import Header, Layouts, Referee
from beebpoker.games.betting.house import House, read_house
from beebpoker.records.events import CARD, CARDS, COUNT, COUNTS, HAND, many, number, spelt
from pokerref import events
from pokerref.cards import HAND_SIZE, Cards
from pokerref.events import HUMAN, Game, Move
from pokerref.hand import MAX_SEATS
from pokerref.history import history
from pokerref.match import is_over, leaders
from pokerref.ranking import strength
from pokerref.referee import FoulError, check_hand

_MOVES = {"fold": Move.FOLD, "check": Move.CHECK, "call": Move.CALL, "raise": Move.RAISE}
_WORDS = {move: word for word, move in _MOVES.items()}
_MOVE = spelt(str, f"one of {', '.join(_MOVES)}", _MOVES.__getitem__, _WORDS.__getitem__)
_SEAT, _PLACES = number(0, MAX_SEATS - 1), many(number(0, HAND_SIZE - 1))


def _shown(seat: int, cards: Cards) -> events.Shown:
    return events.Shown(seat, cards, strength(cards))


EVENTS: Layouts = {
    "game": (events.GameStarted, {"cash": COUNTS}),
    "hand": (events.HandStarted, {"cash": COUNTS}),
    "ante": (events.Anted, {"seat": _SEAT, "amount": COUNT}),
    "deal": (events.Dealt, {"seat": _SEAT, "card": CARD, "face_up": bool}),
    "round": (events.RoundStarted, {"round": COUNT}),
    "move": (events.Acted, {"seat": _SEAT, "move": _MOVE, "total": COUNT, "paid": COUNT}),
    "refund": (events.Refunded, {"seat": _SEAT, "amount": COUNT}),
    "reshuffle": (events.Reshuffled, {"size": COUNT}),
    "draw": (events.Drew, {"seat": _SEAT, "places": _PLACES, "cards": CARDS}),
    "show": (events.Shown, {"seat": _SEAT, "cards": HAND}, _shown),
    "pay": (events.Paid, {"seat": _SEAT, "amount": COUNT, "pot": COUNT}),
    "hand over": (events.HandEnded, {"cash": COUNTS}),
    "game over": (events.GameEnded, {"won": bool}),
}


def house_of(header: Header) -> House:
    """Raises ValueError, with the cause."""
    return read_house(header.house, Game(header.game), header.match)


class BettingReferee(Referee):
    events, first, last = EVENTS, events.HandStarted, events.HandEnded

    def __init__(self, header: Header) -> None:
        super().__init__(header)
        self._game = Game(header.game)
        house = house_of(header)
        self._stakes, self._names = house.stakes, house.names
        self._cash: tuple[int, ...] | None = None  # a resumed game may start with any
        self._between_games = False

    def between_hands(self, event: object) -> bool:
        each = self._stakes.cash
        match event:
            case events.GameStarted(cash):
                if self._cash is not None and not self._between_games:
                    raise ValueError("a game starts before the last one is over")
                if not 2 <= len(cash) <= MAX_SEATS or set(cash) != {each}:
                    raise ValueError(f"a game starts with 2 to {MAX_SEATS} seats of £{each}")
                self._cash, self._between_games, self.number = cash, False, 1
            case events.GameEnded(won):
                cash = self._cash or ()
                ended = cash and self._is_over(cash) and not self._between_games
                if not ended or won != (HUMAN in leaders(cash)):
                    raise ValueError(f"the game has not been {'won' if won else 'lost'} here")
                self._between_games = True
            case _:
                return super().between_hands(event)
        return self._between_games

    def check(self, hand: list[Any], *, finished: bool) -> None:
        cash, each = hand[0].cash, self._stakes.cash
        if self._cash not in (None, cash):
            raise FoulError(0, f"the cash should be {list(self._cash or ())}, as it last stood")
        if sum(cash) != each * len(cash):
            raise FoulError(0, f"the cash does not come to £{each} a seat")
        if not cash or self._is_over(cash):
            raise FoulError(0, "a hand starts when the game is over")
        if not finished and isinstance(hand[-1], events.Reshuffled):
            hand.pop()  # it belongs to a draw that was never written
        played = check_hand(self._game, hand, self._stakes, finished=finished)
        self._cash, self.number = tuple(played.betting.cash), self.number + 1

    def history(self, hand: list[Any]) -> list[str]:
        return history(hand, self._names, self.header.match)

    def _is_over(self, cash: tuple[int, ...]) -> bool:
        return is_over(cash, self.number - 1, self.header.match)
