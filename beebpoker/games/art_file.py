"""Finds room for the drawing code and the art, and makes the one file that carries them.

&0900  drawing code, the directory, and what art fits      (carried at the file's end)
&0D00  left alone
&0E00  the program, and under the title the title's own art
       the rest of the art, up to &3000
&3000  variables and stack, in three rows that are not displayed
"""

import re
from dataclasses import dataclass
from pathlib import Path

from bbc.cruncher import CrunchError
from beebpoker.games.art import Art, read_art

LOW_END = 0x0D00
VARIABLES = 0x3000

_SHARED_ART = ("art/cards.txt", "art/courts.txt", "art/boxes.txt")


@dataclass(frozen=True)
class ArtFile:
    data: bytes
    constants: dict[str, int]  # for BASIC


def _interface(root: Path) -> dict[str, int]:
    text = (root / "drawing" / "interface.inc").read_text(encoding="utf-8")
    found = re.findall(r"^(\w+)\s*=\s*(\$?)(\w+)", text, re.MULTILINE)
    return {name: int(digits, 16 if dollar else 10) for name, dollar, digits in found}


def _read_all(root: Path, files: list[str]) -> list[Art]:
    return [art for file in files for art in read_art(root, file)]


class _Memory:
    def __init__(self, low: int) -> None:
        self.bytes = bytearray(VARIABLES)
        self.low = low
        self.high = VARIABLES

    def put(self, address: int, data: bytes) -> None:
        self.bytes[address : address + len(data)] = data

    def keep(self, data: bytes, *, for_good: bool) -> int:
        if for_good and self.low + len(data) <= LOW_END:
            address, self.low = self.low, self.low + len(data)
        else:
            address = self.high = self.high - len(data)
        self.put(address, data)
        return address


def build_art(root: Path, game: str) -> ArtFile:
    constants = _interface(root)
    lasting = _read_all(root, [*_SHARED_ART, f"{game}/art.txt", f"{game}/tables.txt"])
    title_only = _read_all(root, [f"{game}/title.txt", "loading/art.txt"])
    listed = sum(len(art.pieces) for art in lasting + title_only if art.kind != "table")

    directory, drawing = constants["ART_DIRECTORY"], constants["DRAWING"]
    memory = _Memory(directory + 2 * listed)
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
        memory.high -= memory.high % 4  # the loaders copy whole words
        return memory.high

    constants["PROGRAM_LIMIT"] = place(lasting, for_good=True)
    start = place(title_only, for_good=False)
    memory.put(directory, b"".join(address.to_bytes(2, "little") for address in addresses))
    data = bytes(memory.bytes[start:] + memory.bytes[drawing:LOW_END])
    constants |= {"ART_START": start, "ART_END": start + len(data), "VARIABLES": VARIABLES}
    return ArtFile(data, constants)
