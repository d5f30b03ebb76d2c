"""What `probe` starts: the real command line, watched from inside. It needs Linux or a Mac."""

import json
import os
import resource
import sys
import time
from pathlib import Path


def run(*, one_core: bool = False, fast: bool = True, window_for: float | None = None) -> None:
    """A window is closed `window_for` seconds after its first picture, or once it can be."""
    sys.path.insert(0, "")
    if one_core and sys.platform == "linux":
        os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])
    if not fast:
        sys.modules.update(dict.fromkeys(("numba", "llvmlite")))  # type: ignore[arg-type]
    pictures = [] if window_for is None else _watch_the_window(window_for)

    from beebpoker.cli import cli

    if status := cli(sys.argv[2:], standalone_mode=False):
        sys.exit(status)
    print(json.dumps([time.time(), time.process_time(), _peak_megabytes(), pictures]))


def _watch_the_window(duration: float) -> list[tuple[float, float]]:
    from beebpoker.window import display, pygame

    pictures: list[tuple[float, float]] = []
    flip = pygame.display.flip

    def noted_flip() -> None:
        flip()
        if not pictures:
            pygame.time.set_timer(pygame.QUIT, max(1, round(duration * 1000)))
        pictures.append((time.time(), time.process_time()))

    pygame.display.flip = noted_flip
    del display.WINDOW_SIZES[1:]  # the largest, though the dummy driver's desktop is small
    return pictures


def _peak_megabytes() -> float:
    if sys.platform == "linux":  # where getrusage counts the parent's memory too
        return int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]) * 1024 / 1e6
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6


if __name__ == "__main__":
    run(**json.loads(sys.argv[1]))
