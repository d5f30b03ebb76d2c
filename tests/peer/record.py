"""Record the corpus from the real machine: python -m tests.peer.record [SUBJECT ...]"""

import json
import sys
from collections import defaultdict

from tests.corpus import FOLDER, ROMS, SECONDS, programs
from tests.peer.modelb import RealMachine


def real_outcome(real, program, basic_rom=None):
    run = real.run(
        program.keys,
        ssd=program.disc_image,
        font=(ROMS / "font.bin").read_bytes(),
        basic_rom=basic_rom,
        seconds=SECONDS,
    )
    assert run.finished, f"{program} did not come back for a key:\n{run.text}"
    return program.outcome(run.text, run.ram)


def main(subjects):
    recordings = defaultdict(dict)
    with RealMachine() as real:
        for subject in subjects:
            for program in programs(subject):
                recordings[program.subject][program.name] = real_outcome(real, program)
    for subject, outcomes in recordings.items():
        text = json.dumps(outcomes, indent=1, ensure_ascii=False) + "\n"
        (FOLDER / f"{subject}.json").write_text(text, encoding="utf-8")
        print(f"{subject}: {len(outcomes)} programs")


if __name__ == "__main__":
    main(sys.argv[1:] or ["*"])
