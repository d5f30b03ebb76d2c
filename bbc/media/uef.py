"""UEF tape images: a header, then chunks that each describe a stretch of tape."""

import re
import struct
from collections.abc import Callable, Iterator

from bbc.media.file import MediaError, Notify, tell_nobody
from bbc.media.packing import gunzipped
from bbc.media.tape import (
    BAUD,
    LAST,
    MAX_TAPE_BYTES,
    TRAILER,
    Tape,
    blocks_on,
    files_of,
    find_blocks,
)

MAGIC = b"UEF File!\0"
VERSION = bytes([10, 0])  # 0.10, minor first
CHUNK_HEADER = struct.Struct("<HI")
MAX_CHUNKS = 200_000  # a C90 cassette needs under 10,000

ORIGIN, DATA, BITS, FRAMED_DATA, CARRIER = 0x0000, 0x0100, 0x0102, 0x0104, 0x0110
_PADDING = b"\0\x1a"  # what a serial transfer fills its last block with


def write_uef(tape: Tape) -> bytes:
    """Not gzipped: every emulator reads that, and the bytes do not depend on a zlib version."""
    chunks = [(ORIGIN, b"beebpoker\0")]
    for block in blocks_on(tape):
        chunks += [(CARRIER, _cycles(block.lead_in)), (DATA, bytes(block))]
        if block.flags & LAST:
            chunks.append((CARRIER, _cycles(TRAILER)))
    body = b"".join(CHUNK_HEADER.pack(kind, len(data)) + data for kind, data in chunks)
    return MAGIC + VERSION + body


def read_uef(image: bytes) -> Tape:
    """Gzipped or not. A file that is not whole is left out."""
    return read_tape(image, tell_nobody)


def read_tape(image: bytes, notify: Notify) -> Tape:
    """As `read_uef`, and `notify` is told if anything is left out."""
    faults: list[str] = []
    stream = _bytes_heard(gunzipped(image))
    tape = Tape(files_of(find_blocks(stream, faults.append), faults.append))
    if stream and not tape.files:
        raise MediaError([*faults, "no file on this tape is in the BBC Micro's cassette format"][0])
    if faults:
        notify(f"{faults[0]}; only the tape's whole files can be loaded")
    return tape


def holds_only_files(image: bytes) -> bool:
    """Whether writing the tape out again would keep all that is on it, aside from its timing."""
    notes = any(kind < DATA and kind != ORIGIN for kind, _ in _chunks(image))
    stream = _bytes_heard(image)
    faults: list[str] = []
    blocks = list(find_blocks(stream, faults.append))
    list(files_of(blocks, faults.append))
    stray = len(stream) - sum(len(bytes(block)) for block in blocks)
    return not (notes or faults) and stray <= len(blocks)  # each leader has a dummy byte


def _cycles(seconds: float) -> bytes:
    return round(seconds * 2 * BAUD).to_bytes(2, "little")


def _chunks(image: bytes) -> Iterator[tuple[int, bytes]]:
    if not image.startswith(MAGIC):
        raise MediaError("it is not a UEF tape image")
    place, padding = len(MAGIC + VERSION), len(image.rstrip(_PADDING))
    for _ in range(MAX_CHUNKS):
        if padding <= place <= len(image):
            return
        start = place + CHUNK_HEADER.size
        if start > len(image):
            raise MediaError("it is cut off")
        kind, length = CHUNK_HEADER.unpack_from(image, place)
        place = start + length
        if place > len(image):
            raise MediaError("it is cut off")
        yield kind, image[start:place]
    raise MediaError(f"it has more than {MAX_CHUNKS:,} chunks, which is the limit")


def _bytes_heard(image: bytes) -> bytes:
    """Tones, gaps, security cycles, baud changes and notes carry no bytes."""
    chunks = [(kind, data) for kind, data in _chunks(image) if kind in _DECODERS]
    if sum(len(data) for _, data in chunks) > MAX_TAPE_BYTES:
        raise MediaError(
            f"it holds more than {MAX_TAPE_BYTES >> 20} MB of tape, which is the limit"
        )
    return b"".join(_DECODERS[kind](data) for kind, data in chunks)


def _unframe(chunk: bytes) -> bytes:
    """Raw bits, lowest first, after a byte that counts the spare ones: 0 starts a byte, 1 ends."""
    bits = f"{int.from_bytes(chunk[1:], 'little'):b}".zfill(8 * len(chunk[1:]))[::-1]
    data = "".join(re.findall("0(.{8})1", bits))
    return int(data[::-1] or "0", 2).to_bytes(len(data) // 8, "little")


_DECODERS: dict[int, Callable[[bytes], bytes]] = {
    DATA: bytes,
    BITS: _unframe,
    FRAMED_DATA: lambda chunk: chunk[3:],  # after the word length, parity and stop bits
}
