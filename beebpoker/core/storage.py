"""Where a user's things live, and how an output is written without losing one of them."""

import hashlib
import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import platformdirs

from bbc.media.safe_files import keep_copy, sole_writer, unused_name, write_atomically

HOME_VARIABLE = "BEEBPOKER_HOME"
OUTPUTS_REMEMBERED = 1000


def data_folder() -> Path:
    """Saved games, results and copies of discs."""
    return _chosen_home() or platformdirs.user_data_path("beebpoker", appauthor=False)


def config_folder() -> Path:
    return _chosen_home() or platformdirs.user_config_path("beebpoker", appauthor=False)


def _chosen_home() -> Path | None:
    home = os.environ.get(HOME_VARIABLE)
    return Path(home) if home else None


def set_aside(damaged: Path) -> Path:
    """Move a file that cannot be read out of the way, so that nothing overwrites it."""
    with sole_writer(damaged.parent):
        return damaged.rename(unused_name(damaged.with_stem(f"{damaged.stem}-damaged")))


def keep_earlier(path: Path, tell: Callable[[str], None]) -> None:
    """Before `path` is written over."""
    if path.is_file() and path.stat().st_size:
        tell(f"What {path} held is kept as {keep_copy(path)}.")


def write_output(path: Path, data: bytes, tell: Callable[[str], None]) -> None:
    """What is there is first copied, unless it is an earlier output and just as we wrote it."""
    digests = platformdirs.user_cache_path("beebpoker", appauthor=False) / "outputs"
    digest = hashlib.sha256(data).hexdigest().encode()
    if path.is_file():
        with path.open("rb") as file:
            held = hashlib.file_digest(file, "sha256").hexdigest().encode()
        if held not in (digest, *_lines(digests)):
            keep_earlier(path, tell)
    write_atomically(path, data)
    with suppress(OSError), sole_writer(digests.parent):  # forgetting costs only a spare copy
        others = [line for line in _lines(digests) if line != digest]
        write_atomically(digests, b"\n".join([digest, *others][:OUTPUTS_REMEMBERED]))


def _lines(path: Path) -> list[bytes]:
    try:
        return path.read_bytes().split()
    except OSError:
        return []
