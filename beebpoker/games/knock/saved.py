"""Knock Poker's settings, results and game, and their JSON form (see docs/formats.md)."""

import json
from dataclasses import asdict
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from beebpoker.core import schema
from beebpoker.core.game import Preview
from beebpoker.records.format import MatchLength, Positive
from pokerref.cards import cards_text, parse_cards
from pokerref.knock.actions import Action
from pokerref.knock.events import HUMAN
from pokerref.knock.game import ALL_CHIPS, KnockGame
from pokerref.knock.hand import Hand
from pokerref.ranking import strength
from pyknock.knock import words
from pyknock.knock.state import Results, Settings, State

VERSION = 2
_Count = Annotated[int, Meta(ge=0)]


class _StoredGame(Struct):
    seed: _Count
    number: Positive
    dealer: Annotated[int, Meta(ge=0, le=3)]
    chips: tuple[_Count, _Count, _Count, _Count]
    match: MatchLength | None = None


class _StoredHand(Struct):
    deck: str
    actions: list[str]


class _Unfinished(Struct):
    game: _StoredGame
    hand: _StoredHand | None


class _Stored(Struct, omit_defaults=True):
    version: Positive
    settings: Settings
    results: Results
    game: _StoredGame | None
    hand: _StoredHand | None
    waiting: list[_Unfinished] = []  # from other copies of the program; next when `game` is over

    @property
    def games(self) -> list[_Unfinished]:
        return [_Unfinished(self.game, self.hand), *self.waiting] if self.game else self.waiting


def write_state(state: State) -> bytes:
    game = msgspec.convert(state.game, _StoredGame, from_attributes=True) if state.game else None
    played = state.hand
    hand = _StoredHand(cards_text(played.deck), [*map(str, played.actions)]) if played else None
    return _encoded(_Stored(VERSION, state.settings, state.results, game, hand))


def read_state(data: bytes) -> State:
    """Raises ValueError, with the cause, or NewerVersionError."""
    stored = _decoded(data)
    state = State(stored.settings, stored.results)
    if stored.game:
        game = state.game = KnockGame(**msgspec.structs.asdict(stored.game))
        overrun = game.match and game.number > game.match
        if sum(game.chips) != ALL_CHIPS or not game.chips[game.dealer] or game.over or overrun:
            raise ValueError("no game could have stood so")
        if stored.hand:
            state.hand = Hand(game.chips, game.dealer, parse_cards(stored.hand.deck))
            for action in stored.hand.actions:
                state.hand.play(Action.parse(action))
    return state


def preview(state: State) -> Preview | None:
    if not state.game:
        return None
    chips, heading = (state.hand or state.game).chips, words.hand_number(state.game)
    money = {words.short_name(seat): str(count) for seat, count in enumerate(chips)}
    summary = ", ".join(f"{name} {count}" for name, count in money.items())
    held = state.hand.cards[HUMAN] if state.hand else ()
    return Preview(f"{heading}: {summary}.", heading, money, held)


def merge(before: bytes | None, now: bytes, held: bytes) -> bytes:
    """The file as `held`, with what this run has changed since `before`."""
    old, new, merged = _decoded(before or write_state(State())), _decoded(now), _decoded(held)
    for name, value in asdict(new.settings).items():
        if value != getattr(old.settings, name):
            setattr(merged.settings, name, value)
    for name, value in asdict(new.results).items():
        if isinstance(value, int):
            gained = value - getattr(old.results, name)
            setattr(merged.results, name, getattr(merged.results, name) + gained)
    shown = filter(None, [merged.results.best_hand, new.results.best_hand])
    merged.results.best_hand = max(shown, key=lambda hand: strength(parse_cards(hand)), default="")
    is_there = new.game and any(other.game.seed == new.game.seed for other in merged.games)
    if (new.game, new.hand) != (old.game, old.hand) or not is_there:
        games = new.games[:1] + [game for game in merged.games if game not in old.games[:1]]
        merged.game, merged.hand = (games[0].game, games[0].hand) if games else (None, None)
        merged.waiting = games[1:]
    merged.version = VERSION
    return _encoded(merged)


def _encoded(stored: _Stored) -> bytes:
    return json.dumps(msgspec.to_builtins(stored), indent=1).encode() + b"\n"


def _decoded(data: bytes) -> _Stored:
    return schema.decoded(data, _Stored, VERSION)
