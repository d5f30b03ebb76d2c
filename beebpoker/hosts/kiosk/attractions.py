"""What the kiosk's menu can offer."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from beebpoker.core.game import Entry, GameDescription
from beebpoker.core.journal import Journal
from beebpoker.core.play import Play
from beebpoker.core.request import Request, Side
from beebpoker.games.registry import GAMES, two_sided
from beebpoker.hosts.kiosk.panels import Picture
from beebpoker.screens.menu.entries import BASIC
from beebpoker.screens.side_by_side.play import SideBySidePlay
from pokerref.phrases import phrase


@dataclass(frozen=True)
class Attraction:
    name: str  # in the settings and the counts
    title: str = field(compare=False)
    line: str = field(compare=False)  # under its title in the menu
    picture: Picture = field(compare=False)
    start: Callable[[Request, Journal], Play] = field(compare=False)
    help: Callable[[Request], Sequence[str]] = field(compare=False)
    plaque: str = field(default="", compare=False)
    game: GameDescription | None = field(default=None, compare=False)  # if it is one to play
    label: str = field(default="", compare=False)  # an exhibit's, which is shown with it
    shows_source: bool = field(default=False, compare=False)  # it offers the poker games' own


def _of(entry: Entry, picture: str) -> Attraction:
    return Attraction(
        entry.name, entry.title, entry.line, Picture(picture), entry.start, entry.rules
    )


def basic_prompt() -> Attraction:
    return replace(_of(BASIC, "micro"), shows_source=True)


def attractions() -> dict[str, Attraction]:
    """The games, by the names that the settings know them by."""
    found = {}
    for name, game in GAMES.items():
        plaque = game.origin and phrase("Rewritten. Original: {origin}", origin=game.origin)
        found[name] = replace(_of(game, name), plaque=plaque, game=game)
    for name, game in two_sided().items():
        on_ega = partial(_start_on_ega, game)
        beside = partial(SideBySidePlay, game, script_hands=None)
        for each in (
            replace(
                found[name],
                name=f"{name}-ega",
                title=phrase("{title} (EGA)", title=game.title),
                start=on_ega,
                plaque=phrase("Rewritten, in PC graphics"),
            ),
            replace(
                found[name],
                name=f"{name}-side-by-side",
                title=phrase("{title}, twice", title=game.title),
                line=phrase("Watch two computers play the same hands."),
                picture=Picture("twins"),
                start=beside,
                plaque=phrase("Side by side"),
                game=None,
                label=_SIDE_BY_SIDE,
            ),
        ):
            found[each.name] = each
    return found


_SIDE_BY_SIDE = phrase(
    "The same game runs twice: on the left in BBC BASIC, and on the right in Python. "
    "Every card and every bet must agree."
)


def _start_on_ega(game: GameDescription, request: Request, journal: Journal) -> Play:
    return game.start(replace(request, side=Side.NATIVE), journal)
