"""A BBC Micro Model B with firmware of our own. It knows no poker and opens no window."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from bbc.machine import Machine

__all__ = ["Machine"]


def __getattr__(name: str) -> Any:
    """Import on first use, so that the tools in this package start without numpy."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module("bbc.machine"), name)
