"""Our ROMs share no code with Acorn's. A failure names our own addresses and nothing of theirs."""

import re

import pytest

from tests.corpus import ROMS
from tests.peer.modelb import acorn_rom

LONGEST_COINCIDENCE = 23
ACORN_ROMS = ["BASIC.ROM", "os.rom", "b/DFS-1.2.rom", "master/mos3.20"]
OS_ENTRY_BLOCK = slice(0xFFB9 - 0xC000, 0xFFFA - 0xC000)

FILLER = re.compile(rb"(.)\1{7,}", re.S)
TEXT = re.compile(rb"[ -~]{6,}")
# Each entry is a keyword, its token and a byte of flags, in the order that abbreviations need.
KEYWORD_TABLE = re.compile(rb"(?:[A-Z$(]{2,8}[\x80-\xff].){20,}", re.S)
ROW_TABLES = [
    re.compile(re.escape(b"".join((row * width).to_bytes(2) for row in range(rows))))
    for rows, width in ((32, 640), (25, 40))
]


def exempt_offsets(rom, is_os):
    offsets = set(range(len(rom))[OS_ENTRY_BLOCK]) if is_os else set()
    for pattern in (FILLER, TEXT, KEYWORD_TABLE, *ROW_TABLES):
        for match in pattern.finditer(rom):
            offsets.update(range(*match.span()))
    return offsets


def shared_runs(ours, theirs, is_os=False):
    """Where each shared run starts in `ours`, if it is too long once its exempt bytes are out."""
    size = LONGEST_COINCIDENCE + 1
    windows = {theirs[start : start + size] for start in range(len(theirs) - size + 1)}
    exempt = exempt_offsets(ours, is_os)
    runs = []
    for start in range(len(ours) - size + 1):
        if ours[start : start + size] in windows:
            if not runs or start > runs[-1][1]:
                runs.append([start, 0])
            runs[-1][1] = start + size
    return [start for start, end in runs if len(set(range(start, end)) - exempt) >= size]


@pytest.mark.parametrize("theirs", ACORN_ROMS)
@pytest.mark.parametrize("ours", sorted(path.name for path in ROMS.glob("*.rom")))
def test_no_run_of_24_bytes_is_shared(ours, theirs):
    offsets = shared_runs((ROMS / ours).read_bytes(), acorn_rom(theirs), ours == "os.rom")
    assert [hex(offset) for offset in offsets] == []


@pytest.mark.parametrize(("length", "found"), [(23, []), (24, [100])])
def test_the_check_finds_a_planted_run(length, found):
    theirs = bytes(range(128, 256))
    assert shared_runs(b"\1\2" * 50 + theirs[9 : 9 + length] + b"\1\2" * 50, theirs) == found
