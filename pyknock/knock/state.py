"""All that is kept from one run to the next."""

import re
from dataclasses import dataclass, field
from typing import Annotated

from msgspec import Meta

from pokerref.cards import HAND_SIZE, cards_text, parse_cards
from pokerref.knock.events import HUMAN, Decided, Outcome, Showed
from pokerref.knock.game import KnockGame
from pokerref.knock.hand import Hand
from pokerref.ranking import strength
from pyknock.knock.card_order import CardOrder

LONGEST_DELAY = 10
MOST_INITIALS = 3
INITIALS = re.compile(f"[A-Z]{{0,{MOST_INITIALS}}}")


@dataclass
class Settings:
    # Seconds for a computer's turn; None is between one and two.
    delay: Annotated[float, Meta(ge=0, le=LONGEST_DELAY)] | None = None
    initials: Annotated[str, Meta(pattern=rf"^{INITIALS.pattern}\Z", description="initials")] = ""
    four_colours: bool = False
    sound: bool = True
    gentle: bool = False  # opponents
    order: CardOrder = CardOrder.AS_DEALT


@dataclass
class Results:
    games_won: int = 0
    games_lost: int = 0
    matches_won: int = 0  # a shared win is a win
    matches_lost: int = 0
    hands: int = 0
    hands_won: int = 0
    knocks: int = 0
    times_insulted: int = 0
    insults_given: int = 0
    chips: int = 0
    best_hand: str = ""  # shown at a showdown

    def __post_init__(self) -> None:
        best = parse_cards(self.best_hand)
        if best and not len(best) == len(set(best)) == HAND_SIZE:
            raise ValueError("best_hand must be five different cards")

    def count(self, hand: Hand, game: KnockGame) -> None:
        """`game` is as the hand left it."""
        verdict = next(event for event in hand.events if isinstance(event, Decided))
        won, insult = HUMAN in verdict.winners, verdict.outcome is Outcome.INSULTED
        if game.over and game.match:
            self.matches_won += game.won
            self.matches_lost += not game.won
        elif game.over:
            self.games_won += game.won
            self.games_lost += not game.won
        self.hands += 1
        self.hands_won += won
        self.knocks += hand.knocker == HUMAN
        self.times_insulted += insult and hand.knocker == HUMAN
        self.insults_given += insult and won
        self.chips += hand.chips[HUMAN] - hand.opening_chips[HUMAN]
        best = strength(parse_cards(self.best_hand)) if self.best_hand else -1
        for event in hand.events:
            if isinstance(event, Showed) and event.seat == HUMAN and strength(event.cards) > best:
                self.best_hand = cards_text(event.cards)


@dataclass
class State:
    settings: Settings = field(default_factory=Settings)
    results: Results = field(default_factory=Results)
    game: KnockGame | None = None
    hand: Hand | None = None  # None while the game waits for the ante
