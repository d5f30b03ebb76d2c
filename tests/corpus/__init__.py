"""Short programs, with what the real machine did with each.

SUBJECT.keys holds the programs, as typed at the prompt. A line `== name` starts each, and may add
`disc` (a blank disc is in the drive) or `noscreen` (the picture depends on timing). `{27}` types
that code, and `{BREAK}`, `{SHIFT+BREAK}` and `{CTRL+BREAK}` press those keys.
`python -m tests.peer.record SUBJECT` writes SUBJECT.json from the real machine.
"""

import hashlib
import json
import re
from dataclasses import dataclass
from pathlib import Path

FOLDER = Path(__file__).parent
ROMS = FOLDER.parents[1] / "roms"
SECONDS = 120
SCREEN_PAGE = 0x34E  # where the OS keeps the first page of screen memory
SECTOR = 256
DISC_SECTORS = 800
SECTOR_COUNT = slice(0x106, 0x108)  # in a catalogue
BREAK, SHIFT_BREAK, CTRL_BREAK = map(chr, (256, 257, 258))  # as modelb.mjs numbers them
_BREAKS = {"BREAK": BREAK, "SHIFT+BREAK": SHIFT_BREAK, "CTRL+BREAK": CTRL_BREAK}


@dataclass(frozen=True)
class Program:
    subject: str
    name: str
    keys: str
    flags: frozenset[str]

    def __str__(self):
        return f"{self.subject}/{self.name}"

    @property
    def disc_image(self):
        if "disc" not in self.flags:
            return None
        image = bytearray(DISC_SECTORS * SECTOR)
        image[SECTOR_COUNT] = DISC_SECTORS.to_bytes(2, "big")
        return bytes(image)

    def outcome(self, text, ram):
        """What is compared: the text printed, and screen memory by its hash."""
        if "noscreen" in self.flags:
            return {"text": text}
        screen = bytes(ram[ram[SCREEN_PAGE] << 8 : 0x8000])
        return {"text": text, "screen": hashlib.sha256(screen).hexdigest()[:16]}

    def recorded(self):
        recording = (FOLDER / f"{self.subject}.json").read_text(encoding="utf-8")
        return json.loads(recording)[self.name]


def _key(found):
    return _BREAKS.get(found[1]) or chr(int(found[1]))


def programs(subject="*"):
    found = []
    for path in sorted(FOLDER.glob(f"{subject}.keys")):
        for section in re.split(r"^== ", path.read_text(encoding="utf-8"), flags=re.M)[1:]:
            heading, _, body = section.partition("\n")
            name, *flags = heading.split()
            assert set(flags) <= {"disc", "noscreen"}, f"{path.name}: bad heading {heading!r}"
            keys = re.sub(r"\{(\d+|[A-Z+]*BREAK)\}", _key, body.rstrip("\n") + "\n")
            found.append(Program(path.stem, name, keys, frozenset(flags)))
    assert len({str(program) for program in found}) == len(found), "two programs share a name"
    return found
