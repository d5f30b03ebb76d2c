"""The fast core: `kernel.run`, compiled by numba and kept in numba's cache."""

import contextlib
import functools
import sys
from array import array
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numba
import numpy as np

from bbc.cpu import kernel
from bbc.cpu.opcodes import DECODE

_SIGNATURE = "int64(uint8[::1], int64[::1], int64[::1], int64)"
# The kernel allocates nothing. Without reference counts a trap is three times cheaper, and without
# the passes that it has no use for it compiles a quarter sooner.
_OPTIONS: dict[str, Any] = {"_nrt": False, "no_cfunc_wrapper": True, "no_rewrites": True}


@functools.cache
def _dispatcher() -> Any:
    """Numba caches beside the source or, if that is read-only, in the user's cache folder."""
    try:
        return numba.njit(cache=True, **_OPTIONS)(kernel.run)
    except RuntimeError:  # neither can be written
        return numba.njit(**_OPTIONS)(kernel.run)


def _receipt() -> tuple[Path | None, str]:
    """A file in the cache that says what was compiled, as numba cannot be asked."""
    folder = _dispatcher().stats.cache_path
    source = Path(kernel.__file__).stat()
    path = Path(folder, f"kernel.{sys.implementation.cache_tag}.compiled") if folder else None
    return path, f"{numba.__version__} {source.st_mtime} {source.st_size}"


def must_compile() -> bool:
    if _dispatcher().signatures:
        return False
    path, text = _receipt()
    return not (path and path.is_file() and path.read_text(encoding="ascii") == text)


@functools.cache
def _compiled() -> Any:
    fresh = must_compile()
    function = _dispatcher().compile(_SIGNATURE)
    path, text = _receipt()
    if fresh and path:
        with contextlib.suppress(OSError):
            path.write_text(text, encoding="ascii")
    return function


def core(memory: bytearray, state: "array[int]") -> Callable[[int], int]:
    return functools.partial(
        _compiled(),
        np.frombuffer(memory, np.uint8),
        np.frombuffer(state, np.int64),
        np.frombuffer(DECODE, np.int64),
    )
