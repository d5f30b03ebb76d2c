"""A cassette, and the blocks in which Acorn's cassette filing system records a file."""

import struct
from binascii import crc_hqx
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace

from bbc.media.file import BbcFile, MediaError, Notify, do_nothing, printable, tell_nobody

BAUD = 1200
BLOCK_SIZE = 256
MAX_NAME = 10
SYNC = b"*"
LAST, EMPTY, LOCKED = 0x80, 0x40, 0x01
HEADER = struct.Struct("<IIHHB4x")  # load and exec addresses, block number, length, flags
CRC_SIZE = 2
MAX_TAPE_BYTES = 2 << 20  # nearly five hours at 1200 baud
MAX_FILES = 10_000  # that a save may bring a tape to
MAX_FALSE_STARTS = 30_000  # sync bytes that begin no block; 2 MB of noise has about 8,000

# Seconds of high tone. The first gives a recorder's motor and level control time to settle.
LEADER, BETWEEN_BLOCKS, TRAILER = 5.0, 0.6, 1.0


@dataclass(frozen=True)
class Block:
    name: str
    load_address: int
    exec_address: int
    number: int
    flags: int
    data: bytes

    @property
    def fields(self) -> bytes:
        """The header after the name."""
        return HEADER.pack(
            self.load_address, self.exec_address, self.number, len(self.data), self.flags
        )

    def __bytes__(self) -> bytes:
        header = self.name.encode("latin-1") + b"\0" + self.fields
        return SYNC + header + _crc(header) + (self.data and self.data + _crc(self.data))

    @property
    def lead_in(self) -> float:
        """Seconds of tone before the block."""
        return BETWEEN_BLOCKS if self.number else LEADER


class TapeFullError(MediaError):
    pass


class Tape:
    """Files in the order they were recorded. `on_change` is called after each recording."""

    def __init__(self, files: Iterable[BbcFile] = ()) -> None:
        self.files = list(files)
        self.on_change: Callable[[], None] = do_nothing
        for file in self.files:
            if len(file.name) > MAX_NAME:
                raise MediaError(f"the name {printable(file.name)} is too long for a tape")

    def record(self, file: BbcFile) -> int:
        """Record over the first file of that name, or else at the end. Gives the file's place."""
        names = [other.name.upper() for other in self.files]
        place = [*names, file.name.upper()].index(file.name.upper())
        after = [*self.files[:place], file, *self.files[place + 1 :]]
        if len(after) > MAX_FILES or sum(map(_recorded_length, after)) > MAX_TAPE_BYTES:
            raise TapeFullError(f"there is no room on the tape for {printable(file.name)}")
        self.files[:] = after
        self.on_change()
        return place


def _recorded_length(file: BbcFile) -> int:
    header = len(SYNC + b"\0") + len(file.name) + HEADER.size + CRC_SIZE
    blocks = -(-len(file.data) // BLOCK_SIZE)
    return max(blocks, 1) * header + blocks * CRC_SIZE + len(file.data)


def block_of(file: BbcFile, number: int) -> Block:
    start = number * BLOCK_SIZE
    data = file.data[start : start + BLOCK_SIZE]
    flags = (
        LAST * (start + BLOCK_SIZE >= len(file.data)) | EMPTY * (not data) | LOCKED * file.locked
    )
    return Block(file.name, file.load_address, file.exec_address, number, flags, data)


def blocks_of(file: BbcFile) -> list[Block]:
    return [block_of(file, number) for number in range(-(-len(file.data) // BLOCK_SIZE) or 1)]


def blocks_on(tape: Tape) -> list[Block]:
    return [block for file in tape.files for block in blocks_of(file)]


def find_blocks(stream: bytes, on_fault: Notify = tell_nobody) -> Iterator[Block]:
    """The sound blocks among the bytes heard. As on the machine, all else is passed over."""
    start, false_starts = stream.find(SYNC), 0
    while start >= 0:
        try:
            block = _block_at(stream, start + 1)
        except MediaError as fault:
            block = None
            on_fault(str(fault))
        if block is not None:
            yield block
        elif (false_starts := false_starts + 1) > MAX_FALSE_STARTS:
            raise MediaError("too much of this tape is not in the BBC Micro's cassette format")
        start = stream.find(SYNC, start + (len(bytes(block)) if block else 1))


def files_of(blocks: Iterable[Block], on_fault: Notify) -> Iterator[BbcFile]:
    """The whole files. A damaged or protected one spoils no other."""
    run: list[Block] = []
    last = None
    for block in blocks:
        if run and replace(block, data=b"") == replace(run[-1], data=b""):
            continue  # some publishers recorded every block twice
        if run and (block.name, block.number) != (run[0].name, len(run)):
            on_fault(f"block {len(run):02X} of {printable(run[0].name)} is missing")
            run = []
        if run or not block.number:
            run.append(block)
        elif block.name != last:
            on_fault(f"the start of {printable(block.name)} is missing")
        if run and block.flags & LAST:
            first, data = run[0], b"".join(part.data for part in run)
            locked = bool(block.flags & LOCKED)
            yield BbcFile(first.name, data, first.load_address, first.exec_address, locked)
            run = []
        last = block.name
    if run:
        on_fault(f"it is cut off in the middle of {printable(run[0].name)}")


def _crc(data: bytes | memoryview) -> bytes:
    return crc_hqx(data, 0).to_bytes(CRC_SIZE, "big")


def _block_at(stream: bytes, start: int) -> Block | None:
    fields = stream.find(b"\0", start, start + MAX_NAME + 1) + 1
    end = fields + HEADER.size
    if not fields or end + CRC_SIZE > len(stream) or not any(stream[start:end]):
        return None  # a star and then zeros would pass the checksum
    name = stream[start : fields - 1].decode("latin-1")
    load_address, exec_address, number, length, flags = HEADER.unpack_from(stream, fields)
    body = memoryview(stream)[end + CRC_SIZE : end + CRC_SIZE + length + CRC_SIZE]
    if stream[end : end + CRC_SIZE] != _crc(stream[start:end]):
        if 0 < length <= BLOCK_SIZE and any(body) and body[length:] == _crc(body[:length]):
            raise MediaError(f"a header of {printable(name)} has a bad checksum")
        return None
    if length and len(body) < length + CRC_SIZE:
        raise MediaError(f"it is cut off in the middle of {printable(name)}")
    if length and body[length:] != _crc(body[:length]):
        raise MediaError(f"block {number:02X} of {printable(name)} has a bad checksum")
    return Block(name, load_address, exec_address, number, flags, bytes(body[:length]))
