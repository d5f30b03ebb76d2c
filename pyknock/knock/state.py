"""All that is kept from one run to the next, and its JSON form."""

import json
import re
from dataclasses import asdict, dataclass, field
from typing import Any

from pokerref.cards import cards_text, parse_cards
from pokerref.knock.actions import Action
from pokerref.knock.events import HUMAN, SEATS, Decided, Outcome, Showed
from pokerref.knock.game import ALL_CHIPS, KnockGame
from pokerref.knock.hand import Hand
from pokerref.ranking import strength

VERSION = 2
LONGEST_DELAY = 10
MOST_INITIALS = 3
INITIALS = re.compile(f"[A-Z]{{0,{MOST_INITIALS}}}")


class NewerVersionError(Exception):
    """The state is from a later release. It is not damaged, and must be left as it is."""


@dataclass
class Settings:
    delay: float | None = None  # seconds for a computer's turn; None is between one and two
    initials: str = ""
    four_colours: bool = False
    sound: bool = True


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

    def to_json(self) -> str:
        hand = self.hand and {
            "deck": cards_text(self.hand.deck),
            "actions": [str(action) for action in self.hand.actions],
        }
        document = {
            "version": VERSION,
            "settings": asdict(self.settings),
            "results": asdict(self.results),
            "game": self.game and asdict(self.game),
            "hand": hand,
        }
        return json.dumps(document, indent=1) + "\n"

    @classmethod
    def from_json(cls, data: bytes) -> "State":
        """Raises ValueError, with the cause, if it is damaged."""
        try:
            document = json.loads(data)
            _expect("version", type(document["version"]) is int and document["version"] >= 1)
            if document["version"] > VERSION:
                raise NewerVersionError
            state = cls(_settings(document["settings"]), _results(document["results"]))
            if document["game"] is not None:
                state.game = _game(**document["game"])
                if document["hand"] is not None:
                    state.hand = _hand(state.game, **document["hand"])
        except KeyError as error:
            raise ValueError(f"{error} is missing") from error
        except (TypeError, AttributeError, RecursionError) as error:
            raise ValueError("it is not laid out as a saved game") from error
        return state


def _expect(name: str, sound: object) -> None:
    if not sound:
        raise ValueError(f"bad {name}")


def _settings(fields: dict[str, Any]) -> Settings:
    settings = Settings(**fields)
    _expect("delay", settings.delay is None or 0 <= settings.delay <= LONGEST_DELAY)
    _expect("initials", INITIALS.fullmatch(settings.initials))
    _expect("setting", type(settings.four_colours) is type(settings.sound) is bool)
    return settings


def _results(fields: dict[str, Any]) -> Results:
    results = Results(**fields)
    for name, blank in asdict(Results()).items():
        _expect(name, type(getattr(results, name)) is type(blank))
    best = parse_cards(results.best_hand)
    _expect("best_hand", not results.best_hand or len(best) == len(set(best)) == 5)
    return results


def _game(
    seed: int, number: int, dealer: int, chips: list[int], match: int | None = None
) -> KnockGame:
    _expect("game", all(type(n) is int and n >= 0 for n in (seed, number, dealer, *chips)))
    _expect("chips", len(chips) == len(SEATS) and sum(chips) == ALL_CHIPS)
    _expect("dealer", dealer in SEATS and chips[dealer])
    _expect("match", match is None or (type(match) is int and match >= number))
    game = KnockGame(seed, number, dealer, tuple(chips), match)
    _expect("chips", not game.over)
    return game


def _hand(game: KnockGame, deck: str, actions: list[str]) -> Hand:
    hand = Hand(game.chips, game.dealer, parse_cards(deck))
    for action in actions:
        hand.play(Action.parse(action))
    return hand
