"""Where the machine's saves go on the host. Unless a `Saver` is attached, they stay in memory."""

from collections.abc import Callable
from pathlib import Path

from bbc.media import folder as sidecars
from bbc.media.disc import Boot, Disc
from bbc.media.file import BbcFile, MediaError, Notify, cause_of
from bbc.media.folder import BOOT_FILE, SIDECAR, Described, host_name, path_of, sidecar_for
from bbc.media.journal import Changes, Folder
from bbc.media.safe_files import real_path, sole_writer, write_atomically, write_new
from bbc.media.ssd import write_dsd, write_ssd
from bbc.media.tape import Tape
from bbc.media.uef import write_uef

_CHANGED = "another program has changed it"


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
        self._last_notice = ""
        self.unkept = False  # the latest change is in no file, though it should be

    def __call__(self) -> None:
        if self._write_back:
            try:
                self._write_back()
                self.unkept = False
                return
            except (OSError, MediaError) as error:
                self.unkept = True
                self._tell(f"Cannot write to {self._name}: {cause_of(error)}")
        if self._folder:
            try:
                self._start_copy(self._folder)
                self.unkept = False
            except OSError as error:
                self.unkept = True
                self._tell(f"Cannot write {error.filename}: {cause_of(error)}; not kept on leaving")

    def _start_copy(self, folder: Path) -> None:
        """A new file, so that no earlier saves are overwritten. Later saves go into it."""
        medium = self._medium
        suffix = ".uef" if isinstance(medium, Tape) else (".ssd", ".dsd")[len(medium.sides) > 1]
        image = image_of(medium, suffix)
        copy = write_new(folder / f"{Path(self._name).stem}{suffix}", image)
        self._name = copy.name
        self._write_back = ImageWriter(copy, image, lambda: image_of(medium, suffix))
        self._tell(f"Saved to a copy, {copy}; open that to carry on from here")

    def _tell(self, notice: str) -> None:
        if notice != self._last_notice:
            self._last_notice = notice
            self._notify(notice)


def keep_saves(medium: Tape | Disc, name: str, save_folder: Path, notify: Notify) -> None:
    """Keep what is saved on a tape or disc that came from no file, in a copy called `name`."""
    medium.on_change = Saver(medium, name, save_folder, notify)


def is_unkept(medium: Tape | Disc | None) -> bool:
    """Whether something was saved on it that could not be written to any file."""
    return medium is not None and isinstance(medium.on_change, Saver) and medium.on_change.unkept


def image_of(medium: Tape | Disc, suffix: str) -> bytes:
    if isinstance(medium, Tape):
        return write_uef(medium)
    return write_dsd(medium) if suffix == ".dsd" else write_ssd(medium)


class ImageWriter:
    """Writes an image back, unless another program has changed it from what was `seen`."""

    def __init__(self, path: Path, seen: bytes, image: Callable[[], bytes]) -> None:
        self._path, self._seen, self._image = real_path(path), seen, image

    def __call__(self) -> None:
        image = self._image()
        with sole_writer(self._path.parent):
            if self._path.read_bytes() != self._seen:
                raise MediaError(_CHANGED)
            write_atomically(self._path, image)
        self._seen = image


class FolderWriter:
    """Brings a folder up to date with its medium. It touches only the files that have changed,
    and none of them if another program has changed one from what was `seen`.
    """

    def __init__(self, path: Path, seen: dict[str, Described], medium: Tape | Disc) -> None:
        self._path, self._seen, self._medium = path, seen, medium
        self._written = self._wanted()

    def __call__(self) -> None:
        wanted = self._wanted()
        changed = [
            key for key in wanted | self._written if wanted.get(key) != self._written.get(key)
        ]
        if not changed:
            return
        with sole_writer(self._path):
            folder = Folder(self._path)
            found = sidecars.read_files(sidecars.pair_up(folder.names()), folder.read)
            if any(found.get(key) != self._seen.get(key) for key in changed):
                raise MediaError(_CHANGED)
            changes: Changes = {}
            for key in changed:
                if old := found.get(key):
                    changes |= {old.host: None, old.sidecar: None}
                if key in wanted:
                    file, boot = wanted[key]
                    names = (old.host, old.sidecar) if old else _new_names(file, folder, changes)
                    changes |= zip(names, (file.data, sidecar_for(file, boot)), strict=True)
            after = _read_after(changes, folder)  # a folder that would be refused is not written
            folder.change(changes)
        self._seen = {key: old for key, old in self._seen.items() if key not in changed}
        self._seen |= {key: after[key] for key in changed if key in after}
        self._written = wanted

    def _wanted(self) -> dict[str, tuple[BbcFile, Boot | None]]:
        """Each file, and the boot option that its sidecar is to give."""
        boot = self._medium.sides[0].boot if isinstance(self._medium, Disc) else None
        files = {path_of(file): file for file in self._medium.files}
        return {key: (file, boot if key == BOOT_FILE else None) for key, file in files.items()}


def _new_names(file: BbcFile, folder: Folder, changes: Changes) -> tuple[str, str]:
    listed = [child.name for child in folder.path.iterdir()]
    taken = {name.lower() for name in (*listed, *folder.names(), *changes)}
    name = host_name(file.name)
    while {name.lower(), name.lower() + SIDECAR} & taken:
        name += "_"
    return name, name + SIDECAR


def _read_after(changes: Changes, folder: Folder) -> dict[str, Described]:
    new = {name: data for name, data in changes.items() if data is not None}
    pairs = sidecars.pair_up({*folder.names()} - changes.keys() | new.keys())
    return sidecars.read_files(pairs, lambda name: new[name] if name in new else folder.read(name))
