"""What the child tells its supervisor. It imports little, so that a child can beat at once."""

import os
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum

BEAT = b"\x06"  # then a state and a new line, on standard output; all else there is for the log
LEFT_BY_STAFF = 77  # the only exit status after which a child is not started again
RESTARTED_BY_STAFF = 76
BEAT_SECONDS = 0.5
LONGEST_START = 120  # a small computer may have to compile the 6502 core


class State(StrEnum):
    STARTING = "starting"
    SHOWING = "showing"
    CLOSED = "closed"
    FAILING = "failing"
    STOPPED = "stopped"

    @property
    def healthy(self) -> bool:
        """Frames are reaching the screen, even if they are dark."""
        return self in (State.SHOWING, State.CLOSED)


def beat(state: State = State.STARTING) -> None:
    """Raises OSError once the supervisor has gone, which ends the child too."""
    os.write(sys.stdout.fileno(), BEAT + state.encode() + b"\n")


@contextmanager
def beating() -> Iterator[None]:
    """Keep the heart going through the slow work of starting, but not for ever."""
    done, deadline = threading.Event(), time.monotonic() + LONGEST_START

    def keep_on() -> None:
        while not done.wait(BEAT_SECONDS) and time.monotonic() < deadline:
            beat()

    threading.Thread(target=keep_on, daemon=True).start()
    try:
        yield
    finally:
        done.set()
