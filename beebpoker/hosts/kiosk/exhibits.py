"""The museum's own discs, tapes and listings."""

import copy
import re
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from bbc import Machine
from bbc.media import Boot, Media, open_media
from bbc.media.listing import is_tokenised
from beebpoker.core.buttons import Choice, Offer
from beebpoker.core.journal import Journal
from beebpoker.core.request import Request
from beebpoker.hosts.kiosk.attractions import Attraction
from beebpoker.hosts.kiosk.panels import Panel, Picture
from beebpoker.micro.play import BREAK, ESCAPE, MicroPlay
from beebpoker.micro.setup import switch_on
from pokerref.phrases import phrase

_BOOTS = {Boot.LOAD: "*LOAD !BOOT\n", Boot.RUN: "*RUN !BOOT\n", Boot.EXEC: "*EXEC !BOOT\n"}
_AGAIN = ("again",)  # no key's name
_HELP = phrase(
    "This runs on an emulated BBC Micro. Use the keyboard on the screen, or a real one. "
    "Whatever you change is forgotten when you leave."
)


class MediaFile:
    """It belongs to no file any more, so a save can reach none."""

    def __init__(self, name: str, media: Media) -> None:
        self.name, self._media = name, media

    def __eq__(self, other: object) -> bool:
        return isinstance(other, MediaFile) and other.name == self.name

    def __hash__(self) -> int:
        return hash(self.name)

    def fresh(self) -> Media:
        return copy.deepcopy(self._media)


def read_media(path: Path) -> MediaFile:
    return MediaFile(path.name, open_media(path))


class Exhibit(Panel, kw_only=True):
    file: MediaFile
    type: str | None = None  # in place of the usual way of starting it

    def __post_init__(self) -> None:
        super().__post_init__()
        if not self.title:
            raise ValueError("title is missing")
        if self.type and not re.fullmatch(r"[ -~£\n]{1,1000}", self.type):
            raise ValueError("type must be up to 1000 characters that a BBC Micro has keys for")


def _usual_start(media: Media) -> str:
    if media.keys:
        return f"{media.keys}RUN\n"
    if media.disc:
        return _BOOTS.get(media.disc.sides[0].boot, "*CAT\n")
    files = media.tape.files
    return 'CHAIN ""\n' if not files or is_tokenised(files[0].data) else "*RUN\n"


class ExhibitPlay(MicroPlay):
    whole_keyboard = True

    def __init__(self, exhibit: Exhibit, request: Request, journal: Journal) -> None:
        self._exhibit = exhibit
        super().__init__(exhibit.title, request, journal, self._switch_on(request))

    def _switch_on(self, request: Request) -> Machine:
        media, typed = self._exhibit.file.fresh(), self._exhibit.type
        machine = switch_on(request, media.tape, media.disc)
        if typed is None:
            machine.type(_usual_start(media))
        else:
            machine.type(media.keys + typed + "\n" * (bool(typed) and not typed.endswith("\n")))
        return machine

    def offer(self) -> Offer:
        return Offer(self.title, "", (Choice(phrase("Start again"), _AGAIN), ESCAPE, BREAK))

    def enter(self, keys: Sequence[str]) -> None:
        if keys == _AGAIN:
            self.scene = self.machine = self._switch_on(self.request)
        else:
            super().enter(keys)


def exhibited(exhibits: Sequence[Exhibit]) -> tuple[Attraction, ...]:
    """Each is counted under its file's name."""
    found: dict[str, Attraction] = {}
    for number, exhibit in enumerate(exhibits, 1):
        name = "-".join(["exhibit", *re.findall("[a-z0-9]+", Path(exhibit.file.name).stem.lower())])
        while name in found:
            name += f"-{number}"
        found[name] = Attraction(
            name,
            exhibit.title,
            "",
            exhibit.picture or Picture("micro"),
            partial(ExhibitPlay, exhibit),
            lambda _: [_HELP],
            plaque=phrase("From the collection"),
            label=exhibit.text,
        )
    return tuple(found.values())
