"""DFS file names: ":drive.directory.name", of which the first two parts may be left out."""

import re
from typing import NamedTuple

from bbc.media.disc import MAX_NAME, Entry
from bbc.mos.filing.errors import Error

DRIVES = "0123"


class Place(NamedTuple):
    drive: int = 0
    directory: str = "$"

    def __str__(self) -> str:
        return f":{self.drive}.{self.directory}"


class Name(NamedTuple):
    drive: int
    directory: str
    name: str

    @property
    def path(self) -> str:
        return f"{self.directory}.{self.name}"

    def matches(self, entry: Entry) -> bool:
        """With # standing for any one character, and * for any number of them."""
        wild = {"#": ".", "*": ".*"}
        pattern = "".join(wild.get(c, re.escape(c)) for c in self.name.upper()) + " *"
        in_directory = self.directory in wild or self.directory.upper() == entry.directory.upper()
        name = entry.name.upper().ljust(MAX_NAME)
        return in_directory and re.fullmatch(pattern, name, re.DOTALL) is not None


def parse_drive(text: str) -> int:
    digit = text.removeprefix(":")[:1]
    if not digit or digit not in DRIVES:
        raise Error.BAD_DRIVE()
    return int(digit)


def parse_place(text: str, default: Place) -> Place:
    """ ":2", "D" or ":2.D"."""
    drive = default.drive
    if text.startswith(":"):
        drive = parse_drive(text)
        if len(text) == 2:
            return Place(drive, default.directory)
        text = text[3:] if text[2] == "." else ""
    if len(text) != 1:
        raise Error.BAD_DIRECTORY()
    return Place(drive, text)


def parse_name(text: str, default: Place) -> Name:
    drive, directory = default
    text = "".join(chr(ord(c) & 0x7F) for c in text)
    if not text.isprintable():
        raise Error.BAD_NAME()
    while text.startswith((":", ".")) or text[1:2] == ".":
        if text[0] == ":":
            drive = parse_drive(text)
            text = text[3:] if text[2:3] == "." else ""
        elif text[0] == ".":
            directory, text = " ", text[1:]
        else:
            directory, text = text[0], text[2:]
    if not text.strip() or len(text) > MAX_NAME:
        raise Error.BAD_NAME()
    return Name(drive, directory, text.rstrip())
