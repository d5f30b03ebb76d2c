"""Long runs of hands: spread over every core, behind a progress bar."""

import multiprocessing
import os
import signal
import sys
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

from rich.console import Console
from rich.progress import Progress

Part = TypeVar("Part")
Result = TypeVar("Result")


def _cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def on_every_core(
    work: Callable[[Part], Result], parts: Sequence[Part]
) -> Generator[Result, None, None]:
    """Each part's result, in order. Closing the generator ends the workers."""
    workers = min(len(parts), _cores())
    if workers == 1:
        yield from map(work, parts)
        return
    # Ctrl+C is the parent's to handle; leaving the pool then ends the workers.
    context = multiprocessing.get_context("spawn")
    with context.Pool(workers, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from pool.imap(work, parts)


@contextmanager
def progress_bar(label: str, total: int) -> Iterator[Callable[[int], None]]:
    """Gives the function that moves it on. It shows on a terminal only."""
    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not sys.stderr.isatty()) as progress:
        task = progress.add_task(label, total=total)
        yield lambda steps: progress.advance(task, steps)
