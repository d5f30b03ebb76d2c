"""A Windows console."""

import ctypes
import sys
import time
from typing import Any

from beebpoker.hosts.headless import KEY_NAMES

POLL_SECONDS = 0.01
_STANDARD_OUTPUT = -11
_PROCESSED_OUTPUT, _ESCAPE_SEQUENCES = 0x1, 0x4
_PREFIXES = "\x00\xe0"  # of the keys that type nothing
_SCAN_CODES = {71: "home", 72: "up", 73: "pageup", 75: "left", 77: "right", 79: "end", 80: "down"}
_SCAN_CODES |= {81: "pagedown", 82: "insert", 83: "delete", 133: "f11", 134: "f12"}
_SCAN_CODES |= {58 + number: f"f{number}" for number in range(1, 11)}


class WindowsDevice:
    """msvcrt reads keys without changing the console, so only its output has to be put back."""

    encoding = "utf-8"

    def __init__(self, msvcrt: Any, kernel32: Any) -> None:
        self._msvcrt, self._kernel32 = msvcrt, kernel32
        self._handle = ctypes.c_void_p(kernel32.GetStdHandle(_STANDARD_OUTPUT))
        mode = ctypes.c_ulong()
        kernel32.GetConsoleMode(self._handle, ctypes.pointer(mode))
        self._found = mode.value
        self.addressable = False

    def take_over(self) -> None:
        """A console from before Windows 10 refuses, and gets plain lines."""
        mode = self._found | _PROCESSED_OUTPUT | _ESCAPE_SEQUENCES
        self.addressable = bool(self._kernel32.SetConsoleMode(self._handle, mode))

    def hand_back(self) -> None:
        self._kernel32.SetConsoleMode(self._handle, self._found)

    def suspend(self) -> None:
        """Windows has no job control."""

    def read(self, seconds: float) -> list[str]:
        deadline = time.monotonic() + seconds
        while not self._msvcrt.kbhit() and time.monotonic() < deadline:
            time.sleep(POLL_SECONDS)
        keys = []
        while self._msvcrt.kbhit():
            character = self._msvcrt.getwch()
            if character not in _PREFIXES:
                keys.append(KEY_NAMES.get(character, character))
            elif name := _SCAN_CODES.get(ord(self._msvcrt.getwch())):
                keys.append(name)
        return keys

    def write(self, text: str) -> None:
        sys.stdout.write(text)
        sys.stdout.flush()
