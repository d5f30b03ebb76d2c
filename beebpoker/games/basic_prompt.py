"""A BBC Micro at its > prompt."""

from pathlib import Path

from beebpoker.core.buttons import Choice, Offer, typing
from beebpoker.core.journal import Journal
from beebpoker.core.request import Request
from beebpoker.games.betting.micro import PokerMicro
from beebpoker.games.media import poker_cassette
from beebpoker.micro.media_library import MediaLibrary
from beebpoker.micro.setup import switch_on

PATTERN = """NEW
10 MODE 2
20 REPEAT
30 GCOL 3,RND(7)
40 PLOT 85,RND(1279),RND(1023)
50 UNTIL FALSE
LIST
"""


class BasicPrompt(PokerMicro):
    whole_keyboard = True

    def offer(self) -> Offer:
        stop = Choice("Escape", ("escape",))
        if not self.machine.waiting:
            return Offer("Running", "Escape stops the program", (stop,), busy=True)
        choices = typing("Demo", PATTERN), typing("RUN", "RUN\n"), typing("LIST", "LIST\n"), stop
        return Offer("BBC BASIC", "Type, or try the demo", choices)


def open_prompt(request: Request, journal: Journal, path: Path | None, write: bool) -> BasicPrompt:
    """With the user's own tape, disc or program, if there is a `path`."""
    if path is None:
        play = BasicPrompt("BBC Micro", request, journal, switch_on(request, poker_cassette()))
        play.keep_saves()
        return play
    media = MediaLibrary(journal.announce).open(path, write)
    play = BasicPrompt("BBC Micro", request, journal, switch_on(request, media.tape, media.disc))
    play.type(media.keys)
    return play
