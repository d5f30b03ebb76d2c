"""A Windows console."""

import ctypes
import sys
from typing import Any

from beebpoker.core.scene import KEY_NAMES
from beebpoker.core.streams import unguarded

_STANDARD_INPUT, _STANDARD_OUTPUT = -10, -11
_PROCESSED_OUTPUT, _ESCAPE_SEQUENCES = 0x1, 0x4
KEY_EVENT, _ALT = 1, 0x12
_MOVING_KEYS = "pageup", "pagedown", "end", "home", "left", "up", "right", "down"
_VIRTUAL_KEYS = dict(enumerate(_MOVING_KEYS, 0x21)) | {0x2D: "insert", 0x2E: "delete"}
_VIRTUAL_KEYS |= {0x6F + number: f"f{number}" for number in range(1, 13)}


class InputRecord(ctypes.Structure):
    """INPUT_RECORD, as it is for a key. msvcrt would give an arrow's prefix and "à" as the same."""

    _fields_ = (
        ("kind", ctypes.c_uint16),
        ("down", ctypes.c_int32),
        ("repeats", ctypes.c_uint16),
        ("virtual_key", ctypes.c_uint16),
        ("scan_code", ctypes.c_uint16),
        ("character", ctypes.c_uint16),
        ("modifiers", ctypes.c_uint32),
    )

    def keys(self) -> list[str]:
        # A character that is spelt on the number pad comes as Alt is let go.
        if self.kind != KEY_EVENT or not (self.down or self.virtual_key == _ALT):
            return []
        typed = chr(self.character) if self.character else None
        key = KEY_NAMES.get(typed, typed) if typed else _VIRTUAL_KEYS.get(self.virtual_key)
        return [key] * max(1, int(self.repeats)) if key else []


class WindowsDevice:
    """Keys are read without changing the console, so only its output has to be put back."""

    encoding = "utf-8"

    def __init__(self, kernel32: Any) -> None:
        self._kernel32 = kernel32
        self._input = ctypes.c_void_p(kernel32.GetStdHandle(_STANDARD_INPUT))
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
        keys, wait = [], round(seconds * 1000)
        record, count = InputRecord(), ctypes.c_ulong()
        while self._kernel32.WaitForSingleObject(self._input, wait) == 0:
            into = ctypes.pointer(record), 1, ctypes.pointer(count)
            if not self._kernel32.ReadConsoleInputW(self._input, *into):
                raise OSError("the console has gone")
            keys += record.keys()
            wait = 0
        return keys

    def write(self, text: str) -> None:
        unguarded(sys.stdout).write(text)
        sys.stdout.flush()
