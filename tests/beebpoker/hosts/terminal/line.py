"""Runs `beebpoker` as a shell's foreground job, on a pseudo-terminal.

It is forked from the tests, so that it need not import everything again.
"""

import codecs
import fcntl
import os
import re
import select
import signal
import struct
import sys
import termios
import time
import traceback
import warnings
from contextlib import suppress

from beebpoker.cli import main
from tests.beebpoker.hosts.terminal.glass import Glass

PATIENCE = 60
CRASHED = 1
XTERM = {"TERM": "xterm-256color", "PYTHONIOENCODING": "utf-8"}
UNSET = "NO_COLOR", "COLORTERM", "FORCE_COLOR", "TTY_COMPATIBLE"


class Line:
    def __init__(self, *arguments, size=(80, 24), **environment):
        self.glass = Glass()
        self.sent = b""
        self._decoder = codecs.getincrementaldecoder("utf-8")("replace")
        self._master, self._slave = os.openpty()
        self.resize(*size)
        self._found = termios.tcgetattr(self._slave)
        news, teller = os.pipe()
        with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
            self._shell = os.fork()
            if not self._shell:
                self._be_the_shell(teller, [*map(str, arguments)], XTERM | environment)
        os.close(teller)
        self._news = os.fdopen(news, "rb", buffering=0)
        self.job = int(self._news.readline())
        self.status = None

    def __enter__(self):
        return self

    def __exit__(self, *_):
        if self.status is None:
            with suppress(ProcessLookupError):
                os.kill(self.job, signal.SIGKILL)
            self._news.readline()  # the shell has reaped it
        os.kill(self._shell, signal.SIGKILL)
        os.waitpid(self._shell, 0)
        self._news.close()
        os.close(self._slave)
        if self._master:
            os.close(self._master)

    @property
    def text(self):
        return self.glass.text

    @property
    def as_found(self):
        return termios.tcgetattr(self._slave) == self._found and self.glass.as_found

    def resize(self, columns, rows):
        fcntl.ioctl(self._master, termios.TIOCSWINSZ, struct.pack("4H", rows, columns, 0, 0))

    def type(self, keys):
        os.write(self._master, keys.encode())

    def hang_up(self):
        os.close(self._master)
        self._master = None
        os.kill(self.job, signal.SIGHUP)  # as a shell passes it on

    def expect(self, pattern, start=0):
        deadline = time.monotonic() + PATIENCE
        while not (match := re.compile(pattern).search(self.text, start)):
            assert time.monotonic() < deadline, f"no {pattern!r} in:\n{self.text}"
            self._listen(1)
        return match

    def outcome(self):
        """Waits for the job's exit status, or for "stopped"."""
        deadline = time.monotonic() + PATIENCE
        while not select.select([self._news], [], [], 0.02)[0]:
            assert time.monotonic() < deadline, self.text
            self._listen(0)
        while self._listen(0):
            pass
        word = self._news.readline().decode().strip()
        if word != "stopped":
            self.status = int(word)
        return word if self.status is None else self.status

    def _listen(self, seconds):
        if not self._master or not select.select([self._master], [], [], seconds)[0]:
            return False
        data = os.read(self._master, 65536)
        self.sent += data
        self.glass.feed(self._decoder.decode(data))
        return True

    def _be_the_shell(self, teller, arguments, environment):
        try:
            os.close(self._master)
            os.login_tty(self._slave)
            signal.signal(signal.SIGHUP, signal.SIG_IGN)
            if not (job := os.fork()):
                _be_the_job(arguments, environment)
            os.write(teller, b"%d\n" % job)
            while os.WIFSTOPPED(status := os.waitpid(job, os.WUNTRACED)[1]):
                os.write(teller, b"stopped\n")
            os.write(teller, b"%d\n" % os.waitstatus_to_exitcode(status))
            time.sleep(PATIENCE)  # the terminal would go with it
        finally:
            os._exit(0)


def _be_the_job(arguments, environment):
    status = CRASHED
    try:
        os.setpgid(0, 0)
        signal.signal(signal.SIGTTOU, signal.SIG_IGN)
        os.tcsetpgrp(0, os.getpid())
        for number in signal.SIGTTOU, signal.SIGHUP, signal.SIGTSTP, signal.SIGQUIT:
            signal.signal(number, signal.SIG_DFL)
        signal.signal(signal.SIGINT, signal.default_int_handler)
        for name in UNSET:
            os.environ.pop(name, None)
        os.environ.update(environment)
        encoding = environment["PYTHONIOENCODING"]
        sys.stdin, sys.stdout, sys.stderr = (
            os.fdopen(number, mode, 1, encoding=encoding) for number, mode in enumerate("rww")
        )
        sys.argv = ["beebpoker", *arguments]
        main()
    except SystemExit as stop:
        status = stop.code or 0
    except BaseException:
        traceback.print_exc()
    finally:
        os._exit(status)
