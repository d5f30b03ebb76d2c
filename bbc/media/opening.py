"""The one way in for a user's file: work out what it is, and say what to mount and type."""

import gzip
import os
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path, PurePath

from bbc.media import folder
from bbc.media.disc import Disc
from bbc.media.file import BbcFile, MediaError, Notify, blaming, tell_nobody
from bbc.media.journal import Folder
from bbc.media.layouts import doubt_about
from bbc.media.listing import check_tokenised, is_tokenised, tokenise_listing
from bbc.media.packing import GZIP_MAGIC, ZIP_MAGICS, gunzipped, read_file, unzipped
from bbc.media.safe_files import real_path
from bbc.media.saving import FolderWriter, ImageWriter, Saver, image_of
from bbc.media.ssd import read_dsd, read_ssd
from bbc.media.tape import MAX_NAME, Tape
from bbc.media.uef import MAGIC, holds_only_files, read_tape

IMAGES = (".ssd", ".dsd", ".uef")
LISTINGS = (".bas", ".txt")
_OTHER_FORMATS = {
    suffix: cause
    for suffixes, cause in {
        (".wav", ".csw", ".mp3", ".flac"): "recordings of tapes are not read; use a .uef image",
        (".adf", ".adl", ".adm", ".ads"): "ADFS discs are not read, only DFS ones (.ssd or .dsd)",
        (".hfe", ".fdi", ".fsd"): "raw track images are not read; use a .ssd or .dsd image",
        (".7z", ".rar"): "only zip and gzip archives are read; unpack it first",
    }.items()
    for suffix in suffixes
}
_STARTS_WITH_A_LINE = re.compile(rb"\s*[0-9]+ *[A-Za-z*]")
_Writer = Callable[[], None]


@dataclass(frozen=True)
class Media:
    """What to mount, and the keys to type first so that a program is ready to RUN."""

    medium: Tape | Disc
    keys: str = ""
    _blank: Tape = field(default_factory=Tape, init=False, repr=False)

    @property
    def tape(self) -> Tape:
        """A disc comes with a blank one, for whoever types *TAPE and saves."""
        return self.medium if isinstance(self.medium, Tape) else self._blank

    @property
    def disc(self) -> Disc | None:
        return self.medium if isinstance(self.medium, Disc) else None


def open_media(
    path: Path | str,
    *,
    write: bool = False,
    save_folder: Path | None = None,
    notify: Notify = tell_nobody,
) -> Media:
    """Open a tape, a disc, a zip, a folder or a BASIC program, or raise `MediaError`.

    With `write`, saves change the image or folder itself. Otherwise they go to a copy in
    `save_folder`, and `notify` is told where; with no `save_folder` they stay in memory.
    `notify` also hears of anything in the file that is left out.
    """
    path = Path(path)
    left_out: list[str] = []
    with blaming(path):
        is_our_copy = save_folder is not None and real_path(path).parent == real_path(save_folder)
        media, writer = _open_folder(path) if path.is_dir() else _open_file(path, left_out.append)
        write_back = None
        try:
            write_back = writer() if write or is_our_copy else None
        except MediaError:
            if write:
                raise
    for notice in left_out:
        notify(f"{path.name}: {notice}")
    name = real_path(path).name.removesuffix(".gz") or "files"
    media.tape.on_change = Saver(media.tape, name, save_folder, notify)
    media.medium.on_change = Saver(media.medium, name, save_folder, notify, write_back)
    return media


def _open_folder(path: Path) -> tuple[Media, Callable[[], _Writer]]:
    host = Folder(path)
    names = host.names()
    files = folder.read_files(folder.pair_up(names), host.read)
    if not files:
        raise MediaError("no file in this folder has a .inf file beside it")
    boot = folder.boot_option(files, names, host.read)
    medium = folder.medium_for(files, real_path(path).name, boot)

    def writer() -> _Writer:
        _check_writable(path)
        return FolderWriter(path, files, medium)

    return Media(medium), writer


def _open_file(path: Path, notify: Notify) -> tuple[Media, Callable[[], _Writer]]:
    _refuse_other_formats(path.name)  # before its size can be blamed
    packed = read_file(path)
    media = _with_sidecar(path) or _identify(path.name, packed, notify)
    return media, lambda: _image_writer(path, packed, media)


def _with_sidecar(path: Path) -> Media | None:
    """One file of a folder, named by itself or by its sidecar."""
    if _suffix(path.name) in (*IMAGES, *LISTINGS, ".zip"):
        return None
    stem = (path.stem if folder.is_sidecar(path.name) else path.name).lower()
    host = Folder(path.parent)
    names = [name for name in host.names() if name.lower().startswith(stem)]
    pairs = {name: inf for name, inf in folder.pair_up(names).items() if path.name in (name, inf)}
    if not pairs:
        return None
    tape = folder.tape_of([found.file for found in folder.read_files(pairs, host.read).values()])
    return Media(tape, 'LOAD ""\n' if is_tokenised(tape.files[0].data) else "")


def _suffix(name: str) -> str:
    return PurePath(name.lower().removesuffix(".gz")).suffix


def _refuse_other_formats(name: str) -> None:
    if cause := _OTHER_FORMATS.get(_suffix(name)):
        raise MediaError(cause)


def _identify(name: str, packed: bytes, notify: Notify) -> Media:
    data, suffix = gunzipped(packed), _suffix(name)
    if not data:
        raise MediaError("it is empty")
    if data.startswith(ZIP_MAGICS):
        return _open_zip(name, unzipped(data), notify)
    if data.startswith(MAGIC) or suffix == ".uef":
        return Media(read_tape(data, notify))
    if suffix in (".ssd", ".dsd"):
        return Media(read_ssd(data) if suffix == ".ssd" else read_dsd(data))
    if is_tokenised(data):
        return _program(name, check_tokenised(data))
    if suffix in LISTINGS or _STARTS_WITH_A_LINE.match(data):
        return _program(name, tokenise_listing(data, notify))
    raise MediaError("it is not a .ssd, .dsd or .uef image, a zip, or a BASIC program")


def _open_zip(name: str, members: dict[str, bytes], notify: Notify) -> Media:
    chosen = [member for member in members if _suffix(member) in IMAGES]
    if not chosen and (pairs := folder.pair_up(members)):
        files = folder.read_files(pairs, members.__getitem__)
        boot = folder.boot_option(files, members, members.__getitem__)
        return Media(folder.medium_for(files, PurePath(name).stem, boot))
    chosen = chosen or [
        m for m, data in members.items() if _suffix(m) == ".bas" or is_tokenised(data)
    ]
    if not chosen:
        raise MediaError("this zip holds no .ssd, .dsd or .uef image")
    if len(chosen) > 1:
        examples = ", ".join(chosen[:2]) + ", ..." * (len(chosen) > 2)
        raise MediaError(f"this zip holds {len(chosen)} to choose from ({examples}); unpack one")
    with blaming(chosen[0]):
        if gunzipped(members[chosen[0]]).startswith(ZIP_MAGICS):
            raise MediaError("it is another zip")
        return _identify(chosen[0], members[chosen[0]], notify)


def _program(host_name: str, program: bytes) -> Media:
    """On a tape, where PAGE is lowest and so the program has most room."""
    name = re.sub("[^A-Z0-9_-]", "", PurePath(host_name).stem.upper())[:MAX_NAME] or "PROGRAM"
    return Media(Tape([BbcFile.basic(name, program)]), f'LOAD "{name}"\n')


def _check_writable(path: Path) -> None:
    if not os.access(path, os.W_OK):
        raise MediaError("it is read-only; leave out --write, and saves go to a copy")


def _image_writer(path: Path, packed: bytes, media: Media) -> _Writer:
    data, suffix, medium = gunzipped(packed), _suffix(path.name), media.medium
    if data.startswith(ZIP_MAGICS) or not (data.startswith(MAGIC) or suffix in IMAGES):
        raise MediaError("--write changes only images and folders; without it, saves go to a copy")
    if isinstance(medium, Tape) and not holds_only_files(data):
        raise MediaError("--write would lose this tape's notes or extra data; leave it out")
    if isinstance(medium, Disc) and (doubt := doubt_about(medium)):
        raise MediaError(f"--write could spoil this disc, since {doubt}; leave it out")
    _check_writable(path)

    def image() -> bytes:
        plain = image_of(medium, suffix)
        return gzip.compress(plain, mtime=0) if packed.startswith(GZIP_MAGIC) else plain

    return ImageWriter(path, packed, image)
