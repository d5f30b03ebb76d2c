"""The commands of the 8271 disc controller, as far as an image of plain sectors can answer them.

Every track of an image has sectors 0 to 9, of 256 bytes, and none is marked as deleted.
"""

from dataclasses import dataclass, field
from enum import IntEnum
from typing import Annotated

from msgspec import Meta

from bbc.media.disc import SECTOR, SECTORS_PER_TRACK, TRACK, Side
from bbc.saved import Byte, Count

SELECT_BITS = 0xC0  # in a command
MULTIPLE = 0x01  # in a command that transfers: without it, one sector of 128 bytes
_COUNT_BITS, _SIZE_SHIFT, _SHORTEST = 0x1F, 5, 128
_SIZE_CODE = 1  # of a 256-byte sector
_SECTOR_REGISTER, _TRACK_REGISTER, _REGISTERS = 0x06, 0x12, 0x40
_BAD_TRACK_REGISTERS, _NO_BAD_TRACK = (0x10, 0x11, 0x18, 0x19), 0xFF
_READY, _AT_TRACK_0 = 0x85, 0x02  # the drive's status
_EXTRA_STEPS = 2  # taken in search of the wanted track
_FRESH = b"\xe5"
_Registers = Annotated[list[Byte], Meta(min_length=_REGISTERS, max_length=_REGISTERS)]


class Command(IntEnum):
    WRITE = 0x0A
    WRITE_DELETED = 0x0E
    READ = 0x12
    READ_ANY = 0x16
    READ_IDS = 0x1B
    VERIFY = 0x1E
    FORMAT = 0x23
    SEEK = 0x29
    READ_STATUS = 0x2C
    SPECIFY = 0x35
    WRITE_REGISTER = 0x3A
    READ_REGISTER = 0x3D


class Result(IntEnum):
    DONE = 0x00
    BAD_CHECKSUM = 0x0E
    NOT_READY = 0x10
    NO_SUCH_SECTOR = 0x18


def _fresh_registers() -> list[int]:
    return [_NO_BAD_TRACK * (number in _BAD_TRACK_REGISTERS) for number in range(_REGISTERS)]


@dataclass
class Controller:
    head: Count = 0  # the track that it is over, which a program can make differ from the register
    registers: _Registers = field(default_factory=_fresh_registers)

    @property
    def status(self) -> int:
        return _READY | _AT_TRACK_0 * (not self.head)

    def read_register(self, number: int) -> int:
        return self.registers[number % _REGISTERS]

    def write_registers(self, first: int, values: bytes) -> None:
        for number, value in enumerate(values, first):
            self.registers[number % _REGISTERS] = value

    def seek(self, track: int) -> None:
        self.head = track and max(self.head + track - self.registers[_TRACK_REGISTER], 0)
        self.registers[_TRACK_REGISTER] = track

    def _over_data(self, side: Side) -> bool:
        return self.head * TRACK < len(side.data)

    def read_ids(self, side: Side, track: int, count: int) -> tuple[Result, bytes]:
        self.seek(track)
        if not self._over_data(side):
            return Result.NO_SUCH_SECTOR, b""
        sectors = (number % SECTORS_PER_TRACK for number in range(_count(count)))
        return Result.DONE, b"".join(bytes([self.head, 0, s, _SIZE_CODE]) for s in sectors)

    def format(self, side: Side, track: int) -> Result:
        self.seek(track)
        if not self._over_data(side):
            return Result.NO_SUCH_SECTOR
        side.write(self.head * TRACK, _FRESH * TRACK)
        return Result.DONE

    def locate(self, side: Side, track: int, sector: int, size: int) -> tuple[Result, int, int]:
        """How a transfer ends, where on the side it starts, and how many bytes it moves."""
        self.seek(track)
        if 0 < track - self.head <= _EXTRA_STEPS:
            self.head = track
        if self.head != track or not self._over_data(side) or sector >= SECTORS_PER_TRACK:
            return Result.NO_SUCH_SECTOR, 0, 0
        start, wanted = track * TRACK + sector * SECTOR, _count(size)
        if size >> _SIZE_SHIFT != _SIZE_CODE:
            return Result.BAD_CHECKSUM, start, min(_SHORTEST << (size >> _SIZE_SHIFT), SECTOR)
        found = min(wanted, SECTORS_PER_TRACK - sector)
        self.registers[_SECTOR_REGISTER] = sector + found - (found == wanted)
        return Result.DONE if found == wanted else Result.NO_SUCH_SECTOR, start, found * SECTOR


def _count(parameter: int) -> int:
    return parameter & _COUNT_BITS or _COUNT_BITS + 1
