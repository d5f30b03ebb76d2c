"""Writes a record as play goes."""

import json
import shutil
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

import click

from beebpoker.core.storage import unused_name
from beebpoker.records.format import Event, Header, write_event


class Recorder:
    """Nothing is buffered, so a crash loses no line. With no path it does nothing.

    A file that cannot be started raises OSError. Later trouble ends the record, not the game.
    """

    def __init__(self, path: Path | None, header: Header) -> None:
        self.trouble: str | None = None
        self._path = path
        self._file = None
        self._notices: list[str] = []
        self._size = self._confirmed = 0
        if path:
            self._keep_earlier(path)
            self._file = path.open("wb", buffering=0)
            self._put(header.document())
            self.confirm()

    @property
    def recording(self) -> bool:
        return self._file is not None

    def write(self, events: Iterable[Event]) -> None:
        try:
            for event in events:
                self._put(write_event(event))
        except OSError as error:
            self._stop(str(error.strerror))

    def confirm(self) -> None:
        """All that is written so far is known to be right."""
        self._confirmed = self._size

    def retract(self, reason: str | None = None) -> None:
        """Take back whatever was not confirmed, and write no more. Any `reason` is told."""
        if self._file:
            with suppress(OSError):  # a pipe has no way back
                self._file.truncate(self._confirmed)
            if reason:
                self._stop(reason)
            self.close()

    def close(self) -> None:
        if self._file:
            self._file.close()
            self._file = None

    def take_notices(self) -> list[str]:
        notices, self._notices = self._notices, []
        return notices

    def _keep_earlier(self, path: Path) -> None:
        if path.is_file() and path.stat().st_size:
            copy = shutil.copy2(path, unused_name(path.parent, path.stem, path.suffix))
            self._notices.append(f"What {path} held is kept as {copy}.")

    def _put(self, document: dict[str, Any]) -> None:
        line = json.dumps(document).encode() + b"\n"
        while self._file and line:
            written = self._file.write(line)
            self._size += written
            line = line[written:]

    def _stop(self, reason: str) -> None:
        self.close()
        self.trouble = f"The record in {self._path} stops early: {reason}."
        self._notices.append(self.trouble)


def report(notices: Iterable[str], failure: str | None = None) -> None:
    """Tell these on standard error. A `failure`, which may be among them, ends the run."""
    for notice in notices:
        if notice != failure:
            click.echo(f"beebpoker: {notice}", err=True)
    if failure:
        raise click.UsageError(failure)
