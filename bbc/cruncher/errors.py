"""Where a piece of source is, and what is wrong with it."""

from typing import NamedTuple


class Place(NamedTuple):
    file: str  # from the root folder, with forward slashes
    line: int

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"


class CrunchError(Exception):
    """Source that cannot be built. The message is one line."""

    def __init__(self, message: str, place: Place | None = None) -> None:
        super().__init__(f"{place}: {message}" if place else message)
        self.place = place
