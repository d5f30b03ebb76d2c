"""The process that visitors see. Its settings come on standard input."""

import faulthandler
import logging
import signal
import sys
import time
from datetime import datetime
from pathlib import Path
from random import Random

from beebpoker.hosts.kiosk.heartbeat import BEAT_SECONDS, LEFT_BY_STAFF, State, beat, beating

CLOSED_FRAME_SECONDS = 0.1
STUCK_SECONDS = 8  # then it logs where it is, before the supervisor takes it for hung

log = logging.getLogger(__name__)


def run(folder: Path) -> None:
    """Returns only when staff leave."""
    with beating():
        from bbc import Machine
        from beebpoker.core.journal import Journal
        from beebpoker.core.request import Request
        from beebpoker.games.registry import GAMES
        from beebpoker.hosts.kiosk.counts import Counts
        from beebpoker.hosts.kiosk.hardware import Hardware
        from beebpoker.hosts.kiosk.kiosk import Kiosk
        from beebpoker.hosts.kiosk.settings import parse_settings
        from beebpoker.hosts.window.player import FRAME_SECONDS, LONGEST_STEP

        core = Machine().core  # which may have to be compiled
        for game in GAMES.values():  # so that no visitor waits for an import
            game.start(Request(public=True), Journal())

    settings = sys.stdin.buffer.read().decode()  # a spare waits here
    beat()  # and ends here, if it was woken by its supervisor's death
    counts = Counts(folder)
    kiosk = Kiosk(parse_settings(settings), counts, datetime.now, Random())
    with Hardware(kiosk) as hardware:
        hardware.draw()
        log.info("On screen, with the %s 6502 core", core)
        last = beaten = time.monotonic()
        try:
            while not kiosk.finished:
                now = time.monotonic()
                hardware.advance(min(now - last, LONGEST_STEP))
                hardware.draw()
                last = now
                if now - beaten >= BEAT_SECONDS and hardware.on_screen():
                    beaten = now
                    beat(State.SHOWING if kiosk.open else State.CLOSED)
                    faulthandler.dump_traceback_later(STUCK_SECONDS)
                awake = kiosk.open or kiosk.pin_pad.showing
                frame = FRAME_SECONDS if awake else CLOSED_FRAME_SECONDS
                time.sleep(max(0, now + frame - time.monotonic()))
        finally:
            counts.save()


if __name__ == "__main__":
    # Left to itself, SDL would turn these into close requests, which the kiosk ignores.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    faulthandler.enable()  # so that the log says where a driver crashed
    logging.basicConfig(format="%(message)s", level=logging.INFO)
    run(Path(sys.argv[1]))
    sys.exit(LEFT_BY_STAFF)
