"""Keeps a child process running: starts it again when it crashes, and kills it when it hangs."""

import contextlib
import logging
import subprocess
import threading
import time
from collections.abc import Sequence
from dataclasses import dataclass

from beebpoker.kiosk.heartbeat import BEAT, LEFT_BY_STAFF
from beebpoker.kiosk.systemd import Notifier, environment_for_children

POLL_SECONDS = 0.1
LONGEST_LINE = 1000


@dataclass(frozen=True)
class Patience:
    """In seconds."""

    hang: float = 10  # without a heartbeat
    healthy: float = 60  # a child that ran this long is not failing repeatedly
    first_wait: float = 1
    longest_wait: float = 60
    farewell: float = 3  # to save its counts when told to stop

    def wait_after(self, failures: int) -> float:
        """After so many in a row. The first costs no wait at all."""
        return (
            0
            if failures < 2
            else min(self.longest_wait, self.first_wait * 2.0 ** min(failures - 2, 30))
        )


class _Child:
    def __init__(self, command: Sequence[str], settings: str, log: logging.Logger) -> None:
        self.process = subprocess.Popen(
            command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            env=environment_for_children(),
        )
        self.last_beat = time.monotonic()
        self.has_beaten = False
        self._listener = threading.Thread(target=self._listen, args=(log,), daemon=True)
        self._listener.start()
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


class Supervisor:
    """Each child gets `settings` on standard input, so an edited file cannot upset a restart."""

    def __init__(
        self,
        command: Sequence[str],
        settings: str,
        log: logging.Logger,
        patience: Patience = Patience(),
    ) -> None:
        self._command, self._settings, self._log, self._patience = command, settings, log, patience
        self._systemd = Notifier()
        self._stopping = self._ready = False

    def stop(self) -> None:
        """Safe to call from a signal handler."""
        self._stopping = True

    def run(self) -> None:
        """Until staff leave, or `stop` is called."""
        failures = 0
        while not self._stopping:
            started = time.monotonic()
            if not (trouble := self._run_child()):
                break
            failures = 1 if time.monotonic() - started >= self._patience.healthy else failures + 1
            wait = self._patience.wait_after(failures)
            self._report(f"The kiosk {trouble}; starting it again in {wait:g} s")
            until = time.monotonic() + wait
            while time.monotonic() < until and not self._stopping:
                self._rest()
        self._systemd.tell("STOPPING=1")
        self._report("Stopped" if self._stopping else "Staff have left the kiosk")

    def _run_child(self) -> str | None:
        """What went wrong, if anything did."""
        try:
            child = _Child(self._command, self._settings, self._log)
        except OSError as error:
            return f"could not start: {error.strerror}"
        self._report(f"Started process {child.process.pid}")
        while (status := child.process.poll()) is None and not self._stopping:
            if time.monotonic() - child.last_beat > self._patience.hang:
                child.end(0)
                return "hung"
            if child.has_beaten and not self._ready:
                self._ready = True
                self._systemd.tell("READY=1")
            self._rest()
        child.end(self._patience.farewell)
        return None if self._stopping or status == LEFT_BY_STAFF else f"ended with status {status}"

    def _rest(self) -> None:
        self._systemd.feed()
        time.sleep(POLL_SECONDS)

    def _report(self, news: str) -> None:
        self._log.info("%s", news)
        self._systemd.tell(f"STATUS={news}")
