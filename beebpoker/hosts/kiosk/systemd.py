"""systemd's notify protocol. Without systemd it does nothing."""

import contextlib
import math
import os
import socket
import sys
import time

_VARIABLES = ("NOTIFY_SOCKET", "WATCHDOG_USEC", "WATCHDOG_PID")


def environment_for_children() -> dict[str, str]:
    return {name: value for name, value in os.environ.items() if name not in _VARIABLES}


class Notifier:
    """WATCHDOG_PID is not heeded: under cage it is cage's, and we feed the watchdog for it."""

    def __init__(self) -> None:
        address = os.environ.get("NOTIFY_SOCKET", "")
        self._address = "\0" + address[1:] if address.startswith("@") else address
        microseconds = os.environ.get("WATCHDOG_USEC", "")
        self._interval = int(microseconds) / 3e6 if microseconds.isdecimal() else None
        self._fed = -math.inf

    def tell(self, message: str) -> None:
        if sys.platform == "linux" and self._address:
            with (
                contextlib.suppress(OSError),
                socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as sender,
            ):
                sender.setblocking(False)
                sender.sendto(message.encode(), self._address)

    def feed(self) -> None:
        """Call it often; it sends three times in each of the watchdog's periods."""
        if self._interval and time.monotonic() - self._fed >= self._interval:
            self._fed = time.monotonic()
            self.tell("WATCHDOG=1")
