"""The user's files that are not mounted: key scripts, ROMs and fonts."""

import sys
from collections.abc import Callable
from pathlib import Path

from bbc import firmware
from bbc.media.file import MediaError, blaming
from bbc.media.packing import read_file, read_limited
from bbc.media.text import decode_text


def read_keys(path: Path | str) -> str:
    """A script of keys, with "\\n" for RETURN. The path "-" is standard input."""
    if str(path) == "-":
        with blaming("standard input"):
            return decode_text(read_limited(sys.stdin.buffer))
    with blaming(path):
        return decode_text(read_file(Path(path)))


def read_rom(path: Path | str) -> bytes:
    """A language ROM for the BASIC socket."""
    return _read_checked(path, firmware.language_rom)


def read_font(path: Path | str) -> bytes:
    """Characters 32-127, eight bytes each."""
    return _read_checked(path, firmware.os_rom)


def _read_checked(path: Path | str, check: Callable[[bytes], object]) -> bytes:
    with blaming(path):
        data = read_file(Path(path))
        try:
            check(data)
        except ValueError as error:
            raise MediaError(str(error)) from None
        return data
