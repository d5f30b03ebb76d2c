"""What `probe` starts: the real command line, watched from inside."""

import json
import os
import sys
import time
from pathlib import Path
from threading import Timer

assert sys.platform != "win32", "this needs Linux or a Mac"

Moment = tuple[float, float]  # by the wall clock, and by the processor's


def run(
    *,
    one_core: bool = False,
    fast: bool = True,
    window_for: float | None = None,
    watch_for: float = 0,
    title: bool = False,
) -> None:
    """A window is closed `window_for` seconds after its first picture, or once it can be.

    The load is taken over the last `watch_for` of them. A `title` is answered with Enter.
    """
    sys.path.insert(0, "")
    if one_core and sys.platform == "linux":
        os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])
    if not fast:
        sys.modules.update(dict.fromkeys(("numba", "llvmlite")))  # type: ignore[arg-type]
    pictures: list[Moment] = []
    watch: list[Moment] = []
    if window_for is not None:
        pictures, watch = _watch_the_window(window_for, watch_for, title)

    from beebpoker.cli import cli

    if status := cli(sys.argv[2:], standalone_mode=False):
        sys.exit(status)
    load = (watch[1][1] - watch[0][1]) / (watch[1][0] - watch[0][0]) if watch_for else 0
    print(json.dumps([*_now(), _peak_megabytes(), load, pictures]))


def _now() -> Moment:
    return time.time(), time.process_time()


def _watch_the_window(
    duration: float, watch_for: float, title: bool
) -> tuple[list[Moment], list[Moment]]:
    """Lists that fill with the moment of each whole picture, and the two ends of the watch."""
    from beebpoker.hosts.window import display, pygame

    pictures: list[Moment] = []
    watch: list[Moment] = []
    flip = pygame.display.flip

    def close() -> None:
        watch.append(_now())
        pygame.event.post(pygame.event.Event(pygame.QUIT))

    def noted_flip() -> None:
        flip()
        pictures.append(_now())
        if len(pictures) == 1:
            Timer(duration - watch_for, lambda: watch.append(_now())).start()
            Timer(duration, close).start()
            for kind in (pygame.KEYDOWN, pygame.KEYUP) if title else ():
                pygame.event.post(pygame.event.Event(kind, key=pygame.K_RETURN, mod=0, unicode=""))

    pygame.display.flip = noted_flip
    del display.WINDOW_SIZES[1:]  # the largest, though the dummy driver's desktop is small
    return pictures, watch


def _peak_megabytes() -> float:
    if sys.platform == "linux":  # where getrusage counts the parent's memory too
        return int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]) * 1024 / 1e6
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6


if __name__ == "__main__":
    run(**json.loads(sys.argv[1]))
