"""The OSWORD calls with which disc menus and loaders go round the catalogue."""

from bbc.media.disc import SECTOR, SECTORS_PER_TRACK, Side
from bbc.mos.filing.interface import Long
from bbc.mos.kernel import Mos, UnsupportedError
from bbc.mos.tables import osword

READ_DATA, READ_ANY_DATA, VERIFY, SEEK = 0x13, 0x17, 0x1F, 0x29  # the 8271 controller's commands
COMMAND_BITS, COUNT_BITS = 0x3F, 0x1F
NO_SUCH_SECTOR = 0x18


def _current_side(os: Mos) -> Side | None:
    if not os.filing.has_disc:
        return None
    return os.filing.drives.side(os, os.filing.drives.current.drive)


@osword(0x7D)
def read_cycle_number(os: Mos) -> None:
    if side := _current_side(os):
        os.store(os.xy, bytes([side.cycle]))


@osword(0x7E)
def read_disc_size(os: Mos) -> None:
    if side := _current_side(os):
        Long(os, os.xy).set(side.sectors * SECTOR)


@osword(0x7F)
def command_controller(os: Mos) -> None:
    if not os.filing.has_disc:
        return
    drives, drive = os.filing.drives, os.memory[os.xy]
    count, command, track, sector, size = os.load(os.xy + 5, 5)
    command &= COMMAND_BITS
    if command not in (READ_DATA, READ_ANY_DATA, VERIFY, SEEK):
        raise UnsupportedError(f"disc controller command &{command:02X}")
    side = drives.surface(drives.current.drive if drive & 0x80 else drive & 3)
    result = 0
    if command != SEEK:
        start, length = (track * SECTORS_PER_TRACK + sector) * SECTOR, (size & COUNT_BITS) * SECTOR
        on_track = sector + (size & COUNT_BITS) <= SECTORS_PER_TRACK
        if side is None or not on_track or start >= len(side.data):
            result = NO_SUCH_SECTOR
        elif command != VERIFY:
            os.store(Long(os, os.xy + 1).get(), side.data[start : start + length])
    os.store(os.xy + 7 + count, bytes([result]))
