"""How long a visitor waits, by the wall clock and the pixels of a real X screen.

python -m tests.beebpoker.hosts.kiosk.timings
"""

import os
import re
import signal
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from tests.beebpoker.hosts.kiosk.screen import kiosk_on_screen
from tests.beebpoker.xvfb import eventually

SETTINGS = 'skill_level = 5\n[staff]\npin = "0451"'
SETTLING_SECONDS = 10  # in which the spare child loads


@contextmanager
def new_kiosk(*, fast=True):
    with tempfile.TemporaryDirectory() as name:
        os.environ.update(BEEBPOKER_HOME=name, PYTHONPATH=name, SDL_AUDIODRIVER="dummy")
        if not fast:
            Path(name, "llvmlite.py").write_text("raise ImportError")
        with kiosk_on_screen(Path(name), SETTINGS) as (screen, _):
            time.sleep(SETTLING_SECONDS)
            yield screen


def processor_seconds(pid):
    user, system = Path(f"/proc/{pid}/stat").read_text().split()[13:15]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def report(what, start, target):
    taken = time.monotonic() - start
    print(f"{what}: {taken:.1f} s, to be within {target}", flush=True)
    return taken <= target


def recovery(what, blow, target):
    with new_kiosk() as screen:
        screen.choose("knock")
        eventually(screen.shows_buttons)
        start = time.monotonic()
        os.kill(screen.child(), blow)
        eventually(screen.shows_a_panel)
        return report(f"From {what} to the picture", start, target)


def first_move(game, *, fast):
    with new_kiosk(fast=fast) as screen:
        start, used = time.monotonic(), processor_seconds(screen.child())
        screen.choose(game)
        eventually(screen.shows_buttons)
        core = re.search(r"with the (\w+) 6502 core", screen.log())[1]
        used = processor_seconds(screen.child()) - used
        what = f"From the first touch to a move at {game} ({core} core, {used:.1f} s of processor)"
        return report(what, start, 10)


def main():
    held = [
        recovery("a crash", signal.SIGKILL, 3),
        recovery("a hang", signal.SIGSTOP, 15),
        *(first_move(game, fast=fast) for fast in (True, False) for game in ("draw", "stud")),
    ]
    raise SystemExit(not all(held))


if __name__ == "__main__":
    main()
