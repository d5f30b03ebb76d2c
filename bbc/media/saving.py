"""Where the machine's saves go on the host. Unless a `Saver` is attached, they stay in memory."""

import os
import shutil
from collections.abc import Callable
from itertools import count
from pathlib import Path
from secrets import token_hex

from bbc.media.disc import Disc
from bbc.media.file import BbcFile, MediaError, cause_of
from bbc.media.folder import SIDECAR, host_name, path_of, sidecar_for
from bbc.media.ssd import write_dsd, write_ssd
from bbc.media.tape import Tape
from bbc.media.uef import write_uef

Notify = Callable[[str], None]


def write_atomically(path: Path, data: bytes) -> None:
    """After a crash or a power cut, `path` holds either what it held or all of `data`.

    A link stays a link, and the file keeps its permissions.
    """
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{token_hex(8)}.part")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


class Saver:
    """Writes a medium out each time it changes: by `write_back` if it can, or else to a copy."""

    def __init__(
        self,
        medium: Tape | Disc,
        name: str,
        folder: Path | None,
        notify: Notify,
        write_back: Callable[[], None] | None = None,
    ) -> None:
        self._medium, self._name, self._folder = medium, name, folder
        self._notify, self._write_back = notify, write_back
        self._copy: Path | None = None
        self._last_notice = ""

    def __call__(self) -> None:
        if self._write_back:
            try:
                self._write_back()
                return
            except (OSError, MediaError) as error:
                self._write_back = None
                self._tell(f"Cannot write to {self._name}: {cause_of(error)}")
        if self._folder:
            try:
                self._write_copy(self._folder)
            except OSError as error:
                self._tell(f"Cannot save in {self._folder}: {cause_of(error)}; not kept on leaving")

    def _write_copy(self, folder: Path) -> None:
        medium = self._medium
        if isinstance(medium, Tape):
            suffix, image = ".uef", write_uef(medium)
        elif len(medium.sides) == 1:
            suffix, image = ".ssd", write_ssd(medium)
        else:
            suffix, image = ".dsd", write_dsd(medium)
        self._copy = self._copy or _claim(folder, Path(self._name).stem, suffix)
        write_atomically(self._copy, image)
        self._tell(f"Saved to a copy, {self._copy}; open that to carry on from here")

    def _tell(self, notice: str) -> None:
        if notice != self._last_notice:
            self._last_notice = notice
            self._notify(notice)


def keep_saves(medium: Tape | Disc, name: str, save_folder: Path, notify: Notify) -> None:
    """Keep what is saved on a tape or disc that came from no file, in a copy called `name`."""
    medium.on_change = Saver(medium, name, save_folder, notify)


def _claim(folder: Path, stem: str, suffix: str) -> Path:
    """A new file, so that an earlier session's saves are never overwritten."""
    folder.mkdir(parents=True, exist_ok=True)
    paths = (folder / f"{stem}{f'-{number}' * (number > 1)}{suffix}" for number in count(1))
    while True:
        try:
            (path := next(paths)).touch(exist_ok=False)
        except FileExistsError:
            continue
        return path


class ImageWriter:
    """Writes an image back, unless another program has changed it meanwhile."""

    def __init__(self, path: Path, image: Callable[[], bytes]) -> None:
        self._path, self._image, self._seen = path, image, path.read_bytes()

    def __call__(self) -> None:
        if self._path.read_bytes() != self._seen:
            raise MediaError("another program has changed it")
        image = self._image()
        write_atomically(self._path, image)
        self._seen = image


class FolderWriter:
    """Brings a folder up to date with its medium. It touches only the files that have changed."""

    def __init__(
        self, folder: Path, medium: Tape | Disc, hosts: dict[str, tuple[str, str]]
    ) -> None:
        """`hosts` has the data file and the sidecar for each BBC file, by `path_of`."""
        self._folder, self._medium, self._hosts = folder, medium, hosts
        self._written = self._files()

    def __call__(self) -> None:
        files = self._files()
        for key, file in files.items():
            if file != self._written.get(key):
                data, sidecar = self._hosts.setdefault(key, self._unused_names(file))
                write_atomically(self._folder / data, file.data)
                write_atomically(self._folder / sidecar, sidecar_for(file))
        for key in self._written.keys() - files.keys():
            for name in self._hosts.pop(key):
                (self._folder / name).unlink(missing_ok=True)
        self._written = files

    def _files(self) -> dict[str, BbcFile]:
        return {path_of(file): file for file in self._medium.files}

    def _unused_names(self, file: BbcFile) -> tuple[str, str]:
        taken = {path.name.lower() for path in self._folder.iterdir()}
        name = host_name(file.name)
        while {name.lower(), name.lower() + SIDECAR} & taken:
            name += "_"
        return name, name + SIDECAR
