"""A copy of the BASIC source, to change and throw away."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from shutil import copytree, ignore_patterns
from tempfile import TemporaryDirectory

from beebpoker.games.betting.program.files import source_folder


@contextmanager
def source_copy() -> Iterator[Path]:
    with TemporaryDirectory() as folder:
        yield copytree(source_folder(), Path(folder) / "source", ignore=ignore_patterns("built"))
