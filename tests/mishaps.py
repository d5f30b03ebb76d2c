"""Fails or kills the program at each step by which it changes a file, one step at a time."""

import errno
import io
import os
from contextlib import suppress
from itertools import count
from pathlib import Path
from random import Random

import pytest

KILLED = 9
CALLS = ("fsync", "replace", "rename", "link", "unlink", "chmod")


class Mishap:
    """Strikes at the step of that number, counted from 0. A write may be half done by then."""

    def __init__(self, number, strike):
        self.struck = False
        self._left, self._strike, self._random = number, strike, Random(number)

    def step(self, first=lambda: None):
        self._left -= 1
        if self._left == -1:
            self.struck = True
            first()
            self._strike()

    def during(self, action):
        with pytest.MonkeyPatch.context() as patch:
            for name in CALLS:
                patch.setattr(os, name, self._before(getattr(os, name)))
            patch.setattr(io, "open", self._opener(io.open))
            action()

    def _before(self, call):
        def wrapped(*arguments, **options):
            self.step()
            return call(*arguments, **options)

        return wrapped

    def _opener(self, real_open):
        mishap = self

        class File(io.FileIO):
            def write(self, data):
                part = data[: mishap._random.randrange(len(data) + 1)]
                mishap.step(first=lambda: io.FileIO.write(self, part))
                return super().write(data)

        def opener(file, mode="r", *arguments, **options):
            if mode.startswith("r"):
                return real_open(file, mode, *arguments, **options)
            assert "b" in mode, "text is written by the safe way too"
            self.step()
            return File(file, mode)

        return opener


def _disc_full():
    raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))


def fail(number, action):
    """Whether `action` had that many steps."""
    mishap = Mishap(number, _disc_full)
    mishap.during(action)
    return mishap.struck


def kill(number, action):
    """As `fail`, in a child process that ends with no chance to tidy up."""
    if not hasattr(os, "fork"):
        pytest.skip("it needs fork")
    if (child := os.fork()) == 0:
        status = 1
        with suppress(BaseException):
            Mishap(number, lambda: os._exit(KILLED)).during(action)
            status = 0
        os._exit(status)
    status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    assert status in (0, KILLED)
    return status == KILLED


def at_every_step(mishap, store, folder: Path):
    """`store(folder)` sets up, and gives a change to make and a way to read what is stored.

    Gives what was read after a mishap at each step, and last after none.
    """
    for number in count():
        (place := folder / str(number)).mkdir(parents=True)
        change, read = store(place)
        struck = mishap(number, change)
        yield place, read()
        if not struck:
            return
