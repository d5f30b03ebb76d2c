"""Finds room for the drawing code and the art, and makes the one file that carries them.

&0900  drawing code, the directory, and what art fits      (carried at the file's end)
&0D00  left alone
&0E00  the program, and under the title the title's own art
       the rest of the art, the tables, and their checksum
&3000  three rows that are not displayed: perhaps the end of the art, then variables and stack
"""

import re
import zlib
from dataclasses import dataclass
from pathlib import Path

from bbc.cruncher import CrunchError
from bbc.media.decoding import decode
from beebpoker.games.betting.program.art import Art, read_art

LOW_END = 0x0D00
MOST_HIDDEN_ART = 0x300  # as much as drawing/display.s can keep from a change of mode

_DISC_OVERLAP = 0x300  # how far above its place the mover must first load the program
_WORD = 4  # the loaders copy whole words

_SHARED_ART = ("art/cards.txt", "art/courts.txt", "art/boxes.txt")


@dataclass(frozen=True)
class ArtFile:
    data: bytes
    constants: dict[str, int]  # for BASIC


def _interface(root: Path) -> dict[str, int]:
    text = decode((root / "drawing" / "interface.inc").read_bytes()).text
    found = re.findall(r"^(\w+)\s*=\s*(\$?)(\w+)", text, re.MULTILINE)
    return {name: int(digits, 16 if dollar else 10) for name, dollar, digits in found}


def _read_all(root: Path, files: list[str]) -> list[Art]:
    return [art for file in files for art in read_art(root, file)]


class _Memory:
    def __init__(self, low: int, high: int) -> None:
        self.bytes = bytearray(high)
        self.low = low
        self.high = high

    def put(self, address: int, data: bytes) -> None:
        self.bytes[address : address + len(data)] = data

    def keep(self, data: bytes, *, for_good: bool) -> int:
        if for_good and self.low + len(data) <= LOW_END:
            address, self.low = self.low, self.low + len(data)
        else:
            address = self.high = self.high - len(data)
        self.put(address, data)
        return address


def _lasting_files(root: Path, game: str, match: bool) -> list[str]:
    """A match shows its hand's number in place of the chips, and may have its own tables."""
    tables, match_tables = f"{game}/tables.txt", f"{game}/match-tables.txt"
    if match:
        own = [match_tables if (root / match_tables).exists() else tables]
    else:
        own = ["art/chips.txt", tables]
    return [*_SHARED_ART, f"{game}/art.txt", *own]


def build_art(root: Path, game: str, match: bool = False, hidden: int = 0) -> ArtFile:
    """At most `hidden` bytes go in the rows that are not displayed."""
    constants = _interface(root)
    variables = constants["HIDDEN_MEMORY"] + hidden - hidden % _WORD
    lasting = _read_all(root, _lasting_files(root, game, match))
    title_only = _read_all(root, [f"{game}/title.txt", "loading/art.txt"])
    listed = sum(len(art.pieces) for art in lasting + title_only if art.kind != "table")

    directory, drawing = constants["ART_DIRECTORY"], constants["DRAWING"]
    memory = _Memory(directory + 2 * listed, variables)
    stamp_at = memory.keep(bytes(_WORD), for_good=False)
    memory.put(drawing, (root / "drawing" / "drawing.bin").read_bytes())
    addresses: list[int] = []

    def place(arts: list[Art], *, for_good: bool) -> int:
        for art in arts:
            kept = [memory.keep(piece, for_good=for_good) for piece in art.pieces]
            if art.kind == "table":
                constants[art.name] = kept[0]
                continue
            name = f"ART_{art.name}"
            if constants.setdefault(name, len(addresses)) != len(addresses):
                raise CrunchError(f"{name} is number {len(addresses)}, not {constants[name]}")
            addresses.extend(kept)
        memory.high -= memory.high % _WORD
        return memory.high

    constants["PROGRAM_LIMIT"] = min(place(lasting, for_good=True), variables - _DISC_OVERLAP)
    start = place(title_only, for_good=False)
    memory.put(directory, b"".join(address.to_bytes(2, "little") for address in addresses))
    stamp = zlib.crc32(memory.bytes)
    memory.put(stamp_at, stamp.to_bytes(_WORD, "little"))
    data = bytes(memory.bytes[start:] + memory.bytes[drawing:LOW_END])
    constants |= {
        "ART_START": start,
        "ART_END": start + len(data),
        "ART_STAMP_AT": stamp_at,
        "ART_STAMP": stamp ^ int.from_bytes(memory.bytes[drawing:][:_WORD], "little"),
        "VARIABLES": variables,
        "DISC_OVERLAP": _DISC_OVERLAP,
        "MOVER_PAGE": variables + _DISC_OVERLAP + 0xFF & ~0xFF,
    }
    return ArtFile(data, constants)
