"""Knock Poker. See `core.game` for why the imports wait."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, Any

import click

from beebpoker.core.game import EMBLEM_SIZE, GameDescription, Preview, Saved
from beebpoker.core.request import Request, Side
from pokerref.phrases import phrase

if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence

    from beebpoker.core.coach import Verdict
    from beebpoker.core.journal import Journal
    from beebpoker.core.play import Play
    from beebpoker.core.record import Header, Referee, ReplayDriver
    from beebpoker.core.results import Results
    from beebpoker.core.trials import Arena
    from pyknock.ega import Canvas


def _delay(_: click.Context, __: click.Parameter, seconds: float | None) -> float | None:
    from pyknock.knock.state import LONGEST_DELAY

    if seconds is not None and not 0 <= seconds <= LONGEST_DELAY:
        raise click.BadParameter(f"{seconds:g} is not from 0 to {LONGEST_DELAY} seconds")
    return seconds


def _initials(_: click.Context, __: click.Parameter, typed: str | None) -> str | None:
    from pyknock.knock.state import INITIALS

    initials = typed and re.sub(r"[.\s]", "", typed).upper()
    if initials and not INITIALS.fullmatch(initials):
        raise click.BadParameter(f"{typed!r} is not up to three of the letters A to Z")
    return initials


class Knock(GameDescription):
    name, title, origin = "knock", "Knock Poker", "IBM PC, 1992"
    line = phrase("Build a hand card by card, then dare to knock.")
    credit = phrase("A new rewrite of the game by Charles A. Morano, 1992")
    keeps_own_results = True
    command_help = """Knock Poker in EGA, against three opponents.

The game is saved as you play. With --seed or --headless, nothing saved is read or changed.

\b
Examples:
  beebpoker knock --initials JRS --delay 0.5
  beebpoker knock --match 20
"""
    flags = (
        click.Option(
            ["--delay"],
            type=float,
            callback=_delay,
            metavar="S",
            help="Seconds for an opponent's turn (default 1 to 2).",
        ),
        click.Option(
            ["--initials"], callback=_initials, metavar="ABC", help="For the backs of the cards."
        ),
    )
    how_to_play = (
        "Pay a chip. Your five cards are at the bottom.",
        "On your turn, swap one for the face-up card, or draw a new card and then throw one away.",
        "With a pair of jacks or better you may knock. The others have one last turn, then stay or "
        "drop out.",
        "If the knocker is best he wins the pot, and 2 chips from each who stayed. If not, he pays "
        "each of them 3, and the best hand wins the pot.",
        "You start with 50 chips. Win all 200 to win the game.",
    )

    def rules(self, request: Request) -> Sequence[str]:
        """True of a game and of a match, since a saved one keeps its own length."""
        aim = phrase("All start with 50 chips. Win all 200, or have most when a match ends.")
        return [*self.how_to_play[:-1], aim]

    def emblem(self) -> Canvas:
        from pyknock.art import room
        from pyknock.ega import Box, Canvas
        from pyknock.knock import cast

        canvas = Canvas(*EMBLEM_SIZE)
        room.wall(canvas, Box(0, 0, *EMBLEM_SIZE))
        for seat, x, y in (1, -22, 0), (3, 104, 0), (2, 41, -3):
            canvas.blit(cast.portrait(seat, cast.Mood.CALM), x, y)
        return canvas

    def save_name(self, request: Request) -> str:
        return self.name

    def read_saved(self, data: bytes, request: Request) -> Saved:
        """It holds the settings and results too, and its own title screen offers any game."""
        from beebpoker.games.knock.saved import read_state

        return Saved(read_state(data))

    def preview_saved(self, data: bytes, request: Request) -> Preview | None:
        from beebpoker.games.knock.saved import preview, read_state

        return preview(read_state(data))

    def own_results(self, data: bytes) -> Results:
        from beebpoker.games.knock.log import carried_over
        from beebpoker.games.knock.saved import read_state

        return carried_over(read_state(data).results)

    def merge_saved(self, before: bytes | None, now: bytes, held: bytes) -> bytes:
        from beebpoker.games.knock.saved import merge

        return merge(before, now, held)

    def start(self, request: Request, journal: Journal, saved: Any = None) -> Play:
        from beebpoker.games.knock.play import KnockPlay

        return KnockPlay(self.title, request, journal, saved)

    def referee(self, header: Header) -> Referee:
        from beebpoker.games.knock.record import KnockReferee

        return KnockReferee(header)

    def replay(self, header: Header, side: Side) -> ReplayDriver:
        from beebpoker.games.knock.replay import KnockReplay

        return KnockReplay(header)

    def review(self, header: Header, hand: Sequence[Any]) -> Iterable[Verdict]:
        from beebpoker.games.knock.coach import review

        return review(hand)

    def arena(self) -> Arena:
        from beebpoker.games.knock.arena import KnockArena

        return KnockArena()
