"""The standard streams, made safe for whatever is printed and whatever they are joined to."""

import contextlib
import errno
import io
import os
import re
import sys
from collections.abc import Iterator
from typing import Any, TextIO

from beebpoker.core.statuses import CLOSED_PIPE

_CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f]|\r(?!\n)")
_PIPE_ERRORS = {errno.EPIPE, errno.EINVAL} if sys.platform == "win32" else {errno.EPIPE}


def visible(text: str) -> str:
    """With control characters spelt out, so that no name in a file can work the terminal."""
    return _CONTROL.sub(lambda found: f"\\x{ord(found[0]):02x}", text)


def unguarded(stream: TextIO) -> TextIO:
    """For escape sequences of our own."""
    return stream.inner if isinstance(stream, _Output) else stream


def guard_streams() -> None:
    for number, name in enumerate(("stdin", "stdout", "stderr")):
        if getattr(sys, name) is None:
            # It was closed. The lowest free number is its own, which no saved file may inherit.
            nothing = os.open(os.devnull, os.O_RDWR)
            os.set_inheritable(nothing, True)
            setattr(sys, name, os.fdopen(nothing, "w" if number else "r", closefd=False))
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            # Windows would give a pipe its old code page, which has few of the world's letters.
            usual = sys.platform != "win32" or "PYTHONIOENCODING" in os.environ
            stream.reconfigure(encoding=None if usual else "utf-8", errors="backslashreplace")
    sys.stdout, sys.stderr = _Output(sys.stdout, needed=True), _Output(sys.stderr, needed=False)


class _Output:
    """If it is `needed`, a failure to write ends the command."""

    def __init__(self, inner: Any, *, needed: bool) -> None:
        self.inner: Any = inner
        self._needed = needed
        # Under its usual number, click would go round this and straight to a Windows console.
        self._number = os.dup(inner.fileno())
        if hasattr(inner, "buffer"):
            self.buffer = _Output(inner.buffer, needed=needed)

    def __getattr__(self, name: str) -> Any:
        return getattr(self.inner, name)

    def fileno(self) -> int:
        return self._number

    def write(self, data: str | bytes) -> int:
        if not data:  # click is asking which kind of stream it is, and hides any error
            return int(self.inner.write(data))
        with self._watching():
            if isinstance(data, str):
                self.inner.write(visible(data))
            else:
                text = visible(bytes(data).decode(errors="surrogateescape"))
                self.inner.write(text.encode(errors="surrogateescape"))
        return len(data)

    def flush(self) -> None:
        with self._watching():
            self.inner.flush()

    @contextlib.contextmanager
    def _watching(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            # What is still in the buffer must not fail again as Python exits.
            os.dup2(os.open(os.devnull, os.O_WRONLY), self.inner.fileno())
            if self._needed and error.errno in _PIPE_ERRORS:
                raise SystemExit(CLOSED_PIPE) from None
            if self._needed:
                raise OSError(error.errno, error.strerror, "standard output") from None
