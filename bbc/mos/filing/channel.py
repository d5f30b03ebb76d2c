"""A file that is open on a disc."""

from dataclasses import dataclass

from bbc.media.disc import SECTOR, Entry, Side, sectors_for
from bbc.mos.filing.errors import Error

GROWTH = 0x10000  # a full file's room grows to the next multiple of this


@dataclass
class Channel:
    """While it is open, the file's entry in the catalogue gives the room it has, not its extent."""

    side: Side
    entry: Entry
    writable: bool
    extent: int
    resized: bool = False  # the catalogue must be written when it is closed
    written: bool = False
    pointer: int = 0
    warned: bool = False  # of the end of the file

    def get(self) -> int | None:
        if self.pointer < self.extent:
            place = self.entry.start * SECTOR + self.pointer
            self.pointer += 1
            return self.side.data[place] if place < len(self.side.data) else 0
        if self.warned:
            raise Error.END_OF_FILE()
        self.warned = True
        return None

    def put(self, data: bytes) -> None:
        """As much as there is room for is written."""
        if not self.writable:
            raise Error.READ_ONLY()
        if self.entry.locked:
            raise Error.LOCKED()
        part = data[: self._room_for(self.pointer + len(data)) - self.pointer]
        self.side.write(self.entry.start * SECTOR + self.pointer, part)
        self.pointer += len(part)
        self.written, self.resized = True, self.resized or self.pointer > self.extent
        self.extent = max(self.extent, self.pointer)
        if len(part) < len(data):
            raise Error.CANT_EXTEND()

    def seek(self, pointer: int) -> None:
        """Beyond the end, the file is filled with zeros."""
        self.pointer, self.warned = min(pointer, self.extent), False
        if pointer > self.extent:
            self.put(bytes(pointer - self.extent))

    def flush(self) -> None:
        if self.resized:
            self.entry.length, self.resized = self.extent, False
            self.side.write_catalogue()

    def _room_for(self, length: int) -> int:
        room = sectors_for(self.entry.length) * SECTOR
        if length > room and (most := self.side.room_at(self.entry) * SECTOR) > room:
            room = self.entry.length = min(most, -(-length // GROWTH) * GROWTH)
            self.side.write_catalogue()
        return room
