"""The status file, which says whether the kiosk is showing a picture."""

import contextlib
import math
import os
import sys
import time
from datetime import datetime, timedelta
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct, json

from bbc.media.safe_files import write_atomically
from beebpoker.core import schema
from beebpoker.hosts.kiosk.heartbeat import State

VERSION = 1
FILE_NAME = "status.json"
REFRESH_SECONDS = 10
STALE = timedelta(seconds=3 * REFRESH_SECONDS)
LARGEST_FILE = 10_000
_MEANINGS = {
    State.STARTING: "no picture yet",
    State.SHOWING: "a picture is on the screen",
    State.CLOSED: "outside opening hours, and ready to show a picture",
}


class Status(Struct):
    version: int
    state: State
    healthy: bool
    detail: str
    written: Annotated[datetime, Meta(tz=True)]
    pid: Annotated[int, Meta(ge=1, lt=2**31)]


def _status(state: State, detail: str = "") -> Status:
    now = datetime.now().astimezone().replace(microsecond=0)
    return Status(VERSION, state, state.healthy, _MEANINGS.get(state, detail), now, os.getpid())


class StatusFile:
    def __init__(self, folder: Path) -> None:
        self._path = folder / FILE_NAME
        self._told: tuple[State, str] | None = None
        self._told_at = -math.inf

    def tell(self, state: State, detail: str) -> None:
        """Call it often. A file that cannot be written grows stale, which is itself a warning."""
        if (state, detail) != self._told or time.monotonic() - self._told_at >= REFRESH_SECONDS:
            self._told, self._told_at = (state, detail), time.monotonic()
            with contextlib.suppress(OSError):
                write_atomically(self._path, json.encode(_status(state, detail)) + b"\n")


def read_status(folder: Path) -> Status:
    """As it is now: a supervisor that was killed, or lost its power, had no last word."""
    path = folder / FILE_NAME
    try:
        with path.open("rb") as file:
            status = schema.decoded(file.read(LARGEST_FILE), Status, VERSION)
    except FileNotFoundError:
        return _status(State.STOPPED, f"there is no {path}")
    except (OSError, schema.SchemaError, schema.NewerVersionError) as error:
        return _status(State.FAILING, f"{path} cannot be read: {error}")
    silent = abs(datetime.now().astimezone() - status.written) > STALE or _has_gone(status.pid)
    if silent and status.state is not State.STOPPED:
        return _status(State.STOPPED, f"last heard of at {status.written:%Y-%m-%d %H:%M:%S}")
    return status


def _has_gone(pid: int) -> bool:
    if sys.platform != "win32":  # where this would end the process
        try:
            os.kill(pid, 0)
        except OSError as error:
            return isinstance(error, ProcessLookupError)
    return False
