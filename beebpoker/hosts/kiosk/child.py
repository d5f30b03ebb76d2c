"""The process that visitors see. Its settings come on standard input."""

import faulthandler
import logging
import pickle
import signal
import sys
import time
from datetime import datetime
from pathlib import Path
from random import Random

from beebpoker.hosts.kiosk.heartbeat import BEAT_SECONDS, State, beat, beating

CLOSED_FRAME_SECONDS = 0.1
STUCK_SECONDS = 8  # then it logs where it is, before the supervisor takes it for hung

log = logging.getLogger(__name__)


def run(folder: Path) -> int:
    """Returns an exit status, and only when staff ask."""
    with beating():
        from bbc import Machine
        from beebpoker.core.journal import Journal
        from beebpoker.core.request import Request
        from beebpoker.games.registry import GAMES
        from beebpoker.hosts.kiosk.hardware import Hardware
        from beebpoker.hosts.kiosk.kiosk import Kiosk
        from beebpoker.hosts.kiosk.settings import parse_settings
        from beebpoker.hosts.kiosk.voice import can_speak
        from beebpoker.hosts.window.player import FRAME_SECONDS, LONGEST_STEP

        core = Machine().core  # which may have to be compiled
        for game in GAMES.values():  # so that no visitor waits for an import
            game.start(Request(public=True), Journal())

    settings = sys.stdin.buffer.read()  # a spare waits here
    beat()  # and ends here, if it was woken by its supervisor's death
    kiosk = Kiosk(
        parse_settings(*pickle.loads(settings)),
        folder,
        datetime.now,
        Random(),
        can_speak=can_speak(),
    )
    with Hardware(kiosk) as hardware:
        hardware.draw()
        log.info("On screen, with the %s 6502 core", core)
        last = beaten = time.monotonic()
        try:
            while kiosk.exit_status is None:
                now = time.monotonic()
                hardware.advance(min(now - last, LONGEST_STEP))
                hardware.draw()
                last = now
                if now - beaten >= BEAT_SECONDS and hardware.on_screen():
                    beaten = now
                    beat(State.SHOWING if kiosk.open else State.CLOSED)
                    faulthandler.dump_traceback_later(STUCK_SECONDS)
                frame = FRAME_SECONDS if kiosk.awake else CLOSED_FRAME_SECONDS
                time.sleep(max(0, now + frame - time.monotonic()))
        finally:
            kiosk.counts.save()
    return kiosk.exit_status


if __name__ == "__main__":
    # Left to itself, SDL would turn these into close requests, which the kiosk ignores.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    faulthandler.enable()  # so that the log says where a driver crashed
    logging.basicConfig(format="%(message)s", level=logging.INFO)
    sys.exit(run(Path(sys.argv[1])))
