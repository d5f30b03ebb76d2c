"""One file in the user's folder. No trouble with it ever stops a game."""

from collections.abc import Callable
from typing import TypeVar

from bbc.snapshot import LaterSnapshotError
from beebpoker.core.schema import NewerVersionError
from beebpoker.core.storage import data_folder, set_aside, write_atomically

LARGEST_FILE = 100_000_000  # a saved machine carries its tape and its disc

Contents = TypeVar("Contents")


class SaveFile:
    def __init__(self, name: str, tell: Callable[[str], None]) -> None:
        self.path = data_folder() / name
        self._may_write = True
        self._failing = False
        self._tell = tell

    def read(self, parse: Callable[[bytes], Contents]) -> Contents | None:
        """`parse` raises ValueError for damage, or NewerVersionError."""
        try:
            with self.path.open("rb") as file:
                return parse(file.read(LARGEST_FILE))
        except (FileNotFoundError, NotADirectoryError):
            pass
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
        return None

    def write(self, data: bytes | None) -> bool:
        """None removes the file. Says whether it was done."""
        if not self._may_write:
            return False
        try:
            if data is None:
                self.path.unlink(missing_ok=True)
            else:
                write_atomically(self.path, data)
        except OSError as error:
            if not self._failing:
                self._tell(f"Cannot write {self.path}: {error.strerror}. Playing without saving.")
            self._failing = True
        else:
            self._failing = False
        return not self._failing

    def _leave_alone(self, trouble: str) -> None:
        self._may_write = False
        self._tell(f"{self.path} {trouble}. Playing without saving.")
