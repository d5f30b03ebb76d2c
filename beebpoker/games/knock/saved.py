"""Knock Poker's settings, results and game, and their JSON form (see docs/formats.md)."""

import json
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from beebpoker.core import schema
from beebpoker.records.format import MatchLength, Positive
from pokerref.cards import cards_text, parse_cards
from pokerref.knock.actions import Action
from pokerref.knock.game import ALL_CHIPS, KnockGame
from pokerref.knock.hand import Hand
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


class _Stored(Struct):
    version: Positive
    settings: Settings
    results: Results
    game: _StoredGame | None
    hand: _StoredHand | None


def write_state(state: State) -> bytes:
    game = msgspec.convert(state.game, _StoredGame, from_attributes=True) if state.game else None
    played = state.hand
    hand = _StoredHand(cards_text(played.deck), [*map(str, played.actions)]) if played else None
    stored = _Stored(VERSION, state.settings, state.results, game, hand)
    return json.dumps(msgspec.to_builtins(stored), indent=1).encode() + b"\n"


def read_state(data: bytes) -> State:
    """Raises ValueError, with the cause, or NewerVersionError."""
    document = schema.parse_json(data)
    schema.check_version(document, VERSION)
    stored = schema.convert(document, _Stored)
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
