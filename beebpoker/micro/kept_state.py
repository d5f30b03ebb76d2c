"""The keys that keep the whole machine in a file, and go back to it."""

from collections.abc import Callable
from pathlib import Path

from bbc import Machine
from bbc.media.file import cause_of
from bbc.media.safe_files import write_atomically
from beebpoker.core.show import SHORTCUT_NAME, Shortcut, shortcut_key
from beebpoker.core.storage import data_folder

KEEP, RESTORE, UNDO = "k", "r", "z"
LARGEST_FILE = 32 << 20  # more than a machine with the largest tape and disc


def _key(letter: str) -> str:
    return f"{SHORTCUT_NAME}+{shortcut_key(letter).upper()}"


class KeptState:
    """There is one for each `name`, which is that of the game, the tape or the disc."""

    def __init__(self, machine: Machine, rewound: Callable[[], None]) -> None:
        self.name = "poker"
        self._machine, self._rewound = machine, rewound
        self._replaced: bytes | None = None  # by the last restoring, which may have been a slip
        self.shortcuts = (
            Shortcut(KEEP, "Keep the machine's state", self.keep),
            Shortcut(RESTORE, "Restore that state", self.restore),
            Shortcut(UNDO, "Undo the restoring", self.undo),
        )

    @property
    def path(self) -> Path:
        return data_folder() / "states" / f"{self.name}.snapshot"

    def keep(self) -> str:
        try:
            write_atomically(self.path, self._machine.snapshot())
        except OSError as error:
            return f"Cannot write {self.path}: {cause_of(error)}"
        return f"The machine's state is kept; {_key(RESTORE)} restores it, now or another day"

    def restore(self) -> str:
        try:
            with self.path.open("rb") as file:
                self._go_to(file.read(LARGEST_FILE))
        except FileNotFoundError:
            return f"No state is kept for {self.name}; {_key(KEEP)} keeps one"
        except (OSError, ValueError) as error:
            return f"Cannot restore {self.path}: {cause_of(error)}"
        return f"Restored; {_key(UNDO)} undoes that"

    def undo(self) -> str:
        if self._replaced is None:
            return "Nothing has been restored"
        self._go_to(self._replaced)
        return f"Undone; {_key(UNDO)} does it again"

    def _go_to(self, snapshot: bytes) -> None:
        now = self._machine.snapshot()
        self._machine.rewind(snapshot)
        self._replaced = now
        self._rewound()
