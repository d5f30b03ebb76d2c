"""The files that the settings name."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from bbc.media import MediaError

Loaded = TypeVar("Loaded")


class OwnFiles:
    """Each is read once, and goes to every child with the settings.

    So a file that is edited or unplugged in the day cannot upset a recovery.
    """

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._loaded: dict[tuple[str, str], Any] = {}

    def load(self, read: Callable[[Path], Loaded], name: str) -> Loaded:
        """Raises ValueError with the rest of a sentence about the setting that names it."""
        key = read.__name__, name
        if key not in self._loaded:
            path = self._folder / name
            try:
                self._loaded[key] = read(path)
            except OSError as error:
                raise ValueError(f"cannot be used: {path}: {error.strerror or error}") from None
            except (MediaError, ValueError) as error:
                cause = str(error).removeprefix(f"{path}: ")
                raise ValueError(f"cannot be used: {path}: {cause}") from None
        loaded: Loaded = self._loaded[key]
        return loaded
