"""A BBC Micro at its > prompt."""

from dataclasses import replace
from pathlib import Path

from bbc.media import MediaError, open_media
from bbc.media.file import printable
from beebpoker.core.buttons import Offer, typing
from beebpoker.core.game import Preview, Saved, Wording
from beebpoker.core.journal import Journal
from beebpoker.core.request import Request
from beebpoker.core.show import Show
from beebpoker.games.betting.micro import PokerMicro
from beebpoker.games.betting.program.media import poker_cassette
from beebpoker.micro.media_library import MediaLibrary, latest_copy, name_of
from beebpoker.micro.play import BREAK, ESCAPE
from beebpoker.micro.setup import switch_on
from pokerref.phrases import phrase

PATTERN = """NEW
10 MODE 2
20 REPEAT
30 GCOL 3,RND(7)
40 PLOT 85,RND(1279),RND(1023)
50 UNTIL FALSE
LIST
"""
CLEAR_LINE = "\x15"  # CTRL+U
NAMES_SHOWN = 6
CASSETTE_HINT = (
    'The poker cassette is in. Type *LOAD "DRAW-POKER", then OLD, then RUN.\n'
    'For Stud, *LOAD "STUD-POKER".'
)


class BasicPrompt(PokerMicro):
    whole_keyboard = True
    hint: str | None = None

    @property
    def at_table(self) -> bool:
        return False

    def show(self) -> Show:
        from beebpoker.games.betting.pointer import PointedMicro  # a script starts without it

        scene = PointedMicro(self.machine)
        show = replace(super().show(), joystick=self.machine.joystick)
        return replace(show, scene=scene, point=scene.pointer.point, hint=self.hint)

    def offer(self) -> Offer:
        if not self.machine.waiting:
            stops = ESCAPE._replace(place=3), BREAK._replace(place=4)
            return Offer(phrase("Running"), phrase("Escape stops the program"), stops, busy=True)
        commands = {phrase("Demo"): PATTERN, "RUN": "RUN\n", "LIST": "LIST\n"}
        choices = (typing(label, CLEAR_LINE + text) for label, text in commands.items())
        return Offer("BBC BASIC", phrase("Type, or try the demo"), (*choices, ESCAPE, BREAK))


def latest_saves() -> Saved | None:
    """The copy of a tape or disc that the user last saved to."""
    try:
        media = open_media(path) if (path := latest_copy()) else None
    except MediaError:
        return None
    if not (path and media):
        return None
    kind, ours = "disc" if media.disc else "tape", poker_cassette().files
    names = [printable(file.name) for file in media.medium.files if file not in ours]
    listed = ", ".join(names[-NAMES_SHOWN:]) + " and more" * (len(names) > NAMES_SHOWN)
    hints = "Enter; SAVE adds to it", f"N; your {kind} is still kept"
    wording = Wording(kind, "Put it in", "Poker cassette", *hints)
    summary = f"{path.name} holds {listed or 'nothing of your own'}."
    return Saved(path, Preview(summary, wording=wording))


def open_prompt(request: Request, journal: Journal, path: Path | None, write: bool) -> BasicPrompt:
    """With the user's own tape, disc or program, if there is a `path`."""
    if path is None:
        play = BasicPrompt("BBC Micro", request, journal, switch_on(request, poker_cassette()))
        play.keep_saves()
        play.hint = CASSETTE_HINT
        if not (request.uses_saved_game or request.public) and (earlier := latest_copy()):
            journal.tell(f"What you saved before is in {earlier}; give that as MEDIA to use it.")
        return play
    media = MediaLibrary(journal.announce).open(path, write)
    play = BasicPrompt("BBC Micro", request, journal, switch_on(request, media.tape, media.disc))
    play.keep_saves()
    play.kept_state.name = name_of(path)
    play.type(media.keys)
    return play
