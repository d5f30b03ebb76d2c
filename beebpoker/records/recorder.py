"""Writes a record as play goes."""

import errno
import json
import os
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

from bbc.media.safe_files import write_atomically
from beebpoker.core.storage import keep_earlier


class Recorder:
    """Nothing is buffered, so a crash loses no line.

    A file that cannot be started raises OSError. Later trouble ends the record, not the game.
    """

    def __init__(self, path: Path, tell: Callable[[str], None], *, sync: bool = True) -> None:
        """With `sync`, which is slow, what has been written lasts through a power cut."""
        self.trouble: str | None = None
        self._path, self._tell = path, tell
        self._size = self._confirmed = 0
        self.recording = True
        # A file is not touched until it can be given its first line, so none is ever left empty.
        self._file = path.open("wb", buffering=0) if path.exists() and not path.is_file() else None
        self._sync = sync and not self._file  # a pipe cannot
        if not (self._file or os.access(path.parent, os.W_OK)):
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), str(path))

    def write(self, lines: Iterable[dict[str, Any]]) -> None:
        size = self._size
        try:
            for line in lines if self.recording else ():
                self._append(json.dumps(line).encode() + b"\n")
            if self._sync and self._file and self._size > size:
                os.fsync(self._file.fileno())
        except OSError as error:
            self._stop(str(error.strerror))

    def confirm(self) -> None:
        self._confirmed = self._size

    def retract(self, reason: str | None = None) -> None:
        if self.recording:
            with suppress(OSError):  # a pipe has no way back
                if self._file:
                    self._file.truncate(self._confirmed)
            if reason:
                self._stop(reason)
            self.close()

    def close(self) -> None:
        self.recording = False
        if self._file:
            self._file.close()

    def _append(self, data: bytes) -> None:
        self._size += len(data)
        if self._file is None:
            keep_earlier(self._path, self._tell)
            write_atomically(self._path, data)
            self._file = self._path.open("ab", buffering=0)
            return
        while data:
            data = data[self._file.write(data) :]

    def _stop(self, reason: str) -> None:
        self.close()
        self.trouble = f"The record in {self._path} stops early: {reason}."
        self._tell(self.trouble)
