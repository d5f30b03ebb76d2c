"""What a player is asked, what he knows when asked, and what he may answer."""

from collections.abc import Callable
from enum import StrEnum
from typing import NamedTuple, TypeAlias

from pokerref.cards import Card, Cards, card_text, parse_cards
from pokerref.knock.events import Seat


class Question(StrEnum):
    TAKE = "take"
    DISCARD = "discard"
    KNOCK = "knock"
    STAY = "stay"


class Move(StrEnum):
    EXCHANGE = "exchange"
    DRAW = "draw"
    STAND = "stand"
    DISCARD = "discard"
    KNOCK = "knock"
    WAIT = "wait"
    STAY = "stay"
    DROP = "drop"


class Action(NamedTuple):
    """`card` is the one thrown away by an exchange or a discard. As text: "discard Td"."""

    move: Move
    card: Card | None = None

    def __str__(self) -> str:
        return f"{self.move}" if self.card is None else f"{self.move} {card_text(self.card)}"

    @classmethod
    def parse(cls, text: str) -> "Action":
        move, _, card = text.partition(" ")
        cards = parse_cards(card)
        if len(cards) > 1:
            raise ValueError(f"{text!r} names more than one card")
        return cls(Move(move), *cards)


DRAW, STAND = Action(Move.DRAW), Action(Move.STAND)
KNOCK, WAIT = Action(Move.KNOCK), Action(Move.WAIT)
STAY, DROP = Action(Move.STAY), Action(Move.DROP)


class Turn(NamedTuple):
    """A turn as the table saw it: `took` is None unless it was the upcard."""

    seat: Seat
    took: Card | None
    threw: Card | None


class View(NamedTuple):
    """All that the player to act may know. Computer players are given nothing else."""

    seat: Seat
    question: Question
    cards: Cards
    discards: Cards  # the upcard last
    stock: int
    may_exchange: bool
    turns: tuple[Turn, ...]
    rivals: tuple[Seat, ...]  # those still in the hand, from the player's left
    knocker: Seat | None
    stayed: tuple[Seat, ...]
    chips: tuple[int, ...]
    pot: int

    def legal(self) -> list[Action]:
        match self.question:
            case Question.TAKE:
                exchanges = [Action(Move.EXCHANGE, card) for card in self.cards]
                return [*(exchanges if self.may_exchange else []), DRAW if self.stock else STAND]
            case Question.DISCARD:
                return [Action(Move.DISCARD, card) for card in self.cards]
            case Question.KNOCK:
                return [KNOCK, WAIT]
            case Question.STAY:
                return [STAY, DROP]


Player: TypeAlias = Callable[[View], Action]
