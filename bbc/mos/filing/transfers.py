"""OSGBPB on a disc: runs of bytes, and the names of things."""

from enum import IntEnum
from itertools import islice

from bbc.media.disc import ENTRY_SIZE, MAX_NAME
from bbc.mos.filing.drives import Drives
from bbc.mos.filing.interface import Long
from bbc.mos.kernel import Mos

MAX_COUNT = 0x40000  # more than a disc holds


class Transfer(IntEnum):
    WRITE_AT = 1
    WRITE = 2
    READ_AT = 3
    READ = 4
    TITLE = 5
    DIRECTORY = 6
    LIBRARY = 7
    NAMES = 8


class _Block:
    def __init__(self, os: Mos, address: int) -> None:
        self.start, self.handle = address, os.memory[address]
        self.address, self.count, self.pointer = (Long(os, address + n) for n in (1, 5, 9))

    def advance(self, length: int, count: int, pointer: int) -> None:
        self.address.set(self.address.get() + length)
        self.count.set(self.count.get() - count)
        self.pointer.set(pointer)


def transfer(os: Mos, drives: Drives, action: int, address: int) -> None:
    """Carry is left set if less was done than was asked."""
    if not Transfer.WRITE_AT <= action <= Transfer.NAMES:
        os.carry = True
        return
    block = _Block(os, address)
    if action <= Transfer.READ:
        _move_bytes(os, drives, action, block)
    elif action == Transfer.NAMES:
        _read_names(os, drives, block)
    else:
        os.store(block.address.get(), _description(os, drives, action))
    os.a = 0
    os.carry = not Transfer.TITLE <= action <= Transfer.LIBRARY and block.count.get() > 0


def _move_bytes(os: Mos, drives: Drives, action: int, block: _Block) -> None:
    channel, count = drives.channel(block.handle), min(block.count.get(), MAX_COUNT)
    if action in (Transfer.WRITE_AT, Transfer.READ_AT):
        channel.seek(block.pointer.get() & 0xFFFFFF)
    if action <= Transfer.WRITE:
        data = os.load(block.address.get(), count)
        if data:
            channel.put(data)
    else:
        data = bytes(islice(iter(channel.get, None), count))
        os.store(block.address.get(), data)
    block.advance(len(data), len(data), channel.pointer)


def _description(os: Mos, drives: Drives, action: int) -> bytes:
    if action == Transfer.TITLE:
        side = drives.side(os, drives.current.drive)
        return _counted(side.title) + bytes([side.boot, drives.current.drive])
    place = drives.current if action == Transfer.DIRECTORY else drives.library
    return _counted(str(place.drive)) + _counted(place.directory)


def _read_names(os: Mos, drives: Drives, block: _Block) -> None:
    """The pointer is an offset in the catalogue."""
    side, wanted = drives.side(os, drives.current.drive), block.count.get()
    place, names = -(-block.pointer.get() // ENTRY_SIZE), list[bytes]()
    for entry in side.entries[place:]:
        if len(names) == wanted:
            break
        place += 1
        if entry.directory.upper() == drives.current.directory.upper():
            names.append(_counted(entry.name.ljust(MAX_NAME)))
    data = b"".join(names)
    os.store(block.address.get(), data)
    os.store(block.start, bytes([side.cycle]))
    block.advance(len(data), len(names), place * ENTRY_SIZE)


def _counted(text: str) -> bytes:
    return bytes([len(text)]) + text.encode("latin-1")
