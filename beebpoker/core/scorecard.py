"""How one game has gone, hand by hand. The player has the first seat."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, NamedTuple, Self

from pokerref.cards import HAND_SIZE, Cards, cards_text, parse_cards
from pokerref.match import is_over, leaders
from pokerref.phrases import counted, joined, phrase
from pokerref.ranking import describe, showdown_order, strength


class Currency(StrEnum):
    POUNDS = "pounds"
    CHIPS = "chips"

    def written(self, amount: int) -> str:
        if self is Currency.POUNDS:
            return f"£{amount}"
        return counted("{count} chip", "{count} chips", amount)

    def figure(self, amount: int) -> str:
        """For a column, where the word would not fit."""
        return f"{'£' * (self is Currency.POUNDS)}{amount}"

    def change(self, amount: int) -> str:
        return "+" * (amount > 0) + "-" * (amount < 0) + self.figure(abs(amount))


class Deal(NamedTuple):
    """The table as a hand begins."""

    names: Sequence[str]
    money: tuple[int, ...]
    number: int  # of the hand, from 1
    match: int | None
    level: str = ""  # results are kept under this name, such as "Level 3"
    currency: Currency = Currency.CHIPS
    already_over: bool = False  # the game was saved at this hand's end, so the results have it
    house: Mapping[str, Any] | None = None  # as in a record's header


class PlayedHand(NamedTuple):
    events: Sequence[Any]  # from its referee's `first` to his `last`
    money: tuple[int, ...]
    pot: int
    winners: tuple[int, ...]
    cards: Cards = ()  # the player's, at the end


def better_hand(held: str, other: str) -> str:
    """Each is five cards as text, or nothing."""
    hands = filter(None, (held, other))
    return max(hands, key=lambda hand: strength(parse_cards(hand)), default="")


def check_hand_text(text: str) -> None:
    cards = parse_cards(text)
    if cards and not len(cards) == len(set(cards)) == HAND_SIZE:
        raise ValueError("best_hand must be five different cards")


@dataclass
class Pot:
    hand: int
    amount: int
    winners: tuple[int, ...]


@dataclass
class Mistake:
    hand: int
    cost: float
    written: str  # the cost
    holding: str
    played: str
    better: str


class Standing(NamedTuple):
    place: int  # from 1; equals share one
    seat: int
    name: str
    money: int


@dataclass
class Scorecard:
    names: tuple[str, ...]
    currency: Currency
    level: str
    match: int | None
    first_hand: int  # over 1 if the earlier hands were not kept
    money: list[tuple[int, ...]]  # before the first hand, and then after each
    biggest_pot: Pot | None = None
    best_hand: str = ""  # the player's, as text
    best_hand_number: int = 0
    mistake: Mistake | None = None  # the costliest

    def __post_init__(self) -> None:
        seats = range(len(self.names))
        if not seats or {len(row) for row in self.money} != {len(seats)}:
            raise ValueError("money must have a sum for each seat")
        if self.biggest_pot and not set(self.biggest_pot.winners) <= set(seats):
            raise ValueError("biggest_pot must be won by a seat at the table")
        check_hand_text(self.best_hand)

    @classmethod
    def starting(cls, deal: Deal) -> Self:
        names, money = tuple(deal.names), [deal.money]
        return cls(names, deal.currency, deal.level, deal.match, deal.number, money)

    @property
    def hands(self) -> int:
        """Finished, in the whole game."""
        return self.first_hand + len(self.money) - 2

    @property
    def over(self) -> bool:
        return is_over(self.money[-1], self.hands, self.match)

    @property
    def won(self) -> bool:
        return self.over and 0 in leaders(self.money[-1])

    @property
    def best_cards(self) -> Cards:
        return showdown_order(parse_cards(self.best_hand))

    def leads_to(self, deal: Deal) -> bool:
        """Whether that is its next hand, or else its latest, which has been resumed."""
        place = deal.number - self.first_hand
        in_turn = place >= 0 and deal.number in (self.hands + 1, self.hands * deal.already_over)
        return in_turn and (deal.match, deal.money) == (self.match, self.money[place])

    def add(self, hand: PlayedHand) -> None:
        self.money.append(hand.money)
        if hand.pot > (self.biggest_pot.amount if self.biggest_pot else 0):
            self.biggest_pot = Pot(self.hands, hand.pot, hand.winners)
        held = cards_text(hand.cards) if len(hand.cards) == HAND_SIZE else ""
        if better_hand(self.best_hand, held) != self.best_hand:
            self.best_hand, self.best_hand_number = held, self.hands

    def standings(self) -> list[Standing]:
        now = self.money[-1]
        return sorted(
            Standing(1 + sum(other > money for other in now), seat, self.names[seat], money)
            for seat, money in enumerate(now)
        )

    def headline(self) -> str:
        now = self.money[-1]
        first, *others = leaders(now)
        if not self.over:
            return phrase("The score so far")
        if not now[0]:
            return phrase("You are cleaned out")
        if now[0] == sum(now):
            return phrase("You have won it all!")
        if others:
            return phrase("The win is shared") if first else phrase("You share the win!")
        if first:
            return phrase("{name} wins the match", name=self.names[first])
        return phrase("You win the match!")

    def length(self) -> str:
        if self.match and self.hands < self.match:
            return phrase("{count} of {match} hands", count=self.hands, match=self.match)
        return counted("{count} hand", "{count} hands", self.hands)

    def sentences(self) -> list[str]:
        written = self.currency.written
        table = ", ".join(f"{each.name} {written(each.money)}" for each in self.standings())
        lines = [f"{self.headline().rstrip('!')}, after {self.length()}.", f"{table}."]
        own = [row[0] for row in self.money]
        if len(own) > 2:
            lines.append(f"You had {written(max(own))} at most, and {written(min(own))} at least.")
        return lines + self.moments()

    def moments(self) -> list[str]:
        lines, written = [], self.currency.written
        if pot := self.biggest_pot:
            lines.append(f"Biggest pot: {written(pot.amount)}, in hand {pot.hand}. {self.taker()}.")
        if self.best_hand:
            name = describe(strength(self.best_cards)).lower()
            lines.append(f"Your best hand: {name}, in hand {self.best_hand_number}.")
        if slip := self.mistake:
            lines.append(
                f"Costliest mistake: {slip.played}, with {slip.holding.lower()}, in hand "
                f"{slip.hand}. It cost {slip.written}. Coach: {slip.better}."
            )
        return lines

    def taker(self) -> str:
        """Of the biggest pot."""
        winners = self.biggest_pot.winners if self.biggest_pot else ()
        if len(winners) != 1:
            return phrase("Shared: {names}", names=joined(", ", (self.names[n] for n in winners)))
        if winners[0]:
            return phrase("{name} won it", name=self.names[winners[0]])
        return phrase("You won it")
