"""The host for a terminal: the BBC Micro as text cells, and the native games as sentences."""

import sys


def has_terminal() -> bool:
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))


def in_terminal(asked_for: bool) -> bool:
    """Whether to play here: because it was asked for, or because no window can be opened."""
    if asked_for or not has_terminal():
        return asked_for

    from beebpoker.hosts.window.display import has_display

    return not has_display()
