"""A child process, as its supervisor sees it."""

import contextlib
import logging
import subprocess
import threading
import time
from collections.abc import Sequence

from beebpoker.hosts.kiosk.heartbeat import BEAT, State
from beebpoker.hosts.kiosk.systemd import environment_for_children

LONGEST_LINE = 1000
_STATES = {state.encode(): state for state in State}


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
        self.state = State.STARTING
        self._begun = False
        self._listener = threading.Thread(target=self._listen, args=(log,), daemon=True)
        self._listener.start()

    def begin(self, settings: bytes) -> None:
        self.last_beat, self._begun = time.monotonic(), True
        threading.Thread(target=self._send, args=(settings,), daemon=True).start()

    def _send(self, settings: bytes) -> None:
        assert self.process.stdin
        with contextlib.suppress(OSError), self.process.stdin as pipe:
            pipe.write(settings)

    def _listen(self, log: logging.Logger) -> None:
        assert self.process.stdout
        with self.process.stdout as pipe:
            while line := pipe.readline(LONGEST_LINE):
                text, _, word = line.partition(BEAT)
                if state := _STATES.get(word.strip()):
                    self.last_beat, self.state = time.monotonic(), state
                if text := text.rstrip():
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
