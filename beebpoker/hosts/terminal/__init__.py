"""The host for a terminal: the BBC Micro as text cells, and the native games as sentences."""

import sys


def has_terminal() -> bool:
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))
