"""Gives back what a finished game held, so that a day of visitors leaves the process no larger."""

import ctypes
import gc
import sys

_MOST_HEAPS = -8  # glibc's M_ARENA_MAX


def _ask_glibc(function: str, *arguments: int) -> None:
    if sys.platform == "linux" and (call := getattr(ctypes.CDLL(None), function, None)):
        call(*arguments)


def share_one_heap() -> None:
    """Or each coach's thread gets its own, and what is freed at the end of those is kept."""
    _ask_glibc("mallopt", _MOST_HEAPS, 1)


def give_back() -> None:
    gc.collect()  # a machine's parts refer to each other, and Python would take hours
    _ask_glibc("malloc_trim", 0)  # the freed pages that lie between those still in use
