"""Signs that a disc holds more than its catalogue says, so that a save could spoil it."""

from itertools import combinations

from bbc.media.disc import CATALOGUE_SECTORS, OPTIONS, SECTOR, Disc, Side
from bbc.media.file import printable

_LARGE_DISC_BITS = 0x0C  # of OPTIONS: Watford, Solidisk and HDFS count past 1,023 sectors there
_SOLIDISK_LINK, _LINKED = 0x102, 0xC0  # in place of the end of the title
_OPUS_VOLUMES = 16 * SECTOR + 1  # the disc's sectors, then a track's
_OPUS_SIZES = tuple((tracks * 18).to_bytes(2) + bytes([18]) for tracks in (35, 40, 80))


def doubt_about(disc: Disc) -> str | None:
    """Why the disc should not be written to, if there is a reason."""
    return next(filter(None, map(_doubt, disc.sides)), None)


def _doubt(side: Side) -> str | None:
    if not side.has_catalogue:
        fillers = len(set(side.data) - {0})
        return "one side holds data but no catalogue" if fillers > 1 else None
    files = [entry for entry in side.entries if entry.length]
    if side.data[OPTIONS] & _LARGE_DISC_BITS:
        return "it is in another maker's format for large discs"
    if side.data[_SOLIDISK_LINK] & _LINKED == _LINKED or _has_unknown_catalogue(side):
        return "it may have a further catalogue of a kind that is not read"
    if side.data.startswith(_OPUS_SIZES, _OPUS_VOLUMES) and _is_free(side, 16):
        return "it has Opus volumes"
    if side.sectors < CATALOGUE_SECTORS:
        return "its catalogue does not give its size"
    if beyond := next((entry for entry in files if entry.end > side.sectors), None):
        return f"{printable(beyond.path)} runs past the end of the disc"
    for one, other in combinations(files, 2):
        if one.overlaps(other.start, other.end - other.start):
            return f"{printable(one.path)} and {printable(other.path)} share sectors"
    return None


def _has_unknown_catalogue(side: Side) -> bool:
    """Free sectors after the known catalogues repeat the disc's size, as a catalogue would."""
    after = side.catalogue_sectors
    size = int.from_bytes(side.data[after * SECTOR + OPTIONS :][:2]) & 0x3FF
    return _is_free(side, after) and _is_free(side, after + 1) and size == side.sectors > 0


def _is_free(side: Side, sector: int) -> bool:
    return not any(entry.overlaps(sector, 1) for entry in side.entries)
