"""Disc images: .ssd is one side's sectors in order, and .dsd alternates two sides' tracks."""

from bbc.media.disc import (
    CATALOGUE_SECTORS,
    SECTOR,
    SIDE_SECTORS,
    TRACK,
    Disc,
    Side,
    disc_with_sides,
)
from bbc.media.file import MediaError, printable

SIDE_BYTES = SIDE_SECTORS * SECTOR
MAX_IMAGE_BYTES = 2 * 1024 * SECTOR  # a catalogue counts sectors in ten bits


def write_ssd(disc: Disc) -> bytes:
    return b"".join(side.data for side in disc.sides)


def write_dsd(disc: Disc) -> bytes:
    sides = [*disc.sides, Side.blank()][:2]
    tracks = range(0, max(len(side.data) for side in sides), TRACK)
    return b"".join(s.data[at : at + TRACK].ljust(TRACK, b"\0") for at in tracks for s in sides)


def read_ssd(image: bytes) -> Disc:
    """A few .ssd files hold a second side after the first."""
    first = _read_side(image)
    if first.sectors <= SIDE_SECTORS and _has_catalogue(image[SIDE_BYTES:]):
        return disc_with_sides(_read_side(image[:SIDE_BYTES]), _read_side(image[SIDE_BYTES:]))
    second_track = Side(image[TRACK : 2 * TRACK])
    is_too_long = len(image) >= first.sectors * SECTOR + TRACK
    if is_too_long and second_track.has_catalogue and second_track.sectors == first.sectors:
        raise MediaError("it holds two interleaved sides; rename it to end in .dsd")
    return disc_with_sides(first)


def read_dsd(image: bytes) -> Disc:
    tracks = [image[at : at + TRACK] for at in range(0, len(image), TRACK)]
    first, second = b"".join(tracks[0::2]), b"".join(tracks[1::2])
    if _has_catalogue(second):
        return disc_with_sides(_read_side(first), _read_side(second))
    if _has_catalogue(image) and len(image) == Side(image).sectors * SECTOR:
        raise MediaError("it holds only one side; rename it to end in .ssd")
    # The second side is often unformatted. It is kept as it is.
    return disc_with_sides(_read_side(first), Side(second))


def _has_catalogue(data: bytes) -> bool:
    return len(data) >= CATALOGUE_SECTORS * SECTOR and Side(data).has_catalogue


def _read_side(data: bytes) -> Side:
    if len(data) < CATALOGUE_SECTORS * SECTOR:
        raise MediaError("it is too short to hold a disc's catalogue")
    if len(data) > MAX_IMAGE_BYTES:
        raise MediaError("it is too long to be a DFS disc image")
    if not _has_catalogue(data):
        raise MediaError("it is not a DFS disc image: there is no catalogue at its start")
    side = Side(data)
    if len(data) < max(side.sectors * SECTOR, SIDE_BYTES):
        for entry in side.entries:
            if entry.length and entry.start * SECTOR + entry.length > len(data):
                if entry.start >= (side.sectors or SIDE_SECTORS):
                    raise MediaError("it is not a DFS disc image: its catalogue makes no sense")
                raise MediaError(f"it is cut off before the end of {printable(entry.path)}")
    return side
