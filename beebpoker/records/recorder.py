"""Writes a record as play goes."""

import json
import shutil
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

from beebpoker.core.storage import unused_name


class Recorder:
    """Nothing is buffered, so a crash loses no line.

    A file that cannot be started raises OSError. Later trouble ends the record, not the game.
    """

    def __init__(self, path: Path, tell: Callable[[str], None]) -> None:
        self.trouble: str | None = None
        self._path, self._tell = path, tell
        self._size = self._confirmed = 0
        if path.is_file() and path.stat().st_size:
            copy = shutil.copy2(path, unused_name(path.parent, path.stem, path.suffix))
            tell(f"What {path} held is kept as {copy}.")
        self._file = path.open("wb", buffering=0)

    @property
    def recording(self) -> bool:
        return not self._file.closed

    def write(self, lines: Iterable[dict[str, Any]]) -> None:
        try:
            for line in lines:
                data = json.dumps(line).encode() + b"\n"
                while self.recording and data:
                    written = self._file.write(data)
                    self._size += written
                    data = data[written:]
        except OSError as error:
            self._stop(str(error.strerror))

    def confirm(self) -> None:
        self._confirmed = self._size

    def retract(self, reason: str | None = None) -> None:
        if self.recording:
            with suppress(OSError):  # a pipe has no way back
                self._file.truncate(self._confirmed)
            if reason:
                self._stop(reason)
            self.close()

    def close(self) -> None:
        self._file.close()

    def _stop(self, reason: str) -> None:
        self.close()
        self.trouble = f"The record in {self._path} stops early: {reason}."
        self._tell(self.trouble)
