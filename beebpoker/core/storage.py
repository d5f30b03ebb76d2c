"""Where a user's things live, and how they are written without risk."""

import os
from pathlib import Path

import platformdirs

from bbc.media.safe_files import write_atomically

__all__ = ["config_folder", "data_folder", "set_aside", "unused_name", "write_atomically"]

HOME_VARIABLE = "BEEBPOKER_HOME"


def data_folder() -> Path:
    """Saved games, results and copies of discs."""
    return _chosen_home() or platformdirs.user_data_path("beebpoker", appauthor=False)


def config_folder() -> Path:
    return _chosen_home() or platformdirs.user_config_path("beebpoker", appauthor=False)


def _chosen_home() -> Path | None:
    home = os.environ.get(HOME_VARIABLE)
    return Path(home) if home else None


def unused_name(folder: Path, stem: str, suffix: str) -> Path:
    number = 1
    while (path := folder / f"{stem}-{number}{suffix}").exists():
        number += 1
    return path


def set_aside(damaged: Path) -> Path:
    """Move a file that cannot be read out of the way, so that nothing overwrites it."""
    return damaged.rename(unused_name(damaged.parent, f"{damaged.stem}-damaged", damaged.suffix))
