"""tunes.json is what the real machine plays. `python -m tests.peer.test_sound` records it."""

import json
import subprocess
from pathlib import Path

from bbc.devices.sound_chip import Chip
from tests.bbc.sound.tunes import RECORDING, SECONDS, TUNES, Score, recorded
from tests.peer.modelb import jsbeeb_folder


def real_scores():
    answer = subprocess.run(
        ["node", Path(__file__).with_name("sound_chip.mjs"), jsbeeb_folder(), str(SECONDS)],
        input=json.dumps([*TUNES.values()]),
        stdout=subprocess.PIPE,
        encoding="utf-8",
        check=True,
    )
    scores = {}
    for name, writes in zip(TUNES, json.loads(answer.stdout), strict=True):
        chip, score = Chip(), Score()
        for cycle, byte in writes:
            chip.write(cycle, byte)
            score.listen(cycle, chip.registers)
        scores[name] = score.lines()
    return scores


def test_the_recorded_tunes_are_the_real_machines():
    assert real_scores() == recorded()


if __name__ == "__main__":
    RECORDING.write_text(json.dumps(real_scores(), indent=1) + "\n", encoding="utf-8")
