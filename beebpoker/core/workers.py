"""Long runs of hands: spread over every core, behind a progress bar."""

import ctypes
import logging
import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from typing import Any, TypeVar

from rich.console import Console
from rich.progress import Progress

from beebpoker.core import signals
from beebpoker.core.streams import unguarded

_QUEUED_EACH = 4  # parts for each worker, so that one slow part leaves no core idle
_HEED_SECONDS = 0.2  # on Windows, Ctrl+C does not cut a wait short

Part = TypeVar("Part")
Result = TypeVar("Result")


def _cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def on_every_core(
    work: Callable[[Part], Result], parts: Sequence[Part]
) -> Generator[Result, None, None]:
    """Each part's result, in order. Closing the generator ends the workers at once.

    Raises ChildProcessError if one of them dies.
    """
    workers = min(len(parts), _cores())
    if workers <= 1:
        yield from map(work, parts)
        return
    context = multiprocessing.get_context("spawn")
    lifeline, our_end = context.Pipe(duplex=False)
    waiting: deque[Future[Result]] = deque()
    with ExitStack() as stack:
        with _starting_processes():
            pool = ProcessPoolExecutor(workers, context, _start_worker, (lifeline,))
            for each in lifeline, pool, our_end:  # closed in the opposite order
                stack.enter_context(each)
        try:
            for part in parts:
                with _starting_processes():
                    waiting.append(pool.submit(work, part))
                if len(waiting) >= workers * _QUEUED_EACH:
                    yield _result(waiting.popleft())
            while waiting:
                yield _result(waiting.popleft())
        except BrokenProcessPool:
            raise ChildProcessError("a worker process died; did memory run out?") from None


def _result(future: Future[Result]) -> Result:
    while not wait([future], _HEED_SECONDS).done:
        pass
    return future.result()


@contextmanager
def _starting_processes() -> Iterator[None]:
    """The terminal's signals are the parent's to handle, so a child is born deaf to them."""
    with signals.put_off():
        if sys.platform == "win32":
            ignore_ctrl_c = partial(ctypes.windll.kernel32.SetConsoleCtrlHandler, None)
            ignore_ctrl_c(True)
            restore = partial(ignore_ctrl_c, False)
        else:
            deaf_to = signal.SIGINT, signal.SIGHUP, signal.SIGQUIT
            before = signal.pthread_sigmask(signal.SIG_BLOCK, deaf_to)
            restore = partial(signal.pthread_sigmask, signal.SIG_SETMASK, before)
        try:
            yield
        finally:
            restore()


def _start_worker(lifeline: Any) -> None:
    """It lives until the parent lets go of the lifeline, which even SIGKILL makes it do."""

    def watch() -> None:
        with suppress(EOFError, OSError):
            lifeline.recv()
        os._exit(0)

    threading.Thread(target=watch, daemon=True).start()
    logging.disable(logging.WARNING)  # the parent has said it, once


@contextmanager
def progress_bar(label: str, total: int) -> Iterator[Callable[[int], None]]:
    """Gives the function that moves it on. It shows on a terminal only."""
    console = Console(file=unguarded(sys.stderr))
    with Progress(console=console, transient=True, disable=not sys.stderr.isatty()) as progress:
        task = progress.add_task(label, total=total)
        yield lambda steps: progress.advance(task, steps)
