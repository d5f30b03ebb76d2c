"""Ctrl+C, a kill or a hang-up: each unwinds the program, which exits with 128 + its number."""

import contextlib
import signal
import threading
from collections.abc import Callable, Iterator
from typing import Any, NoReturn

_NAMES = "SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK"
ENDINGS = [getattr(signal, name) for name in _NAMES if hasattr(signal, name)]


def end(number: int) -> NoReturn:
    raise KeyboardInterrupt if number == signal.SIGINT else SystemExit(128 + number)


@contextlib.contextmanager
def handling(numbers: list[int], handler: Callable[[int], None]) -> Iterator[None]:
    """One that is ignored stays so, as `nohup` means it to."""
    before: dict[int, Any] = {}
    try:
        for number in numbers if threading.current_thread() is threading.main_thread() else ():
            if signal.getsignal(number) not in (signal.SIG_IGN, None):
                before[number] = signal.signal(number, lambda number, _: handler(number))
        yield
    finally:
        for number, earlier in before.items():
            signal.signal(number, earlier)


@contextlib.contextmanager
def ending_at_once() -> Iterator[None]:
    """For the whole command. Whatever error a signal turns into on the way, it is not shown."""
    received: list[int] = []

    def note(number: int) -> None:
        received.append(number)
        end(number)

    try:
        with handling(ENDINGS, note):
            yield
    except BaseException as error:
        if received or isinstance(error, KeyboardInterrupt):
            raise SystemExit(128 + (received[0] if received else signal.SIGINT)) from None
        raise


@contextlib.contextmanager
def put_off() -> Iterator[Callable[[], None]]:
    """A signal waits for the function that this gives, or for the end: until a game can be saved.

    A second Ctrl+C does not wait, since nothing seems to be listening.
    """
    received: list[int] = []

    def note(number: int) -> None:
        if number == signal.SIGINT and number in received:
            end(number)
        received.append(number)

    def heed() -> None:
        if received:
            end(received[0])

    with handling(ENDINGS, note):
        yield heed
    heed()
