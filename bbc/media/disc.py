"""A disc in Acorn's DFS format: one or two sides, each with a catalogue in sectors 0 and 1.

Watford's DFS holds 62 files, by a second catalogue in sectors 2 and 3 for the highest ones.
"""

import struct
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from enum import IntEnum

from bbc.media.file import BbcFile, MediaError, do_nothing, printable

SECTOR = 256
SECTORS_PER_TRACK = 10
TRACK = SECTORS_PER_TRACK * SECTOR
SIDE_SECTORS = 80 * SECTORS_PER_TRACK
CATALOGUE_SECTORS = 2
MAX_FILES = 31  # in one catalogue
CATALOGUE = CATALOGUE_SECTORS * SECTOR
WATFORD_MARK = b"\xaa" * 8  # where the second catalogue would have a title
MAX_NAME = 7
MAX_TITLE = 12
ENTRY_SIZE = 8
CYCLE, FILE_COUNT, OPTIONS, SECTOR_COUNT = range(0x104, 0x108)
_BOOT_OPTION, _UNUSED_OPTIONS = 0x30, 0xC0  # bits of OPTIONS


class Boot(IntEnum):
    """What SHIFT+BREAK does with the file !BOOT."""

    OFF = 0
    LOAD = 1
    RUN = 2
    EXEC = 3


class CatalogueFullError(MediaError):
    pass


class DiscFullError(MediaError):
    pass


@dataclass(eq=False)
class Entry:
    directory: str
    name: str
    load_address: int
    exec_address: int
    length: int
    start: int
    locked: bool = False

    @property
    def path(self) -> str:
        return f"{self.directory}.{self.name}"

    @property
    def end(self) -> int:
        """The first sector after the file."""
        return self.start + sectors_for(self.length)

    def overlaps(self, start: int, sectors: int) -> bool:
        return max(start, self.start) < min(start + sectors, self.end)


def sectors_for(length: int) -> int:
    return -(-length // SECTOR)


def split_path(path: str) -> tuple[str, str]:
    """The directory and the name in "D.NAME" or "NAME"."""
    return (path[0], path[2:]) if path[1:2] == "." else ("$", path)


class Side:
    """The sectors of one side. `entries` lists its files, the highest on the disc first."""

    def __init__(self, data: bytes) -> None:
        self.data = bytearray(data.ljust(SIDE_SECTORS * SECTOR, b"\0"))
        self.entries = _read_entries(self.data)
        self.catalogues = 2 if self._is_watford() else 1
        if self.catalogues == 2:
            self.entries += _read_entries(self.data[CATALOGUE:])
            self.entries.sort(key=lambda entry: (entry.start, entry.length), reverse=True)

    def _is_watford(self) -> bool:
        """An Acorn disc's first file may begin with the same bytes."""
        is_file = any(e.overlaps(CATALOGUE_SECTORS, CATALOGUE_SECTORS) for e in self.entries)
        counts_files = self.data[CATALOGUE + FILE_COUNT] % ENTRY_SIZE == 0
        return self.data.startswith(WATFORD_MARK, CATALOGUE) and counts_files and not is_file

    @property
    def catalogue_sectors(self) -> int:
        return self.catalogues * CATALOGUE_SECTORS

    @classmethod
    def blank(cls) -> "Side":
        return cls(bytes(OPTIONS) + SIDE_SECTORS.to_bytes(2, "big"))

    @property
    def title(self) -> str:
        return (self.data[:8] + self.data[SECTOR : SECTOR + 4]).decode("latin-1")

    @title.setter
    def title(self, title: str) -> None:
        field = title.encode("latin-1")[:MAX_TITLE].ljust(MAX_TITLE, b"\0")
        self.data[:8], self.data[SECTOR : SECTOR + 4] = field[:8], field[8:]

    @property
    def boot(self) -> Boot:
        return Boot(self.data[OPTIONS] >> 4 & 3)

    @boot.setter
    def boot(self, boot: Boot) -> None:
        self.data[OPTIONS] = self.data[OPTIONS] & ~_BOOT_OPTION | boot << 4

    @property
    def cycle(self) -> int:
        """How often the catalogue has been written, in binary-coded decimal."""
        return self.data[CYCLE]

    @property
    def sectors(self) -> int:
        return (self.data[OPTIONS] & 3) << 8 | self.data[SECTOR_COUNT]

    @property
    def has_catalogue(self) -> bool:
        if self.data[FILE_COUNT] % ENTRY_SIZE or self.data[OPTIONS] & _UNUSED_OPTIONS:
            return False
        # Publishers decorated catalogues with empty files, which may claim any sector.
        starts = [entry.start for entry in self.entries if entry.length]
        # Some left the disc's size at 0, against copying; only a blank side then has no files.
        return min(starts, default=self.sectors) >= CATALOGUE_SECTORS

    def find(self, path: str) -> Entry | None:
        return next((e for e in self.entries if e.path.upper() == path.upper()), None)

    def read(self, entry: Entry) -> bytes:
        start = entry.start * SECTOR
        return bytes(self.data[start : start + entry.length]).ljust(entry.length, b"\0")

    def write(self, offset: int, data: bytes) -> None:
        self.data += bytes(max(0, offset + len(data) - len(self.data)))
        self.data[offset : offset + len(data)] = data

    def files(self) -> list[BbcFile]:
        return [
            BbcFile(e.path, self.read(e), e.load_address, e.exec_address, e.locked)
            for e in reversed(self.entries)
        ]

    def room_at(self, entry: Entry) -> int:
        """Sectors from the file's start to the next file, or to the end of the disc."""
        place = self.entries.index(entry)
        others = self.entries[:place] + [e for e in self.entries[place + 1 :] if e.length]
        ends = [other.start for other in others if other.start >= entry.start]
        return min([*ends, self.sectors]) - entry.start

    def save(self, file: BbcFile) -> Entry:
        """Put a file in the lowest gap that holds it, in place of any file of the same name."""
        directory, name = split_path(file.name)
        if not 0 < len(name) <= MAX_NAME:
            raise MediaError(f"the name {printable(file.name)} does not fit a disc's catalogue")
        old = self.find(f"{directory}.{name}")
        others = [entry for entry in self.entries if entry is not old]
        if len(others) >= (most := MAX_FILES * self.catalogues):
            raise CatalogueFullError(f"a disc holds no more than {most} files")
        starts = [max(entry.end, self.catalogue_sectors) for entry in others]
        starts.append(self.catalogue_sectors)
        ends = [self.sectors] + [entry.start for entry in others]
        needed = sectors_for(len(file.data))
        gaps = [n for n, start in enumerate(starts) if start + needed <= ends[n]]
        # Some tools write a catalogue out of order, and then a seeming gap may hold a file.
        gaps = [n for n in gaps if not any(e.overlaps(starts[n], needed) for e in others)]
        if not gaps:
            raise DiscFullError(f"there is no room on the disc for {printable(file.name)}")
        addresses = as_stored(file.load_address), as_stored(file.exec_address)
        entry = Entry(directory, name, *addresses, len(file.data), starts[gaps[-1]], file.locked)
        others.insert(gaps[-1], entry)
        self.entries = others
        self.write(entry.start * SECTOR, file.data)
        return entry

    def write_catalogue(self) -> None:
        """Not left to oaknut, which counts cycles in binary and refuses names that DFS allows."""
        tens, units = divmod(self.cycle, 16)
        self.data[CYCLE] = int(str((tens * 10 + units + 1) % 100), 16)
        self._write_entries(0, self.entries[-MAX_FILES:])
        if self.catalogues == 2:
            for place in CYCLE, OPTIONS, SECTOR_COUNT:
                self.data[CATALOGUE + place] = self.data[place]
            self._write_entries(CATALOGUE, self.entries[:-MAX_FILES])

    def _write_entries(self, catalogue: int, entries: list[Entry]) -> None:
        for number, entry in enumerate(entries, 1):
            place = catalogue + number * ENTRY_SIZE
            directory = ord(entry.directory) | entry.locked << 7
            name = entry.name.encode("latin-1").ljust(MAX_NAME)
            self.data[place : place + ENTRY_SIZE] = name + bytes([directory])
            self.data[SECTOR + place : SECTOR + place + ENTRY_SIZE] = _pack_numbers(entry)
        self.data[catalogue + FILE_COUNT] = len(entries) * ENTRY_SIZE


class Disc:
    """A blank, single-sided disc of 80 tracks."""

    def __init__(self) -> None:
        self.sides = [Side.blank()]
        # Called after each change to a catalogue or to an open file.
        self.on_change: Callable[[], None] = do_nothing

    @classmethod
    def of(cls, files: Iterable[BbcFile], *, title: str = "", boot: Boot = Boot.OFF) -> "Disc":
        disc = cls()
        [side] = disc.sides
        side.title, side.boot = title, boot
        for file in files:
            side.save(file)
        side.write_catalogue()
        return disc

    @property
    def files(self) -> list[BbcFile]:
        """A copy of each, named as DFS finds it: "$.NAME", or on the second side ":2.$.NAME"."""
        return [
            replace(file, name=drive + file.name)
            for drive, side in zip(("", ":2."), self.sides, strict=False)
            if side.has_catalogue
            for file in side.files()
        ]


def disc_with_sides(*sides: Side) -> Disc:
    disc = Disc()
    disc.sides = list(sides)
    return disc


def as_stored(address: int) -> int:
    """A catalogue keeps 18 bits, and both top ones set stand for &FFFF."""
    return address | 0xFFFF0000 if address >> 16 & 3 == 3 else address & 0x3FFFF


def _pack_numbers(entry: Entry) -> bytes:
    numbers = entry.load_address, entry.exec_address, entry.length
    load, execution, length = (number >> 16 & 3 for number in numbers)
    top_bits = execution << 6 | length << 4 | load << 2 | entry.start >> 8 & 3
    return struct.pack("<3H2B", *(n & 0xFFFF for n in numbers), top_bits, entry.start & 0xFF)


def _read_entries(catalogue: bytearray) -> list[Entry]:
    if not catalogue[FILE_COUNT]:
        return []
    from oaknut.dfs import ACORN_DFS_80T_SINGLE_SIDED, DFS

    side = bytes(catalogue).ljust(SIDE_SECTORS * SECTOR, b"\0")
    return [
        Entry(
            file.directory,
            file.filename.encode("acorn").decode("latin-1").rstrip("\0"),
            file.load_address,
            file.exec_address,
            file.length,
            file.start_sector,
            file.locked,
        )
        for file in DFS.from_buffer(memoryview(side), ACORN_DFS_80T_SINGLE_SIDED).files
    ]
