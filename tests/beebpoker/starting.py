"""Games started as the hosts start them."""

from beebpoker.core.journal import Journal
from beebpoker.core.request import Request, Side
from beebpoker.games.basic_prompt import BasicPrompt
from beebpoker.games.registry import GAMES
from beebpoker.hosts.window import shows
from beebpoker.records import reader
from beebpoker.records.file_journal import FileJournal

DRAW, STUD, KNOCK = ALL_GAMES = tuple(GAMES.values())


def game_show(name, native=False, **flags):
    """Or first the offer of a saved game. It finishes when the player leaves."""
    request = Request(side=Side.NATIVE if native else None, **{"ends_with_game": True} | flags)
    return shows.opening(GAMES[name], request)


def chosen_show(entry):
    return shows.opening(entry, Request(ends_with_game=True), shows.from_menu)


def table_of(show):
    """The game's own scene, without the coach's band."""
    return getattr(show.scene, "scene", show.scene)


def game_play(name, **flags):
    return FileJournal(GAMES[name], Request(**flags)).start()


def prompt_show(machine):
    play = BasicPrompt("BBC Micro", Request(), Journal(), machine)
    play.keep_saves()
    return play.show()


def read_record(path):
    return reader.read_record(path, GAMES)
