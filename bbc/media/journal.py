"""Changes several files of a folder as one: a file and its sidecar must never be at odds.

The whole change is first written to a journal in the folder. While that is there, the folder is
read as if the change had been finished, and the next writer finishes it.
"""

import zlib
from pathlib import Path

import msgspec

from bbc.media.file import MAX_BYTES
from bbc.media.packing import read_file
from bbc.media.safe_files import remove, write_atomically

JOURNAL = ".beebpoker-journal"

Changes = dict[str, bytes | None]
"""What each file is to hold, by its name. None removes it."""


class _Step(msgspec.Struct, array_like=True):
    name: str
    old_crc: int | None
    new: bytes | None


class Folder:
    """A folder's files by name, as they stand once any unfinished change is counted."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._unfinished = self._read_journal()

    def names(self) -> list[str]:
        found = {child.name for child in self.path.iterdir() if child.is_file()} - {JOURNAL}
        changes = self._unfinished
        return sorted(name for name in {*found, *changes} if changes.get(name, b"") is not None)

    def read(self, name: str) -> bytes:
        data = self._unfinished.get(name)
        return read_file(self.path / name) if data is None else data

    def change(self, changes: Changes) -> None:
        """The caller is the folder's `sole_writer`, and was when it made this."""
        self._finish()
        steps = [_Step(name, _crc(self._on_disc(name)), new) for name, new in changes.items()]
        write_atomically(self.path / JOURNAL, msgspec.msgpack.encode(steps))
        self._unfinished = changes
        self._finish()

    def _finish(self) -> None:
        for name, data in self._unfinished.items():
            if data is None:
                remove(self.path / name)
            else:
                write_atomically(self.path / name, data)
        if self._unfinished:
            remove(self.path / JOURNAL)
        self._unfinished = {}

    def _read_journal(self) -> Changes:
        """A journal is void once somebody has edited one of its files, and so is a damaged one."""
        try:
            with (self.path / JOURNAL).open("rb") as file:
                steps = msgspec.msgpack.decode(file.read(2 * MAX_BYTES), type=list[_Step])
        except (FileNotFoundError, msgspec.DecodeError):
            return {}
        holds = all(
            _is_plain(step.name)
            and _crc(self._on_disc(step.name)) in (step.old_crc, _crc(step.new))
            for step in steps
        )
        return {step.name: step.new for step in steps} if holds else {}

    def _on_disc(self, name: str) -> bytes | None:
        return read_file(self.path / name) if (self.path / name).is_file() else None


def _is_plain(name: str) -> bool:
    return Path(name).name == name and name not in ("", "..") and "\0" not in name


def _crc(data: bytes | None) -> int | None:
    return None if data is None else zlib.crc32(data)
