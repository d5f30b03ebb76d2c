"""An aide is code that the fast core asks when it stops, before it goes back to Python.

It is the function `attend` of a module, in the plain Python that numba compiles:

    attend(memory, state, words, registers, stop, deadline) -> the cycle to run on to, or 0

`words` and `registers` are an array("q") and a bytearray that it shares with the machine. An aide
only saves time. It must leave all as the machine would have, and py65 plays without one.
"""

from collections.abc import Callable
from typing import Any, TypeVar

_Function = TypeVar("_Function", bound=Callable[..., Any])

COMPILABLE: list[Callable[..., Any]] = []


def compilable(function: _Function) -> _Function:
    """An aide may call this. So it keeps to whole numbers and single bytes, and has no division,
    which could raise, and no `:=`, which numba fails on.
    """
    COMPILABLE.append(function)
    return function
