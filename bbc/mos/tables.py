"""The tables through which OS calls are found, and the decorators that fill them."""

from collections.abc import Callable
from enum import IntEnum
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from bbc.mos.kernel import Mos

Call = Callable[["Mos"], None]
Command = Callable[["Mos", int], None]
Step = Callable[..., None]
_Key = TypeVar("_Key")
_Function = TypeVar("_Function", bound=Step)

TRAP_OPCODE = 0x02


class Trap(IntEnum):
    """As in roms/os/traps.inc. Snapshots carry their ROM, so a number never changes its meaning."""

    RESUME = 0
    RESET = 1
    BRK = 2
    UNCLAIMED = 3
    IRQ = 4
    USER = 5
    CLI = 6
    BYTE = 7
    WORD = 8
    WRCH = 9
    RDCH = 10
    FILE = 11
    ARGS = 12
    BGET = 13
    BPUT = 14
    GBPB = 15
    FIND = 16
    FSC = 17
    KEY = 18
    INS = 19
    REM = 20
    CNP = 21
    RDRM = 22
    VDU = 23
    EVEN = 24
    GSINIT = 25
    GSREAD = 26
    EXTENDED = 27
    START_VDU = 28
    FILL = 29


ENTRIES: dict[int, Call] = {}
OSBYTES: dict[int, Call] = {}
OSWORDS: dict[int, Call] = {}
DISC_OSWORDS: dict[int, Call] = {}
COMMANDS: dict[str, Command] = {}
STEPS: dict[str, Step] = {}
HARMLESS_STEPS: set[Step] = set()


def _filling(table: dict[_Key, _Function], *keys: _Key) -> Callable[[_Function], _Function]:
    def register(function: _Function) -> _Function:
        for key in keys:
            if key in table:
                raise ValueError(f"{function.__name__} and {table[key].__name__} both claim {key}")
            table[key] = function
        return function

    return register


def entry(trap: Trap) -> Callable[[Call], Call]:
    return _filling(ENTRIES, int(trap))


def osbyte(*numbers: int) -> Callable[[Call], Call]:
    return _filling(OSBYTES, *numbers)


def osword(*numbers: int) -> Callable[[Call], Call]:
    return _filling(OSWORDS, *numbers)


def disc_osword(number: int) -> Callable[[Call], Call]:
    """An OSWORD that is known only while a disc interface is fitted."""
    return _filling(DISC_OSWORDS, number)


def command(name: str) -> Callable[[Command], Command]:
    """A star command of the OS's own. It is given the address of its arguments."""
    return _filling(COMMANDS, name)


def step(key: str, *, harmless: bool = False) -> Callable[[_Function], _Function]:
    """A later part of a call, for `Mos.then`. Snapshots hold its key and arguments: keep those.

    A `harmless` one only moves values among the registers and the RAM: see `polls`.
    """

    def register(function: _Function) -> _Function:
        _filling(STEPS, key)(function)
        if harmless:
            HARMLESS_STEPS.add(function)
        return function

    return register
