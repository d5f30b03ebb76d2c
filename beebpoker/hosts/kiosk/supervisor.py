"""Keeps a child process running: starts it again when it crashes, and kills it when it hangs.

A spare child waits with everything loaded, since loading takes seconds on a small or busy computer.
"""

import contextlib
import logging
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from beebpoker.hosts.kiosk.heartbeat import LEFT_BY_STAFF, RESTARTED_BY_STAFF, State
from beebpoker.hosts.kiosk.process import ChildProcess
from beebpoker.hosts.kiosk.status import StatusFile
from beebpoker.hosts.kiosk.systemd import Notifier

POLL_SECONDS = 0.1


@dataclass(frozen=True)
class Patience:
    """In seconds."""

    hang: float = 10  # without a heartbeat
    healthy: float = 60  # a child that ran this long is not failing repeatedly
    settled: float = 2  # then the spare is started, and does not slow the child's own start
    first_wait: float = 1
    longest_wait: float = 60
    farewell: float = 3  # to save its counts when told to stop

    def wait_after(self, failures: int) -> float:
        """After so many in a row. The first costs no wait at all."""
        if failures < 2:
            return 0
        return min(self.longest_wait, self.first_wait * 2.0 ** min(failures - 2, 30))


class Supervisor:
    """Each child gets `settings` on standard input, so an edited file cannot upset a recovery.

    When staff ask for a restart, `reread` gives new ones, or None to keep the old.
    """

    def __init__(
        self,
        command: Sequence[str],
        settings: bytes,
        log: logging.Logger,
        status: StatusFile,
        patience: Patience = Patience(),
        reread: Callable[[], bytes | None] = lambda: None,
    ) -> None:
        self._command, self._settings, self._log, self._patience = command, settings, log, patience
        self._status, self._reread = status, reread
        self._systemd = Notifier()
        self._stopping = self._ready = False
        self._spare: ChildProcess | None = None
        self._trouble = ""  # the latest, until there is a picture again

    def stop(self) -> None:
        """Safe to call from a signal handler."""
        self._stopping = True

    def run(self) -> None:
        """Until staff leave, or `stop` is called."""
        failures = 0
        while not self._stopping:
            started = time.monotonic()
            ending = self._run_child()
            if self._stopping or ending == LEFT_BY_STAFF:
                break
            if ending == RESTARTED_BY_STAFF:
                self._rest(State.STARTING)
                self._report("Staff have asked for a restart")
                self._settings, failures = self._reread() or self._settings, 0
                continue
            failures = 1 if time.monotonic() - started >= self._patience.healthy else failures + 1
            wait = self._patience.wait_after(failures)
            trouble = ending if isinstance(ending, str) else f"ended with status {ending}"
            self._trouble = f"The kiosk {trouble}"
            self._status.tell(State.FAILING, self._trouble)
            self._report(f"{self._trouble}; starting it again in {wait:g} s")
            until = time.monotonic() + wait
            while time.monotonic() < until and not self._stopping:
                self._rest(State.FAILING)
        self._systemd.tell("STOPPING=1")
        if self._spare:
            self._spare.end(0)
        farewell = "Stopped" if self._stopping else "Staff have left the kiosk"
        self._status.tell(State.STOPPED, farewell)
        self._report(farewell)

    def _run_child(self) -> int | str | None:
        """Its exit status, or what went wrong; None if it was stopped."""
        try:
            child = self._take_spare() or ChildProcess(self._command, self._log)
        except OSError as error:
            return f"could not start: {error.strerror}"
        child.begin(self._settings)
        self._report(f"Started process {child.process.pid}")
        settled = time.monotonic() + self._patience.settled
        while (status := child.process.poll()) is None and not self._stopping:
            if time.monotonic() - child.last_beat > self._patience.hang:
                child.end(0)
                return "hung, or lost its screen"
            if not self._spare and time.monotonic() > settled:
                with contextlib.suppress(OSError):
                    self._spare = ChildProcess(self._command, self._log)
            self._rest(child.state)
        child.end(self._patience.farewell)
        return status

    def _take_spare(self) -> ChildProcess | None:
        spare, self._spare = self._spare, None
        if spare and spare.process.poll() is not None:
            spare.end(0)
            return None
        return spare

    def _rest(self, state: State) -> None:
        """systemd hears that all is well only while frames reach the screen."""
        if state.healthy:
            self._trouble = ""
        self._status.tell(State.FAILING if self._trouble else state, self._trouble)
        if state.healthy:
            if not self._ready:
                self._ready = True
                self._systemd.tell("READY=1")
            self._systemd.feed()
        time.sleep(POLL_SECONDS)

    def _report(self, news: str) -> None:
        self._log.info("%s", news)
        self._systemd.tell(f"STATUS={news}")
