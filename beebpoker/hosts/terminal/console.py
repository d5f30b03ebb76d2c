"""The terminal, taken over for a game and left as it was found, however the game ends."""

import os
import re
import signal
import sys
import textwrap
from collections import deque
from collections.abc import Callable
from contextlib import ExitStack, suppress
from typing import Protocol, Self

import click

from beebpoker.core import signals
from beebpoker.core.streams import visible
from beebpoker.hosts.terminal import has_terminal

CTRL_C, CTRL_Z = "\x03", "\x1a"
POLL_SECONDS = 0.1
USUAL_SIZE = 80, 24  # for a serial line, which has none
HUNG_UP = 1
# Its own screen, with no wrapping; and back, with plain colours and a cursor.
ENTER_SCREEN, LEAVE_SCREEN = "\x1b[?1049h\x1b[?7l", "\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l"
_JOB_SIGNALS = [getattr(signal, name) for name in ("SIGTSTP", "SIGCONT") if hasattr(signal, name)]
_STAND_INS = dict(zip("♣♦♥♠£▒░─│┌┐└┘", "cdhsL#:-|..''", strict=True))


class Device(Protocol):
    """What differs between systems."""

    @property
    def encoding(self) -> str: ...

    @property
    def addressable(self) -> bool:
        """It understands escape sequences."""

    def take_over(self) -> None: ...

    def hand_back(self) -> None: ...

    def suspend(self) -> None: ...

    def read(self, seconds: float) -> list[str]: ...

    def write(self, text: str) -> None: ...


def _device() -> Device:
    if not has_terminal():
        raise click.UsageError("--terminal needs a terminal, not a file or a pipe; try --headless")
    if sys.platform == "win32":
        import ctypes

        from beebpoker.hosts.terminal.windows import WindowsDevice

        return WindowsDevice(ctypes.windll.kernel32)
    else:  # noqa: RET505 - by which mypy knows the platform
        from beebpoker.hosts.terminal.posix import PosixDevice

        return PosixDevice()


class Console:
    """A signal takes effect at the next `read`, when the game is in a state that can be saved."""

    def __init__(self, device: Device | None = None) -> None:
        self._device = device or _device()
        self.wiped = False  # what was on the screen is no longer there
        self._on_screen = False
        self.answer_aside: Callable[[str], list[str]] = lambda key: []  # as a `Play` does
        self._asked = self._typed = ""  # the last line said, and all that has been echoed since
        self._mid_line = False
        self._keys: deque[str] = deque()
        self._ending = 0
        self._job_signal = ""
        self._handlers = ExitStack()
        encoding = self._device.encoding
        lacking = {c: plain for c, plain in _STAND_INS.items() if not c.encode(encoding, "ignore")}
        self._stand_ins = str.maketrans(lacking)

    def __enter__(self) -> Self:
        sys.stdout.flush()
        heard = signals.ENDINGS + _JOB_SIGNALS
        self._handlers.enter_context(signals.handling(heard, self._note_signal))
        self._device.take_over()
        return self

    def __exit__(self, *_: object) -> None:
        self._hand_back()
        self._handlers.close()

    @property
    def addressable(self) -> bool:
        return self._device.addressable and os.environ.get("TERM") not in ("dumb", "unknown")

    @property
    def size(self) -> tuple[int, int]:
        with suppress(OSError):
            columns, rows = os.get_terminal_size(sys.stdout.fileno())
            if columns and rows:
                return columns, rows
        return USUAL_SIZE

    def use_screen(self, wanted: bool) -> None:
        """A screen of its own, which leaves the shell's as it was."""
        if wanted != self._on_screen and self.addressable:
            self._on_screen, self.wiped = wanted, True
            self.write(ENTER_SCREEN if wanted else LEAVE_SCREEN)

    def write(self, text: str) -> None:
        try:
            self._device.write(text.translate(self._stand_ins))
        except OSError:
            self._ending = self._ending or HUNG_UP

    def say(self, text: str) -> None:
        """Whole lines, broken between words."""
        self.end_line()
        self._asked, self._typed = text.rpartition("\n")[2], ""
        if ord("£") in self._stand_ins:
            text = re.sub(r"£(\d+)", lambda m: f"{m[1]} pound{'s' * (m[1] != '1')}", text)
        text, width = visible(text), max(20, self.size[0] - 1)
        self.write("".join(textwrap.fill(line, width) + "\n" for line in text.split("\n")))

    def echo(self, text: str) -> None:
        """Part of a line."""
        self.write(text)
        self._mid_line, self._typed = True, self._typed + text

    def end_line(self) -> None:
        if self._mid_line:
            self._mid_line = False
            self.write("\n")

    def read(self, seconds: float) -> list[str]:
        """The keys that come within so long. Ctrl+C raises, as does a signal to end."""
        try:
            keys = [*self._keys, *self._device.read(0 if self._keys or self._ending else seconds)]
        except OSError:
            keys, self._ending = [], self._ending or HUNG_UP
        self._keys.clear()
        if self._ending or CTRL_C in keys:
            self._end()
        if CTRL_Z in keys or self._job_signal:
            self._take_over_again(suspend=CTRL_Z in keys or self._job_signal == "SIGTSTP")
        return [key for key in keys if key != CTRL_Z]

    def key(self) -> str:
        """One that asks for something beside the game is answered, and the question put again."""
        while lines := self.answer_aside(key := self._next_key()):
            typed = self._typed
            self.say("\n".join([*lines, self._asked]))
            self.echo(typed)
        return key

    def _next_key(self) -> str:
        while not (keys := self.read(POLL_SECONDS)):
            pass
        self._keys.extend(keys[1:])
        return keys[0]

    def choose(self, question: str, answers: str) -> str | None:
        """One of the letters or digits in `answers`, or None for Escape."""
        self.say(question)
        self.echo("> ")
        while (key := self.key().lower()) not in (*answers, "escape"):
            pass
        self.echo("" if key == "escape" else key.upper())
        self.end_line()
        return None if key == "escape" else key

    def _note_signal(self, number: int) -> None:
        if number in _JOB_SIGNALS:
            self._job_signal = signal.Signals(number).name
        elif self._ending == number == signal.SIGINT:  # twice: the game is not listening
            raise KeyboardInterrupt
        else:
            self._ending = number

    def _end(self) -> None:
        number = self._ending or signal.SIGINT
        if number == signal.SIGINT:
            self._ending = 0
        signals.end(number)

    def _take_over_again(self, suspend: bool) -> None:
        on_screen = self._on_screen
        if suspend:
            self._hand_back()
            self._device.suspend()
        self._device.take_over()
        self.use_screen(on_screen)
        self._job_signal, self.wiped = "", True

    def _hand_back(self) -> None:
        self.use_screen(False)
        self.end_line()
        with suppress(OSError):  # it has hung up
            self._device.hand_back()
