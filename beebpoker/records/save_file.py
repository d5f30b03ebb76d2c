"""A saved game in the user's folder. No trouble with it ever stops a game."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from bbc.media.safe_files import remove, sole_writer, write_atomically, write_new
from bbc.snapshot import LaterSnapshotError
from beebpoker.core.schema import NewerVersionError
from beebpoker.core.storage import data_folder, set_aside

LARGEST_FILE = 100_000_000  # a saved machine carries its tape and its disc

Contents = TypeVar("Contents")
Merge = Callable[[bytes | None, bytes, bytes], bytes | None]
"""As `Entry.merge_saved`."""


def saved_files(name: str, parse: Callable[[Path, bytes], Contents]) -> Iterator[Contents]:
    """Those that can be read, the latest first. Nothing is changed."""
    for path in _latest_first(name):
        with suppress(OSError, ValueError, NewerVersionError), path.open("rb") as file:
            yield parse(path, file.read(LARGEST_FILE))


def _latest_first(name: str) -> list[Path]:
    pattern = re.compile(rf"{re.escape(name)}(-\d+)?\.json")
    with suppress(OSError):
        found = [path for path in data_folder().iterdir() if pattern.fullmatch(path.name)]
        return sorted(found, key=lambda path: path.stat().st_mtime_ns, reverse=True)
    return []


class SaveFile:
    """NAME.json, or the latest of NAME-2.json and so on if games have been kept side by side.

    Another copy of the program may be using the same file. What it saves is never replaced: the
    two are merged if the game knows how, and otherwise this one moves to a file of its own.
    """

    def __init__(
        self, name: str, tell: Callable[[str], None], merge: Merge = lambda *_: None
    ) -> None:
        self.path = self._first = data_folder() / f"{name}.json"
        self._tell, self._merge = tell, merge
        self._ours: bytes | None = None  # what this game last read, or gave to be written
        self._may_write = True
        self._failing = False

    def read(
        self, parse: Callable[[bytes], Contents], chosen: Path | None = None
    ) -> Contents | None:
        """`parse` raises ValueError for damage, or NewerVersionError."""
        self.path, *others = (
            [chosen] if chosen else _latest_first(self._first.stem) or [self._first]
        )
        try:
            if (data := self._held()) is None:
                return None
            contents, self._ours = parse(data), data
        except OSError as error:
            self._leave_alone(f"cannot be read: {error.strerror}")
        except (NewerVersionError, LaterSnapshotError):
            self._leave_alone("is from a newer beebpoker")
        except ValueError as damage:
            try:
                moved = set_aside(self.path)
                self._tell(f"The saved game is damaged ({damage}). It is kept as {moved}.")
            except OSError:
                self._leave_alone(f"is damaged ({damage})")
        else:
            if others:
                self._tell(
                    "An earlier saved game is kept too, and is offered once this one is over."
                )
            return contents
        return None

    def write(self, data: bytes | None) -> bool:
        """None removes the file. Says whether it was done."""
        if not self._may_write:
            return False
        try:
            with sole_writer(self.path.parent):
                self._replace(data)
        except OSError as error:
            if not self._failing:
                self._tell(f"Cannot write {self.path}: {error.strerror}. Playing without saving.")
            self._failing = True
        else:
            self._ours, self._failing = data, False
        return not self._failing

    def let_go(self) -> None:
        """What is saved stays as it is, and whatever is saved next is another game."""
        self._ours = None

    def _replace(self, data: bytes | None) -> None:
        held = self._held()
        if data is None:
            if held == self._ours:
                remove(self.path)
        elif held is not None and (merged := self._merged(data, held)):
            write_atomically(self.path, merged)
        elif held in (None, self._ours):
            write_atomically(self.path, data)
        else:
            self.path = write_new(self._first, data)
            self._tell(f"Another game is saved already, so this one is kept as {self.path}.")

    def _merged(self, data: bytes, held: bytes) -> bytes | None:
        with suppress(ValueError, NewerVersionError):
            return self._merge(self._ours, data, held)
        return None

    def _held(self) -> bytes | None:
        try:
            with self.path.open("rb") as file:
                return file.read(LARGEST_FILE)
        except (FileNotFoundError, NotADirectoryError):
            return None

    def _leave_alone(self, trouble: str) -> None:
        self._may_write = False
        self._tell(f"{self.path} {trouble}. Playing without saving.")
