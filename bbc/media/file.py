"""A BBC Micro file, and what every reader of media shares."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

MAX_BYTES = 16 << 20
"""The most that is read from one file or folder, once unpacked."""

IO_PROCESSOR = 0xFFFF0000
"""The top half of an address in the BBC Micro itself, rather than in a second processor."""

TAPE_PAGE = 0x0E00
_BASIC_ENTRY = 0x8023

Notify = Callable[[str], None]
"""Takes one line for the user."""


def do_nothing() -> None:
    """Unlike a lambda, it can be pickled with a tape or a disc."""


def tell_nobody(notice: str) -> None:
    pass


class MediaError(ValueError):
    """A file cannot be used. The message is one line, and names the cause."""


def cause_of(error: Exception) -> str:
    return (error.strerror or str(error)).lower() if isinstance(error, OSError) else str(error)


@contextmanager
def blaming(path: Path | str) -> Iterator[None]:
    """Put the file's name in front of whatever goes wrong with it."""
    try:
        yield
    except (OSError, MediaError) as error:
        message = f"{path}: {cause_of(error)}"
        raise MediaError("".join(c if c.isprintable() else "?" for c in message)) from None


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise MediaError(f"it holds more than {MAX_BYTES >> 20} MB, which is the limit")


@dataclass(frozen=True)
class BbcFile:
    """Each character of `name` stands for one byte, so the BBC's pound sign is a backquote."""

    name: str
    data: bytes
    load_address: int = 0
    exec_address: int = 0
    locked: bool = False

    @classmethod
    def basic(cls, name: str, program: bytes, page: int = TAPE_PAGE) -> "BbcFile":
        """A tokenised program, with the addresses that BASIC II's SAVE gives it."""
        return cls(name, program, IO_PROCESSOR | page, IO_PROCESSOR | _BASIC_ENTRY)


def printable(name: str) -> str:
    """A BBC name as it can be shown in a one-line message."""
    return "".join(c if " " <= c <= "~" else "?" for c in name).replace("`", "£")
