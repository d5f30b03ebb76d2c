"""The user's tapes and discs, opened so that what is saved on them is kept."""

from collections.abc import Callable
from pathlib import Path

from bbc.media import Disc, Media, Tape, open_media
from bbc.media.saving import keep_saves
from beebpoker.core import storage
from beebpoker.core.refusal import refusing


class MediaLibrary:
    """`tell` hears where each save has gone."""

    def __init__(self, tell: Callable[[str], None]) -> None:
        self._tell = tell
        self._folder = storage.data_folder() / "media"

    def open(self, path: Path, write: bool = False) -> Media:
        with refusing():
            return open_media(path, write=write, save_folder=self._folder, notify=self._tell)

    def adopt(self, tape: Tape | None, disc: Disc | None) -> None:
        """Those that came from no file: our own cassette, or a restored machine's."""
        for medium, name in (tape, "poker"), (disc, "disc"):
            if medium:
                keep_saves(medium, name, self._folder, self._tell)
