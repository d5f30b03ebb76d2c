"""The OSWORD calls with which disc menus and loaders go round the catalogue."""

from bbc.media.disc import SECTOR, Side
from bbc.mos.filing.controller import MULTIPLE, SELECT_BITS, Command, Result
from bbc.mos.filing.drives import Drives
from bbc.mos.filing.interface import Long
from bbc.mos.kernel import Mos
from bbc.mos.tables import disc_osword

_CURRENT_DRIVE = 0x80
_WRITES = Command.WRITE, Command.WRITE_DELETED
_READS = Command.READ, Command.READ_ANY


def _current_side(os: Mos) -> Side:
    return os.filing.drives.side(os, os.filing.drives.current.drive)


@disc_osword(0x7D)
def read_cycle_number(os: Mos) -> None:
    os.store(os.xy, bytes([_current_side(os).cycle]))


@disc_osword(0x7E)
def read_disc_size(os: Mos) -> None:
    Long(os, os.xy).set(_current_side(os).sectors * SECTOR)


@disc_osword(0x7F)
def command_controller(os: Mos) -> None:
    """The block has a drive, an address, a count of parameters, a command, those, and a result."""
    drives, drive = os.filing.drives, os.memory[os.xy]
    controller, (count, command) = drives.controller, os.load(os.xy + 5, 2)
    parameters = os.load(os.xy + 7, 4)
    side = drives.surface(drives.current.drive if drive & _CURRENT_DRIVE else drive & 3)
    result: int = Result.DONE
    match command & ~SELECT_BITS:
        case Command.READ_STATUS:
            result = controller.status
        case Command.READ_REGISTER:
            result = controller.read_register(parameters[0])
        case Command.WRITE_REGISTER:
            controller.write_registers(parameters[0], parameters[1:2])
        case Command.SPECIFY:
            controller.write_registers(parameters[0], parameters[1:4])
        case _ if not command & SELECT_BITS:
            result = Result.NOT_READY
        case Command.SEEK:
            controller.seek(parameters[0])
        case _ if side is None:
            result = Result.NO_SUCH_SECTOR
        case other:
            result = _transfer(os, drives, side, other, parameters)
    os.store(os.xy + 7 + count, bytes([result]))


def _transfer(os: Mos, drives: Drives, side: Side, command: int, parameters: bytes) -> Result:
    controller, address = drives.controller, os.word(os.xy + 1)
    track, sector, size, _ = parameters
    if command == Command.READ_IDS:
        result, ids = controller.read_ids(side, track, size)
        os.store(address, ids)
    elif command == Command.FORMAT:
        with drives.changing_sectors(side):
            result = controller.format(side, track)
    else:
        size = size if command & MULTIPLE else 1
        result, start, length = controller.locate(side, track, sector, size)
        if command & ~MULTIPLE in _READS:
            os.store(address, side.data[start : start + length])
        elif command & ~MULTIPLE in _WRITES and length:
            with drives.changing_sectors(side):
                side.write(start, os.load(address, length))
    return result
