"""A child process, as its supervisor sees it."""

import contextlib
import logging
import subprocess
import threading
import time
from collections.abc import Sequence

from beebpoker.hosts.kiosk.heartbeat import BEAT
from beebpoker.hosts.kiosk.systemd import environment_for_children

LONGEST_LINE = 1000


class ChildProcess:
    """It gets ready at once, but takes the screen only when it is given its settings."""

    def __init__(self, command: Sequence[str], log: logging.Logger) -> None:
        self.process = subprocess.Popen(
            command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            env=environment_for_children(),
        )
        self.last_beat = time.monotonic()
        self.has_beaten = self._begun = False
        self._listener = threading.Thread(target=self._listen, args=(log,), daemon=True)
        self._listener.start()

    def begin(self, settings: str) -> None:
        self.last_beat, self._begun = time.monotonic(), True
        threading.Thread(target=self._send, args=(settings,), daemon=True).start()

    def _send(self, settings: str) -> None:
        assert self.process.stdin
        with contextlib.suppress(OSError), self.process.stdin as pipe:
            pipe.write(settings.encode())

    def _listen(self, log: logging.Logger) -> None:
        assert self.process.stdout
        with self.process.stdout as pipe:
            while line := pipe.readline(LONGEST_LINE):
                if line.endswith(BEAT):
                    self.last_beat, self.has_beaten = time.monotonic(), True
                if text := line.removesuffix(BEAT).rstrip():
                    log.info("%s", text.decode(errors="replace"))

    def end(self, seconds: float) -> None:
        """Give it so long to go of its own accord."""
        self.process.terminate()
        with contextlib.suppress(subprocess.TimeoutExpired):
            self.process.wait(seconds)
        self.process.kill()
        # A process stuck in a driver may not die, and must not take its supervisor with it.
        with contextlib.suppress(subprocess.TimeoutExpired):
            self.process.wait(1)
        self._listener.join(1)
        if self.process.stdin and not self._begun:
            self.process.stdin.close()
