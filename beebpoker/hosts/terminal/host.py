"""Plays in the terminal, and sees that the game is saved however it ends."""

from dataclasses import replace

from beebpoker.core.game import Entry
from beebpoker.core.request import Request, Side
from beebpoker.games.registry import GAMES
from beebpoker.hosts.terminal.console import Console
from beebpoker.hosts.terminal.screen import TextScreen
from beebpoker.records.file_journal import FileJournal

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
            play.converse(console)
    finally:
        console.end_line()
        play.close()


def _offer_games(console: Console, request: Request) -> None:
    """Each on its usual side first."""
    ways = [(game, game.sides[0]) for game in GAMES.values()]
    ways += [(game, side) for game in GAMES.values() for side in game.sides[1:]]
    numbered = {str(number): way for number, way in enumerate(ways, 1)}
    lines = [f"{number} {game.title}, {_HOW[side]}" for number, (game, side) in numbered.items()]
    menu = "\n".join(["beebpoker", *lines, f"Which, 1 to {len(ways)}? Q quits."])
    while way := numbered.get(console.choose(menu, "".join(numbered) + "q") or ""):
        _play(console, way[0], replace(request, side=way[1]))
        console.say("")
