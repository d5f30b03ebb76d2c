"""The player's results over time, at one level of one game."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TypeAlias

from beebpoker.core.scorecard import Currency, PlayedHand, Scorecard, better_hand, check_hand_text
from pokerref.cards import parse_cards
from pokerref.ranking import describe, strength

LATEST_KEPT = 10
WON, LOST = "W", "L"


@dataclass
class Tally:
    currency: Currency
    games_won: int = 0
    games_lost: int = 0
    matches_won: int = 0  # a shared win is a win
    matches_lost: int = 0
    hands: int = 0
    hands_won: int = 0
    money: int = 0  # won, or below zero lost
    best_hand: str = ""
    latest: str = ""  # a letter for each game or match, the newest last

    def __post_init__(self) -> None:
        check_hand_text(self.best_hand)

    @property
    def games(self) -> int:
        return self.games_won + self.games_lost

    @property
    def matches(self) -> int:
        return self.matches_won + self.matches_lost

    @property
    def best_hand_name(self) -> str:
        return describe(strength(parse_cards(self.best_hand))) if self.best_hand else ""

    def count(self, hand: PlayedHand, card: Scorecard) -> None:
        """`card` has had the hand added."""
        self.hands += 1
        self.hands_won += 0 in hand.winners
        self.money += card.money[-1][0] - card.money[-2][0]
        if card.best_hand_number == card.hands:
            self.best_hand = better_hand(self.best_hand, card.best_hand)
        if not card.over:
            return
        if card.match:
            self.matches_won += card.won
            self.matches_lost += not card.won
        else:
            self.games_won += card.won
            self.games_lost += not card.won
        self.latest = (self.latest + (WON if card.won else LOST))[-LATEST_KEPT:]

    def sentence(self) -> str:
        won = [
            (self.games_won, self.games, "game", "games"),
            (self.matches_won, self.matches, "match", "matches"),
            (self.hands_won, self.hands, "hand", "hands"),
        ]
        parts = [
            f"{n} of {all_} {one if all_ == 1 else many}" for n, all_, one, many in won if all_
        ]
        way = "up" if self.money > 0 else "down"
        net = f"{self.currency.written(abs(self.money))} {way}" if self.money else "even"
        best = f" Best hand: {self.best_hand_name.lower()}." if self.best_hand else ""
        return f"You have won {', '.join(parts)}, and are {net}.{best}"


Results: TypeAlias = Mapping[str, Tally]
"""One game's, by the name of the level."""


def results_in_words(title: str, results: Results) -> list[str]:
    lines = [
        f"{title}{level and ', '}{level.lower()}: {results[level].sentence()}"
        for level in sorted(results)
    ]
    return lines or [f"{title}: no results yet."]
