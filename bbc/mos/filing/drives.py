"""What DFS keeps track of: the disc, the current directory and library, and the open files."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, fields
from typing import Annotated, Any, TypedDict

from msgspec import Meta

from bbc.media.disc import (
    CATALOGUE_SECTORS,
    SECTOR,
    CatalogueFullError,
    Disc,
    DiscFullError,
    Entry,
    Side,
)
from bbc.media.file import BbcFile
from bbc.mos.filing import display
from bbc.mos.filing.channel import Channel
from bbc.mos.filing.controller import Controller
from bbc.mos.filing.errors import Error
from bbc.mos.filing.interface import Arguments
from bbc.mos.filing.names import Name, Place, parse_name
from bbc.mos.kernel import Mos
from bbc.saved import Byte, LongWord, Text, checked

HANDLES = range(0x11, 0x16)
CATALOGUE_COPY = 0x0E00  # where menu programs read the catalogue

_SavedSides = Annotated[list[bytes], Meta(min_length=1, max_length=2)]
_SavedPlace = tuple[
    Annotated[int, Meta(ge=0, le=3)], Annotated[Text, Meta(min_length=1, max_length=1)]
]


class _SavedChannel(TypedDict):
    handle: Byte
    side: Byte
    entry: Byte
    writable: bool
    extent: LongWord
    resized: bool
    written: bool
    pointer: LongWord
    warned: bool


class Drives:
    def __init__(self, disc: Disc) -> None:
        self.disc = disc
        self.current = self.library = Place()
        self.channels: dict[int, Channel] = {}
        self.has_workspace = True  # the memory below PAGE
        self.controller = Controller()
        self.verbose = False  # *OPT1
        self.enabled = 0  # counts down with each star command after *ENABLE

    def name(self, line: Arguments) -> Name:
        return parse_name(line.word(), self.current)

    def surface(self, drive: int) -> Side | None:
        number, second_drive = divmod(drive, 2)
        return None if second_drive or number >= len(self.disc.sides) else self.disc.sides[number]

    def side(self, os: Mos, drive: int) -> Side:
        """Read a drive's catalogue."""
        side = self.surface(drive)
        if side is None:
            raise Error.NO_DISC()
        if self.has_workspace:
            os.store(CATALOGUE_COPY, side.data[: CATALOGUE_SECTORS * SECTOR])
        return side

    def commit(self, os: Mos, drive: int) -> None:
        """Write a drive's catalogue."""
        self.side(os, drive).write_catalogue()
        self.side(os, drive)
        self.disc.on_change()

    @contextmanager
    def changing_sectors(self, side: Side) -> Iterator[None]:
        """A program that writes a catalogue itself loses the files that it has open."""
        catalogue = slice(side.catalogue_sectors * SECTOR)
        before = side.data[catalogue]
        yield
        if side.data[catalogue] != before:
            self.channels = {h: c for h, c in self.channels.items() if c.side is not side}
            self.disc.sides[self.disc.sides.index(side)] = Side(bytes(side.data))
        self.disc.on_change()

    def existing(self, os: Mos, name: Name) -> tuple[Side, Entry]:
        side = self.side(os, name.drive)
        entry = side.find(name.path)
        if entry is None:
            raise Error.NOT_FOUND()
        return side, entry

    def matching(self, os: Mos, pattern: Name) -> list[Entry]:
        entries = [e for e in self.side(os, pattern.drive).entries if pattern.matches(e)]
        if not entries:
            raise Error.NOT_FOUND()
        return entries

    def create(self, os: Mos, name: Name, data: bytes, load: int, execution: int) -> Entry:
        side = self.side(os, name.drive)
        if old := side.find(name.path):
            self.insist_changeable(old)
        try:
            entry = side.save(BbcFile(name.path, data, load, execution))
        except CatalogueFullError:
            raise Error.CATALOGUE_FULL() from None
        except DiscFullError:
            raise Error.DISC_FULL() from None
        self.report(os, entry)
        self.commit(os, name.drive)
        return entry

    def delete(self, os: Mos, drive: int, *entries: Entry) -> None:
        for entry in entries:
            self.insist_changeable(entry)
        side = self.side(os, drive)
        side.entries = [entry for entry in side.entries if entry not in entries]
        self.commit(os, drive)

    def report(self, os: Mos, entry: Entry) -> None:
        if self.verbose:
            os.print(display.info(entry))

    def insist_closed(self, entry: Entry) -> None:
        if any(channel.entry is entry for channel in self.channels.values()):
            raise Error.OPEN()

    def insist_changeable(self, entry: Entry) -> None:
        if entry.locked:
            raise Error.LOCKED()
        self.insist_closed(entry)

    def is_being_written(self, entry: Entry) -> bool:
        return any(c.entry is entry and c.writable for c in self.channels.values())

    def free_handle(self) -> int:
        for handle in HANDLES:
            if handle not in self.channels:
                return handle
        raise Error.TOO_MANY_OPEN()

    def channel(self, handle: int) -> Channel:
        if handle not in self.channels:
            raise Error.CHANNEL()
        return self.channels[handle]

    def flush(self, handle: int) -> None:
        channel = self.channel(handle)
        changed, channel.written = channel.written or channel.resized, False
        channel.flush()
        if changed:
            self.disc.on_change()

    def close(self, handle: int) -> None:
        self.flush(handle)
        del self.channels[handle]

    def close_all(self) -> None:
        for handle in list(self.channels):
            self.close(handle)

    def state(self) -> dict[str, Any]:
        sides = self.disc.sides
        return {
            "sides": [bytes(side.data) for side in sides],
            "current": list(self.current),
            "library": list(self.library),
            "verbose": self.verbose,
            "enabled": self.enabled,
            "controller": asdict(self.controller),
            "channels": [
                {field.name: getattr(channel, field.name) for field in fields(channel)}
                | {"handle": handle, "side": sides.index(channel.side)}
                | {"entry": channel.side.entries.index(channel.entry)}
                for handle, channel in self.channels.items()
            ],
        }

    def restore(self, state: dict[str, Any]) -> None:
        self.disc.sides = [Side(data) for data in checked(state["sides"], _SavedSides)]
        self.current = Place(*checked(state["current"], _SavedPlace))
        self.library = Place(*checked(state["library"], _SavedPlace))
        self.verbose = checked(state["verbose"], bool)
        self.enabled = checked(state["enabled"], Byte)
        self.controller = checked(state.get("controller", {}), Controller)  # not in version 1
        self.channels = {}
        for saved in checked(state["channels"], list[_SavedChannel]):
            side, handle = self.disc.sides[saved["side"]], saved.pop("handle")
            saved |= {"side": side, "entry": side.entries[saved["entry"]]}
            self.channels[handle] = Channel(**saved)
