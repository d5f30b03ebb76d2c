"""The user's tapes and discs, opened so that what is saved on them is kept."""

import re
from collections.abc import Callable
from pathlib import Path

from bbc.media import Disc, Media, Tape, open_media
from bbc.media.opening import IMAGES
from bbc.media.safe_files import real_path
from bbc.media.saving import Saver, keep_saves
from beebpoker.core import storage
from beebpoker.core.refusal import refusing


def latest_copy() -> Path | None:
    """The tape or disc that was last saved to, of those that we keep for the user."""
    try:
        copies = [path for path in _copies_folder().iterdir() if path.suffix in IMAGES]
        return max(copies, key=lambda path: path.stat().st_mtime_ns, default=None)
    except OSError:
        return None


def name_of(path: Path) -> str:
    """One name for a tape or disc and all our copies of it."""
    path = real_path(path)
    stem = Path(path.name.removesuffix(".gz")).stem or "files"
    return re.sub(r"-\d+$", "", stem) if path.parent == real_path(_copies_folder()) else stem


def _copies_folder() -> Path:
    return storage.data_folder() / "media"


class MediaLibrary:
    """`tell` hears where each save has gone."""

    def __init__(self, tell: Callable[[str], None]) -> None:
        self._tell = tell
        self._folder = _copies_folder()

    def open(self, path: Path, write: bool = False) -> Media:
        with refusing():
            return open_media(path, write=write, save_folder=self._folder, notify=self._tell)

    def adopt(self, tape: Tape | None, disc: Disc | None) -> None:
        """Those that came from no file: our own cassette, a blank disc, a restored machine's."""
        for medium, name in (tape, "poker"), (disc, "disc"):
            if medium and not isinstance(medium.on_change, Saver):
                keep_saves(medium, name, self._folder, self._tell)
