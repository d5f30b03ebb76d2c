import os
import stat
import subprocess
import sys
from pathlib import Path

import pytest

from bbc.media import safe_files
from bbc.media.safe_files import sole_writer, write_atomically, write_new

on_posix = pytest.mark.skipif(os.name != "posix", reason="it needs links, modes and pipes")


def test_a_full_disc_names_the_file_and_leaves_nothing(tmp_path, monkeypatch):
    def fsync(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", fsync)
    with pytest.raises(OSError, match="No space") as caught:
        write_new(tmp_path / "a.ssd", b"new")
    assert caught.value.filename == str(tmp_path / "a.ssd")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(("refusals", "kept"), [(3, b"new"), (99, b"old")])
def test_a_windows_scanner_is_waited_for_but_not_for_ever(put, monkeypatch, refusals, kept):
    path, replace, waits = put("a", b"old"), os.replace, []

    def held(*paths):
        if len(waits) < refusals:
            error = PermissionError(13, "Access is denied")
            error.winerror = 5
            raise error
        replace(*paths)

    monkeypatch.setattr(os, "replace", held)
    monkeypatch.setattr(safe_files.time, "sleep", waits.append)
    try:
        write_atomically(path, b"new")
    except PermissionError:
        assert 2 < sum(waits) < 5
    assert [found.read_bytes() for found in path.parent.iterdir()] == [kept]


@on_posix
def test_the_data_is_on_the_disc_before_its_name_and_the_name_after(put, monkeypatch):
    path, steps, replace = put("a", b"old"), [], os.replace
    monkeypatch.setattr(os, "fsync", lambda file: steps.append(stat.S_IFMT(os.fstat(file).st_mode)))
    monkeypatch.setattr(os, "replace", lambda *paths: (steps.append("replace"), replace(*paths)))
    write_atomically(path, b"new")
    assert steps == [stat.S_IFREG, "replace", stat.S_IFDIR]


@on_posix
def test_a_link_stays_a_link_and_the_file_keeps_its_permissions(put, tmp_path):
    (path := put("a", b"old")).chmod(0o640)
    (link := tmp_path / "link").symlink_to(path)
    write_atomically(link, b"new")
    assert (link.is_symlink(), path.read_bytes(), path.stat().st_mode & 0o777) == (1, b"new", 0o640)


@on_posix
def test_a_pipe_is_written_and_not_replaced(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        write_atomically(pipe, b"new")
        assert (reader.read(), pipe.is_fifo()) == (b"new", True)


def test_a_save_needs_no_place_for_a_lock(put, monkeypatch):
    path = put("a", b"old")
    monkeypatch.setattr(safe_files, "user_cache_path", lambda *_, **__: path)
    write_atomically(path, b"new")
    assert path.read_bytes() == b"new"


ADDING = """
import sys
from pathlib import Path
from bbc.media.safe_files import sole_writer, write_atomically
path = Path(sys.argv[1])
with sole_writer(path.parent):
    write_atomically(path, path.read_bytes() + b" second")
"""


def test_another_process_waits_for_its_turn(put):
    path, root = put("a", b"old"), Path(__file__).parents[3]
    with sole_writer(path.parent):
        other = subprocess.Popen([sys.executable, "-c", ADDING, path], cwd=root)
        with pytest.raises(subprocess.TimeoutExpired):
            other.wait(1.5)
        write_atomically(path, b"first")
    assert (other.wait(), path.read_bytes()) == (0, b"first second")
