"""A small file of the user's, which several running copies of the program may change."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Generic, Protocol, TypeVar

import msgspec

from bbc.media.safe_files import sole_writer, write_atomically
from beebpoker.core import schema
from beebpoker.core.storage import data_folder, set_aside

LARGEST_FILE = 10_000_000


class Versioned(Protocol):
    version: int


Stored = TypeVar("Stored", bound=Versioned)


def encoded(stored: Versioned) -> bytes:
    """A phrase is kept as its English."""
    return msgspec.json.encode(stored, enc_hook=str)


class JsonFile(Generic[Stored]):
    """`kind()` is what it holds at first. Trouble with it is told once, and never stops a game."""

    def __init__(self, name: str, kind: type[Stored], tell: Callable[[str], None]) -> None:
        self.path = data_folder() / name
        self._kind, self._tell = kind, tell
        self._told: set[str] = set()

    def read(self) -> Stored:
        try:
            return self._held()
        except (OSError, ValueError, schema.NewerVersionError):
            return self._kind()

    @contextmanager
    def changing(self) -> Iterator[Stored]:
        """What it holds now, to be written back before any other copy can read it to change it."""
        with ExitStack() as lock:
            try:
                lock.enter_context(sole_writer(self.path.parent))
                stored = self._held_or_afresh()
            except (OSError, schema.NewerVersionError) as error:
                self._complain(error)
                yield self._kind()
                return
            yield stored
            try:
                write_atomically(self.path, msgspec.json.format(encoded(stored)) + b"\n")
            except OSError as error:
                self._complain(error)

    def _held(self) -> Stored:
        try:
            with self.path.open("rb") as file:
                return schema.decoded(file.read(LARGEST_FILE), self._kind, self._kind().version)
        except FileNotFoundError:
            return self._kind()

    def _held_or_afresh(self) -> Stored:
        try:
            return self._held()
        except ValueError as damage:
            self._tell(f"{self.path} is damaged ({damage}). It is kept as {set_aside(self.path)}.")
            return self._kind()

    def _complain(self, error: Exception) -> None:
        cause = getattr(error, "strerror", None) or "it is from a newer beebpoker"
        if cause not in self._told:
            self._told.add(cause)
            self._tell(f"Cannot add to {self.path}: {cause}.")
