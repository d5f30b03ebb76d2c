"""Plays in the terminal, and sees that the game is saved however it ends."""

from collections.abc import Iterable
from dataclasses import replace

from beebpoker.core.game import Entry
from beebpoker.core.request import Request, Side
from beebpoker.core.results import results_in_words
from beebpoker.games.registry import GAMES
from beebpoker.hosts.terminal.console import Console
from beebpoker.hosts.terminal.screen import TextScreen
from beebpoker.records import past_games
from beebpoker.records.file_journal import FileJournal
from beebpoker.records.preferences import preferences_file
from beebpoker.records.results_file import ResultsFile
from beebpoker.screens.about_text import ABOUT
from beebpoker.screens.menu.lists import past_listing
from pokerref.match import DEFAULT_MATCH

PAST_GAMES_TOLD = 10
_HOW = {Side.EMULATED: "on a BBC Micro", Side.NATIVE: "in sentences"}


def run(entry: Entry | None, request: Request) -> int:
    request = replace(request, ends_with_game=True)
    with Console() as console:
        if entry:
            _play(console, entry, request)
        else:
            _offer_games(console, request)
    return 0


def _play(console: Console, entry: Entry, request: Request) -> None:
    journal, resume = FileJournal(entry, request), True
    if preview := journal.preview:
        words = preview.wording
        question = f"There is a saved {words.subject}. {preview.summary} {words.yes}, Y or N?"
        answer = console.choose(question, "yn")
        if answer is None:
            return
        resume = answer == "y"
    play = journal.start(resume)
    try:
        if monitor := play.monitor():
            TextScreen(console, play, monitor).run()
        else:
            console.answer_aside = play.answer_aside
            console.say(f"At any question: {play.aside_keys}.")
            play.converse(console)
        for line in play.take_news():
            console.say(line)
    finally:
        console.answer_aside = lambda key: []
        console.end_line()
        play.close()


def _offer_games(console: Console, request: Request) -> None:
    """Each on its usual side first."""
    ways = [(game, game.sides[0]) for game in GAMES.values()]
    ways += [(game, side) for game in GAMES.values() for side in game.sides[1:]]
    numbered = {str(number): way for number, way in enumerate(ways, 1)}
    lines = [f"{number} {game.title}, {_HOW[side]}" for number, (game, side) in numbered.items()]
    pages = {"r": _results, "p": _past_games, "a": _about}
    file = preferences_file()
    match = file.read().match
    while True:
        length = f"a match of {DEFAULT_MATCH} hands" if match else "the full game"
        extras = f"M changes the length, now {length}. R results, P past games, A about."
        menu = "\n".join(["beebpoker", *lines, extras, f"Which, 1 to {len(ways)}? Q quits."])
        answer = console.choose(menu, "".join([*numbered, *pages, "mq"])) or "q"
        if answer == "q":
            return
        if answer == "m":
            with file.changing() as preferences:
                preferences.match = match = not match
        elif answer in pages:
            console.say("\n".join(pages[answer]()))
        else:
            game, side = numbered[answer]
            _play(
                console, game, replace(request, side=side, match=DEFAULT_MATCH if match else None)
            )
        console.say("")


def _about() -> Iterable[str]:
    return ABOUT


def _results() -> Iterable[str]:
    for game in GAMES.values():
        yield from results_in_words(game.title, ResultsFile().of(game))


def _past_games() -> Iterable[str]:
    latest = past_listing().lines[:PAST_GAMES_TOLD]
    for cells, past in latest:
        yield f"{'; '.join(filter(None, cells))}: {past.record.name}"
    where = f"They are in {past_games.folder()}, for beebpoker replay FILE --review."
    yield where if latest else "There is no past game yet."
