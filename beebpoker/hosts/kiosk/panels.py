"""A panel of the attract loop: a title, a picture and a few lines of the operator's text."""

from typing import Any

from msgspec import Struct

from beebpoker.core.schema import must_be, one_of
from beebpoker.games.registry import GAMES
from beebpoker.hosts.kiosk.catalogues import language_code
from beebpoker.hosts.kiosk.languages import OwnText
from beebpoker.hosts.kiosk.lettering import in_the_font
from beebpoker.hosts.kiosk.own_files import OwnFiles
from beebpoker.hosts.kiosk.photos import Photo, read_photo
from pyknock.ega import text_width, wrap

RANKS, NO_PICTURE = "ranks", "none"
# What the smallest screen can hold, in the smallest type.
_LINE_WIDTH, _MOST_LINES = 568, 22
_LONGEST_TEXT = 8000  # more than can fit, so there is no need to set it


class Picture:
    """One of ours, by its name, or the museum's own."""

    def __init__(self, name: str = NO_PICTURE, photo: Photo | None = None) -> None:
        self.name, self.photo = name, photo

    def __bool__(self) -> bool:
        return self.name != NO_PICTURE

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Picture) and vars(other) == vars(self)

    def __hash__(self) -> int:
        return hash(self.name)


def read_picture(name: str, own_files: OwnFiles) -> Picture:
    ours = ("micro", "pc", *GAMES, RANKS, NO_PICTURE)
    if (plain := name.strip().lower() or NO_PICTURE) in ours:
        return Picture(plain)
    if "." not in name:
        raise must_be(f"{one_of(ours)}, or a file's name", name)
    return Picture(name, own_files.load(read_photo, name))


def read_words(value: Any) -> OwnText:
    def tidy(text: Any) -> str:
        if not isinstance(text, str):
            raise must_be('text in quotes, or one for each language: { en = "..." }', text)
        if len(text) > _LONGEST_TEXT:
            raise ValueError("is too long for the screen")
        return in_the_font(text).strip()

    if isinstance(value, dict):
        return OwnText.of({language_code(code): tidy(text) for code, text in value.items()})
    return OwnText(tidy(value))


def check_title(title: OwnText) -> None:
    if max(map(text_width, title.versions)) > _LINE_WIDTH:
        raise ValueError("title is too long for one line")


class Panel(Struct, forbid_unknown_fields=True):
    title: OwnText = OwnText()
    text: OwnText = OwnText()
    picture: Picture = Picture()

    def __post_init__(self) -> None:
        check_title(self.title)
        if any(len(wrap(text, _LINE_WIDTH)) > _MOST_LINES for text in self.text.versions):
            raise ValueError("text is too long for the screen; share it between two panels")
