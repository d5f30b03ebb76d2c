"""Draw Poker and Stud Poker. See `core.game` for why the imports wait."""

from __future__ import annotations

import os
from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any
from zlib import crc32

from beebpoker.core.game import EMBLEM_SIZE, GameDescription, Preview, Saved
from beebpoker.core.request import Request, Side
from pokerref.events import Game
from pokerref.phrases import phrase

if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence

    from beebpoker.core.coach import Verdict
    from beebpoker.core.journal import Journal
    from beebpoker.core.play import Play
    from beebpoker.core.record import Header, Referee, ReplayDriver
    from beebpoker.core.trials import Arena, CrossCheck
    from beebpoker.games.betting.program.files import BuiltGame
    from pyknock.ega import Canvas

_COMMAND_HELP = """Five-card {title}, in BBC BASIC on the 6502.

Types the manual's three commands on a BBC Micro, then hands you the keyboard.
Closing the window saves the game; with --seed, nothing saved is read or changed.

\b
Examples:
  beebpoker {name} --seed 1983
  beebpoker {name} --match 20
  beebpoker {name} --from my-poker
"""


class BettingGame(GameDescription):
    origin = "BBC Micro, 1983"
    sides = Side.EMULATED, Side.NATIVE
    has_levels = True
    credit = phrase("A new rewrite of the game by Margaret Stanger, 1983")
    emblem_cards: tuple[tuple[str, int], ...]  # each one's distance from the top; "" is face down

    def __init__(self) -> None:
        self.command_help = _COMMAND_HELP.format(name=self.name, title=self.title)
        self._rules = Game(self.name)

    def has_sample_hand(self, request: Request) -> bool:
        return self.side(request) is Side.EMULATED

    def prepared(self, request: Request) -> Request:
        if not request.program:
            return request
        from beebpoker.games.betting.program.own import only_match

        request = replace(request, match=request.match or only_match(self.name, request.program))
        self._own_program(request)
        return request

    def _own_program(self, request: Request) -> BuiltGame | None:
        if not request.program:
            return None
        from beebpoker.games.betting.program.own import program_for

        return program_for(self.name, request)

    def emblem(self) -> Canvas:
        from pokerref.cards import parse_cards
        from pyknock.art import cards, room
        from pyknock.ega import Box, Canvas

        canvas = Canvas(*EMBLEM_SIZE)
        room.baize(canvas, Box(0, 0, *EMBLEM_SIZE))
        for place, (card, y) in enumerate(self.emblem_cards):
            picture = cards.face(*parse_cards(card)) if card else cards.back()
            cards.lay(canvas, picture, 8 + 27 * place, y)
        return canvas

    def save_name(self, request: Request) -> str:
        native = self.side(request) is Side.NATIVE
        name = self.name + "-native" * native + "-match" * bool(request.match)
        if request.program:
            return f"{name}-from-{crc32(os.fsencode(request.program.resolve())):08x}"
        return name

    def read_saved(self, data: bytes, request: Request) -> Saved:
        from beebpoker.games.betting.saved import read_saved

        native = self.side(request) is Side.NATIVE
        return read_saved(
            data, self._rules, None if native else request.cpu, self._own_program(request)
        )

    def preview_saved(self, data: bytes, request: Request) -> Preview:
        from beebpoker.games.betting.saved import preview_saved

        return preview_saved(data, self._rules, self.side(request) is Side.NATIVE)

    def rules(self, request: Request) -> Sequence[str]:
        from beebpoker.games.betting.rules import rules

        own = self._own_program(request)
        return rules(self._rules, request.match, own.house.stakes if own else None)

    def start(self, request: Request, journal: Journal, saved: Any = None) -> Play:
        if self.side(request) is Side.NATIVE:
            from beebpoker.games.betting.native_play import NativePlay

            return NativePlay(self.title, request, journal, self._rules, saved)
        from beebpoker.games.betting.emulated_play import EmulatedPlay

        return EmulatedPlay(self.title, request, journal, self._rules, saved)

    def referee(self, header: Header) -> Referee:
        from beebpoker.games.betting.record import BettingReferee

        return BettingReferee(header)

    def replay(self, header: Header, side: Side) -> ReplayDriver:
        if side is Side.NATIVE:
            from beebpoker.games.betting.replay import NativeReplay

            return NativeReplay(header)
        from beebpoker.games.betting.emulated_replay import EmulatedReplay

        return EmulatedReplay(header)

    def review(self, header: Header, hand: Sequence[Any]) -> Iterable[Verdict]:
        from beebpoker.games.betting.coach import review
        from beebpoker.games.betting.record import house_of

        house = house_of(header)
        return review(self._rules, hand, house.stakes, header.match, house.names)

    def arena(self) -> Arena:
        from beebpoker.games.betting.arena import BettingArena

        return BettingArena(self._rules)

    def cross_check(self, request: Request) -> CrossCheck:
        from beebpoker.games.betting.cross_check.comparison import BettingCrossCheck

        return BettingCrossCheck(self._rules, request)


class Draw(BettingGame):
    name, title = "draw", "Draw Poker"
    line = phrase("Five hidden cards, and one chance to change them.")
    emblem_cards = ("Kc", 13), ("Kd", 13), ("4c", 2), ("7h", 2), ("Kh", 13)


class Stud(BettingGame):
    name, title = "stud", "Stud Poker"
    line = phrase("One card down, four on show, and a bet after each.")
    emblem_cards = ("", 13), ("Ts", 4), ("Js", 6), ("As", 8), ("Qs", 10)
