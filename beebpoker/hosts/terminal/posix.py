"""A terminal on Linux, macOS and their kin."""

import codecs
import locale
import os
import select
import signal
import sys
import termios
import tty

from beebpoker.hosts.terminal.keys import keys_in, unfinished

assert sys.platform != "win32"

ESCAPE_SECONDS = 0.05  # the rest of an arrow key comes sooner than this


class PosixDevice:
    addressable = True

    def __init__(self) -> None:
        self._in, self._out = sys.stdin.fileno(), sys.stdout.fileno()
        # Python's UTF-8 mode overrules the locale, but the terminal does not.
        chosen = os.environ.get("PYTHONIOENCODING")
        self.encoding = sys.stdout.encoding if chosen else locale.getencoding()
        self._decoder = codecs.getincrementaldecoder(self.encoding)("ignore")
        self._found = termios.tcgetattr(self._in)

    def take_over(self) -> None:
        """Ctrl+Z becomes a key, so that the terminal is put right before the shell has it."""
        mode = termios.tcgetattr(self._in)
        mode[tty.IFLAG] &= ~(termios.ICRNL | termios.IXON)
        mode[tty.LFLAG] &= ~(termios.ECHO | termios.ICANON | termios.IEXTEN)
        controls = mode[tty.CC]
        controls[termios.VMIN], controls[termios.VTIME] = 1, 0
        controls[termios.VSUSP] = os.fpathconf(self._in, "PC_VDISABLE")
        termios.tcsetattr(self._in, termios.TCSADRAIN, mode)

    def hand_back(self) -> None:
        """Keys typed ahead are dropped, or the shell would run them."""
        try:
            termios.tcsetattr(self._in, termios.TCSAFLUSH, self._found)
        except termios.error as error:
            raise OSError(*error.args) from error

    def suspend(self) -> None:
        handler = signal.signal(signal.SIGTSTP, signal.SIG_DFL)
        os.kill(0, signal.SIGTSTP)  # the whole job, as the terminal would: make too
        signal.signal(signal.SIGTSTP, handler)

    def read(self, seconds: float) -> list[str]:
        text = self._read(seconds)
        while unfinished(text) and (more := self._read(ESCAPE_SECONDS)):
            text += more
        return keys_in(text)

    def write(self, text: str) -> None:
        data = text.encode(self.encoding, "replace")
        while data:
            select.select([], [self._out], [])
            data = data[os.write(self._out, data) :]

    def _read(self, seconds: float) -> str:
        if not select.select([self._in], [], [], seconds)[0]:
            return ""
        if not (data := os.read(self._in, 4096)):
            raise OSError("the terminal has gone")
        return self._decoder.decode(data)
