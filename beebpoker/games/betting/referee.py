"""Follow a whole record: each hand must be legal, and must start where the last one ended."""

from typing import Any

from pokerref import events as poker
from pokerref.events import HUMAN, Game
from pokerref.hand import MAX_SEATS
from pokerref.knock import events as knock
from pokerref.knock import game as knock_game
from pokerref.knock import referee as knock_referee
from pokerref.referee import FoulError, check_hand
from pokerref.stakes import stakes_of

_NO_HAND = "no hand is being played here"


class PokerUmpire:
    first, last = poker.HandStarted, poker.HandEnded

    def __init__(self, game: str) -> None:
        self._game = Game(game)
        self._each = stakes_of(self._game).cash
        self._cash: tuple[int, ...] | None = None  # a resumed game may start with any
        self._between_games = False

    def between_hands(self, event: object) -> bool:
        """Says whether it is the end of a game. Raises ValueError if it has no place here."""
        match event:
            case poker.GameStarted(cash):
                if self._cash is not None and not self._between_games:
                    raise ValueError("a game starts before the last one is over")
                if not 2 <= len(cash) <= MAX_SEATS or set(cash) != {self._each}:
                    raise ValueError(f"a game starts with 2 to {MAX_SEATS} seats of £{self._each}")
                self._cash, self._between_games = cash, False
            case poker.GameEnded(won):
                cash = self._cash or ()
                if self._between_games or not cash or cash[HUMAN] != won * sum(cash):
                    raise ValueError(f"the game has not been {'won' if won else 'lost'} here")
                self._between_games = True
            case _:
                raise ValueError(_NO_HAND)
        return self._between_games

    def check(self, hand: list[Any], *, finished: bool) -> None:
        cash = hand[0].cash
        if self._cash not in (None, cash):
            raise FoulError(0, f"the cash should be {list(self._cash or ())}, as it last stood")
        if sum(cash) != self._each * len(cash):
            raise FoulError(0, f"the cash does not come to £{self._each} a seat")
        if not cash or cash[HUMAN] in (0, sum(cash)):
            raise FoulError(0, "a hand starts when the game is over")
        if not finished and isinstance(hand[-1], poker.Reshuffled):
            hand.pop()  # it belongs to a draw that was never written
        self._cash = tuple(check_hand(self._game, hand, finished=finished).betting.cash)


class KnockUmpire:
    first, last = knock.Began, knock.Ended

    def __init__(self) -> None:
        self._next: knock.Began | None = None  # a resumed game may start anywhere

    def between_hands(self, event: object) -> bool:
        raise ValueError(_NO_HAND)

    def check(self, hand: list[Any], *, finished: bool) -> None:
        began = hand[0]
        if self._next not in (None, began):
            raise FoulError(0, "it does not follow from the last hand", self._next)
        if sum(began.chips) != knock_game.ALL_CHIPS:
            raise FoulError(0, f"the chips do not come to {knock_game.ALL_CHIPS}")
        game = knock_game.KnockGame(0, dealer=began.dealer, chips=began.chips)
        if game.over:
            raise FoulError(0, "a hand starts when the game is over")
        played = knock_referee.check_hand(hand)
        if finished:
            game = game.after(played)
            game = knock_game.KnockGame(0) if game.over else game
            self._next = knock.Began(game.dealer, game.chips)
