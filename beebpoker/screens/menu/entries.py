"""What the menu offers besides the games. See `core.game` for why the imports wait."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from beebpoker.core.game import Entry, Saved
from beebpoker.core.request import Request, Side
from beebpoker.games.registry import GAMES, two_sided
from pokerref.phrases import phrase

if TYPE_CHECKING:
    from beebpoker.core.journal import Journal
    from beebpoker.core.play import Play
    from pyknock.ega import Canvas


def _picture(name: str) -> Canvas:
    from beebpoker.screens.menu.art import PICTURES

    return PICTURES[name]


@dataclass(frozen=True)
class Prompt(Entry):
    """With the user's `media`, or else the poker cassette."""

    media: Path | None = None
    write: bool = False

    name, title = "basic", "BBC BASIC"
    line = phrase("The > prompt: write a program of your own.")
    sides = (Side.EMULATED,)
    how_to_play = (
        phrase("This is a BBC Micro, just switched on. Type this, and then RETURN:")
        + "\nPRINT 6*7",
        phrase("A line with a number is kept as part of a program:")
        + '\n10 PRINT "HELLO"\n20 GOTO 10',
        phrase("RUN starts the program, and LIST shows it. Escape stops it."),
        phrase("If the computer is stuck, press BREAK. Then OLD brings your program back."),
        phrase("Whatever you write is wiped when you leave."),
    )

    def emblem(self) -> Canvas:
        return _picture("micro")

    def find_saved(self, request: Request) -> Saved | None:
        from beebpoker.games.basic_prompt import latest_saves

        return latest_saves() if request.uses_saved_game and not self.media else None

    def start(self, request: Request, journal: Journal, saved: Any = None) -> Play:
        from beebpoker.games.basic_prompt import open_prompt

        return open_prompt(request, journal, saved or self.media, self.write)


@dataclass(frozen=True)
class Watch(Entry):
    """That `game`, or else the last that has two sides, with the script playing for ever."""

    game: str = ""

    name, title, line = "watch", "Side by side", "Watch the 6502 and Python play the same hands."
    sides = (Side.EMULATED,)

    def emblem(self) -> Canvas:
        return _picture("twins")

    def start(self, request: Request, journal: Journal, saved: Any = None) -> Play:
        from beebpoker.screens.side_by_side.play import SideBySidePlay

        game = GAMES[self.game or [*two_sided()][-1]]
        return SideBySidePlay(game, request, journal, script_hands=None)


BASIC, SIDE_BY_SIDE = Prompt(), Watch()


def menu_entries() -> list[Entry]:
    return [*GAMES.values(), BASIC, SIDE_BY_SIDE]
