"""The player's saved games, past games and results, each as the lines of a list."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime
from functools import partial
from itertools import product
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

from beebpoker.core.game import GameDescription, Preview
from beebpoker.core.request import Request, Side
from beebpoker.games.registry import GAMES
from beebpoker.records.past_games import PastGame, past_games
from beebpoker.records.results_file import ResultsFile
from beebpoker.records.save_file import saved_files
from pokerref.match import DEFAULT_MATCH

Thing = TypeVar("Thing")
TABLES = {Side.EMULATED: "BBC Micro", Side.NATIVE: "EGA"}


class Listing(NamedTuple, Generic[Thing]):
    title: str
    columns: dict[str, int]  # each heading, and the width of its column
    lines: Sequence[tuple[tuple[str, ...], Thing]]
    if_empty: str
    hint: str = ""  # none if a line cannot be chosen


class SavedGame(NamedTuple):
    game: GameDescription
    request: Request


def _when(time: datetime) -> str:
    return f"{time.day} {time:%b %Y, %H:%M}"


def _previewed(
    game: GameDescription, request: Request, path: Path, data: bytes
) -> tuple[datetime, SavedGame, Preview | None]:
    time = datetime.fromtimestamp(path.stat().st_mtime)
    return (
        time,
        SavedGame(game, replace(request, saved_file=path)),
        game.preview_saved(data, request),
    )


def _saved(request: Request) -> Iterator[tuple[datetime, SavedGame, Preview | None]]:
    for game in GAMES.values():
        ways = product(game.sides, (DEFAULT_MATCH, None))
        requests = [replace(request, side=side, match=match) for side, match in ways]
        for name, asked in {game.save_name(each): each for each in requests}.items():
            if name:
                yield from saved_files(name, partial(_previewed, game, asked))


def saved_listing(request: Request) -> Listing[SavedGame]:
    lines = []
    for time, saved, preview in sorted(_saved(request), key=lambda each: each[0], reverse=True):
        if preview:
            table, own = TABLES[saved.game.side(saved.request)], [*preview.money.values(), ""][0]
            lines.append(((saved.game.title, table, preview.heading, own, _when(time)), saved))
    columns = {"Game": 120, "Table": 100, "Reached": 130, "You have": 90, "Saved": 150}
    empty = "There is no saved game.\nLeave one at any time, and it will wait here."
    return Listing("Saved games", columns, lines, empty, "Choose one to carry on with it")


def past_listing() -> Listing[PastGame]:
    lines = []
    for past in past_games():
        card, game = past.summary.card, GAMES.get(past.summary.game)
        if game:
            outcome = ("Won" if card.won else "Lost") if card.over else "Not over"
            change = card.currency.change(card.money[-1][0] - card.money[0][0])
            cells = game.title, card.level, card.length(), f"{outcome}, {change}"
            lines.append(((*cells, _when(past.summary.played)), past))
    columns = {"Game": 105, "Level": 70, "Length": 125, "Result": 140, "Played": 150}
    empty = "There is no past game yet.\nEach one is kept here from its first hand."
    return Listing("Past games", columns, lines, empty, "Choose one to see it, or to replay it")


def results_listing() -> Listing[None]:
    def share(won: int, played: int) -> str:
        return f"{won}/{played}" if played else "-"

    lines = []
    for game in GAMES.values():
        for level, tally in sorted(ResultsFile().of(game).items()):
            cells = (
                f"{game.title.split()[0]}{level and ', '}{level.lower()}",
                share(tally.games_won, tally.games),
                share(tally.matches_won, tally.matches),
                share(tally.hands_won, tally.hands),
                tally.currency.change(tally.money),
                tally.best_hand_name.partition(",")[0],
                tally.latest,
            )
            lines.append((cells, None))
    columns = {"Wins in": 108, "Games": 56, "Matches": 68, "Hands": 84, "Money": 66}
    columns |= {"Best hand": 116, "Latest": 92}
    empty = "There are no results yet.\nEvery hand that you finish is counted here."
    return Listing("Your results", columns, lines, empty)
