"""The one way that a file is written on the host: whole or not at all, by one writer at a time.

Every `OSError` from here has the file that was wanted as its `filename`.
"""

import errno
import os
import re
import stat
import sys
import time
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import count
from pathlib import Path
from secrets import token_hex

from platformdirs import user_cache_path

LOCK_SECONDS = 10.0
_LOCK_FILES = 64  # folders share them, so that they do not pile up
_DRAFT = re.compile(r"\.[0-9a-f]{16}\.part")
# A virus scanner or an indexer on Windows opens each new file for a moment.
_HELD_BY_ANOTHER = (5, 32, 33)  # access denied, sharing violation, lock violation
_PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4, 0.8, 1.6)


def write_atomically(path: Path, data: bytes) -> None:
    """After a crash or a power cut, `path` holds either what it held or all of `data`.

    A link stays a link, and the file keeps its permissions. A pipe or a device is simply written.
    """
    with _naming(path):
        if path.exists() and not path.is_file():
            path.write_bytes(data)
            return
        target = real_path(path)
        with suppress(FileExistsError):  # if it is no folder, the write says what it is
            target.parent.mkdir(parents=True)
        with sole_writer(target.parent):
            draft = target.with_name(f".{token_hex(8)}.part")
            try:
                _write_draft(draft, data)
                with suppress(FileNotFoundError, PermissionError):  # FAT has no permissions
                    draft.chmod(stat.S_IMODE(target.stat().st_mode))
                _patiently(lambda: draft.replace(target))
            except BaseException:
                with suppress(OSError):
                    draft.unlink()
                raise
            _sync_folder(target.parent)


def write_new(path: Path, data: bytes) -> Path:
    """Write NAME.ssd, or if that is taken NAME-2.ssd and so on. Gives the path that was used."""
    with sole_writer(path.parent):
        path = unused_name(path, first=2) if os.path.lexists(path) else path
        write_atomically(path, data)
    return path


def keep_copy(path: Path) -> Path:
    """Copy a file that is about to be replaced to NAME-1.ssd or the like. Gives the copy's path."""
    with _naming(path), sole_writer(path.parent):
        copy = unused_name(path)
        write_atomically(copy, path.read_bytes())
    return copy


def remove(path: Path) -> None:
    with _naming(path):
        _patiently(lambda: path.unlink(missing_ok=True))
        _sync_folder(path.parent)


def unused_name(path: Path, first: int = 1) -> Path:
    """NAME-1.ssd, or the next number that no file has."""
    numbered = (path.with_name(f"{path.stem}-{number}{path.suffix}") for number in count(first))
    return next(path for path in numbered if not os.path.lexists(path))


@contextmanager
def sole_writer(folder: Path) -> Iterator[None]:
    """Keep other copies of the program from writing in `folder`. It may be nested."""
    from filelock import FileLock, Timeout

    folder = real_path(folder)
    # The locks are kept out of the user's own folders.
    locks = user_cache_path("beebpoker", appauthor=False) / "locks"
    name = f"{zlib.crc32(os.fsencode(os.path.normcase(folder))) % _LOCK_FILES}.lock"
    with ExitStack() as held:
        try:
            lock = FileLock(locks / name, LOCK_SECONDS, is_singleton=True)
            is_outermost = not lock.is_locked
            held.enter_context(lock)
        except Timeout:
            raise OSError(errno.EBUSY, "Another beebpoker is writing there", str(folder)) from None
        except (OSError, NotImplementedError):
            pass  # with nowhere to keep a lock, a save is still better than none
        else:
            if is_outermost:
                _remove_drafts(folder)
        yield


def real_path(path: Path) -> Path:
    return Path(os.path.realpath(path))  # `resolve` raises RuntimeError at a loop of links


@contextmanager
def _naming(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise OSError(error.errno, error.strerror or str(error), str(path)) from error


def _write_draft(draft: Path, data: bytes) -> None:
    """Where the host allows, it has no name until it is whole, so a kill leaves nothing behind."""
    nameless = _open_nameless(draft.parent)
    with draft.open("xb") if nameless is None else os.fdopen(nameless, "wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
        if nameless is not None:
            # Python follows the link only when it is also given a folder's descriptor.
            os.link(f"/proc/self/fd/{nameless}", draft, src_dir_fd=nameless)


def _open_nameless(folder: Path) -> int | None:
    if sys.platform == "linux" and Path("/proc/self/fd").is_dir():
        with suppress(OSError):
            return os.open(folder, os.O_TMPFILE | os.O_WRONLY, 0o666)
    return None


def _remove_drafts(folder: Path) -> None:
    """Only a writer that was killed can have left one, since we hold the lock."""
    with suppress(OSError):
        for draft in folder.glob(".*.part"):
            if _DRAFT.fullmatch(draft.name):
                draft.unlink()


def _sync_folder(folder: Path) -> None:
    """Make a change of name last through a power cut. Windows and some file systems cannot."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def _patiently(action: Callable[[], object]) -> None:
    for pause in _PAUSES:
        try:
            action()
            return
        except PermissionError as error:
            if getattr(error, "winerror", None) not in _HELD_BY_ANOTHER:
                raise
        time.sleep(pause)
    action()
