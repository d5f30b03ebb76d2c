"""A day in a museum: seeded random visitors at the real kiosk, on a simulated clock.

python -m tests.beebpoker.hosts.kiosk.soak [--hours 24] [--seed 1]
"""

import argparse
import faulthandler
import functools
import gc
import os
import subprocess
import sys
import tempfile
import threading
import time
from collections import Counter
from datetime import timedelta
from pathlib import Path
from random import Random

from bbc.media import write_ssd
from beebpoker.games.betting.program.media import poker_disc
from beebpoker.hosts.kiosk.counts import read_counts
from beebpoker.hosts.kiosk.pages import staff
from beebpoker.hosts.window import pygame
from tests.beebpoker.hosts.kiosk.gallery import Gallery
from tests.beebpoker.hosts.kiosk.visitors import VISITORS

SETTINGS = """
title = { cy = "Amgueddfa", en = "Museum" }
games = ["draw", "stud", "knock", "draw-ega", "stud-side-by-side"]
languages = ["en", "cy", "fr", "de"]
basic_prompt = true
attract_volume = 30
crt = true
[staff]
pin = "271828182845"
[hours]
every_day = "08:00-22:00"
[buttons]
choice_1 = "key z"
choice_2 = "key x"
choice_3 = "button 4"
[[exhibits]]
title = "Lines"
file = "lines.bas"
text = "A listing that draws for ever."
[[exhibits]]
title = "Poker on disc"
file = "poker.ssd"
"""
LINES = "10 MODE 2\n20 REPEAT GCOL 0,RND(7):DRAW RND(1280),RND(1024):UNTIL 0\n"
STEP = 0.5
STUCK_SECONDS = 60  # of real time in one step, after which it is a hang
MEMORY_SLACK = 0.05  # of the first hour's peak
OBJECT_SLACK = 0.02
SMALL_TABLE = 1000  # entries; a cache with no stated bound must have no more keys than this
_CACHE = type(functools.cache(print))


def write_exhibits(folder):
    (folder / "lines.bas").write_text(LINES)
    (folder / "poker.ssd").write_bytes(write_ssd(poker_disc()))
    return folder


class Soak:
    def __init__(self, gallery, seed):
        self.gallery, self.random = gallery, Random(seed)
        self.seen = Counter()

    def visit(self, visitor, inputs):
        self.seen[visitor.__name__] += 1
        for _ in zip(range(inputs), visitor(self.gallery, self.random), strict=False):
            page = self.gallery.kiosk.page
            self.seen.update(["inputs", type(page).__name__])
            assert not isinstance(page, staff.StaffMenu), "a visitor got in among the staff"
            assert self.gallery.kiosk.exit_status is None, "a visitor got out"
            assert pygame.display.get_active(), "the screen was lost"

    def lull(self, seconds):
        gallery, settings = self.gallery, self.gallery.kiosk.settings
        gallery.wait(seconds)
        if seconds > settings.idle_seconds + settings.countdown_seconds + 5:
            assert not gallery.kiosk.visit, "a visit outlasted the countdown"
            self.seen["resets"] += 1
        if not gallery.kiosk.open and seconds >= staff.PATIENCE:
            assert not gallery.picture().any(), "the screen is lit after closing"

    def try_every_game(self):
        """Each loads its art and its coach's tables once, and that is not growth."""
        gallery = self.gallery
        for attraction in gallery.kiosk.settings.games:
            if attraction.game:
                gallery.sit_at(attraction)
                for _ in range(12):
                    if gallery.kiosk.activity and "Hint" in gallery.buttons():
                        gallery.tap_button("Hint")
                    if gallery.kiosk.activity:
                        gallery.play_on()
                gallery.walk_away()

    def run(self, seconds):
        gallery, random = self.gallery, self.random
        end = gallery.now + timedelta(seconds=seconds)
        while gallery.now < end:
            if gallery.kiosk.open:
                self.visit(random.choice(VISITORS), random.choice([3, 20, 60, 150]))
                self.lull(random.choice([2, 10, 30, 100, 130, 400]))
            else:
                self.visit(random.choice(VISITORS), 3)  # the cleaner
                self.lull(600)


def open_files():
    return len(list(Path("/dev/fd").iterdir()))


def peak_megabytes():
    import resource

    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 2**20


def measure(soak):
    """With the room empty and a panel showing, so that each hour is measured alike."""
    soak.lull(120)
    while soak.gallery.kiosk.attract.demo:
        soak.gallery.kiosk.attract.next_item()
    soak.gallery.tick()
    gc.collect()
    return peak_megabytes(), len(gc.get_objects()), open_files()


def overgrown_caches():
    return [
        f"{cache.__module__}.{cache.__name__}"
        for cache in gc.get_objects()
        if type(cache) is _CACHE
        and cache.cache_info().maxsize is None
        and cache.cache_info().currsize > SMALL_TABLE
    ]


def watch_for_a_hang(gallery):
    seen = None
    while gallery.now != seen:
        seen = gallery.now
        time.sleep(STUCK_SECONDS)
    print("It has hung.", file=sys.stderr)
    faulthandler.dump_traceback()
    os._exit(1)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hours", type=int, default=24)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    os.environ["SDL_NO_SIGNAL_HANDLERS"] = "1"  # or SIGTERM is one more close request to ignore
    faulthandler.enable()
    # Compiling the 6502 core here would raise the first hour's peak, and so hide any growth.
    subprocess.run([sys.executable, "-c", "import bbc; bbc.Machine()"], check=True)
    with tempfile.TemporaryDirectory() as name, tempfile.TemporaryDirectory() as exhibits:
        os.environ["BEEBPOKER_HOME"] = name
        folder, hourly = Path(name), []
        how = {"size": (480, 270), "step": STEP, "files": write_exhibits(Path(exhibits))}
        with Gallery(folder, SETTINGS, seed=options.seed, **how) as gallery:
            soak, start = Soak(gallery, options.seed), gallery.now
            threading.Thread(target=watch_for_a_hang, args=[gallery], daemon=True).start()
            print("hour  clock  peak MB  objects  files  CPU s")
            soak.try_every_game()
            for hour in range(1, options.hours + 1):
                soak.run((start + timedelta(hours=hour) - gallery.now).total_seconds())
                hourly.append(measure(soak))
                row = "{:4}  {:%H:%M}  {:7.1f}  {:7}  {:5}  {:5.0f}"
                print(row.format(hour, gallery.now, *hourly[-1], time.process_time()), flush=True)
        gallery.kiosk.counts.save()
        for (_, game), plays in read_counts(folder).games.items():
            soak.seen.update({game: plays.started, "matches finished": plays.finished})
        assert [path.name for path in folder.iterdir()] == ["counts.json"], "a visitor left a file"
    print(dict(soak.seen))
    memory, objects, files = hourly[0]
    most_memory, most_objects, most_files = map(max, zip(*hourly, strict=True))
    assert most_memory <= memory * (1 + MEMORY_SLACK), "memory grew"
    assert most_objects <= objects * (1 + OBJECT_SLACK), "objects piled up"
    assert not overgrown_caches(), f"these need a bound: {overgrown_caches()}"
    assert most_files == files, "files were left open"
    print("No crash, no hang, no way out; memory and open files are flat.")


if __name__ == "__main__":
    main()
