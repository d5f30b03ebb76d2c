"""What every filing system does, and the blocks of memory through which programs ask for it."""

from dataclasses import dataclass
from enum import IntEnum
from typing import Protocol

from bbc.mos import addresses as at
from bbc.mos.filing.errors import Error
from bbc.mos.kernel import RETURN, Mos
from bbc.mos.strings import Reader
from bbc.mos.tables import step

ACKNOWLEDGE_ESCAPE = 126  # OSBYTE
END_OF_FILE_BYTE = 0xFE


class FileAction(IntEnum):
    """OSFILE's reasons."""

    SAVE = 0
    WRITE_ALL = 1
    WRITE_LOAD = 2
    WRITE_EXEC = 3
    WRITE_LOCK = 4
    READ_ALL = 5
    DELETE = 6
    LOAD = 0xFF


class Access(IntEnum):
    """OSFIND's reasons."""

    CLOSE = 0x00
    READ = 0x40
    WRITE = 0x80
    UPDATE = 0xC0


class Arguments:
    """The rest of a command line, read a word at a time."""

    def __init__(self, os: Mos, address: int) -> None:
        self._start, self._line, self._offset = address, os.line(address), 0

    @property
    def address(self) -> int:
        """Where the next word starts."""
        return self._start + len(self._line) - len(self.rest)

    @property
    def rest(self) -> str:
        return self._line[self._offset :].lstrip(b" ").decode("latin-1")

    def word(self) -> str:
        """Up to a space, or between quotes."""
        reader = Reader(self._line, self._offset, 0)
        reader.start()
        word = bytes(iter(reader.read, None))
        self._offset = reader.offset
        return word.decode("latin-1")


@dataclass(frozen=True)
class Long:
    """Four bytes of a parameter block."""

    os: Mos
    address: int

    def get(self) -> int:
        return int.from_bytes(self.os.load(self.address, 4), "little")

    def set(self, value: int) -> None:
        self.os.store(self.address, (value & 0xFFFFFFFF).to_bytes(4, "little"))


class FileBlock:
    """OSFILE's parameters. The last two are a save's start and end, or a length and attributes."""

    def __init__(self, os: Mos, address: int) -> None:
        self.name = Arguments(os, os.word(address))
        self.load, self.execution, self.start, self.end = (
            Long(os, address + offset) for offset in (2, 6, 10, 14)
        )
        self.length, self.attributes = self.start, self.end

    @property
    def chosen_address(self) -> int | None:
        """Where to load, unless the file's own address is asked for."""
        return None if self.execution.get() & 0xFF else self.load.get()


class FilingSystem(Protocol):
    """Methods that serve a call directly leave their results in the 6502's registers."""

    def file(self, os: Mos, action: int, block: FileBlock) -> None: ...

    def arguments(self, os: Mos, action: int, handle: int, value: Long) -> None: ...

    def open(self, os: Mos, access: Access, name: Arguments) -> int:
        """The handle, or 0 if there is no such file."""

    def close(self, os: Mos, handle: int) -> None:
        """Handle 0 stands for every file."""

    def get(self, os: Mos, handle: int) -> int | None:
        """None, once, at the end of the file."""

    def put(self, os: Mos, handle: int, byte: int) -> None: ...

    def at_end(self, handle: int) -> bool: ...

    def transfer(self, os: Mos, action: int, block: int) -> None: ...

    def option(self, os: Mos, option: int, value: int) -> None: ...

    def run(self, os: Mos, line: Arguments) -> None: ...

    def unknown_command(self, os: Mos, text: int) -> None: ...

    def catalogue(self, os: Mos, line: Arguments) -> None: ...


def acknowledge_escape(os: Mos) -> None:
    os.call(at.OSBYTE, ACKNOWLEDGE_ESCAPE)


@step("await-return")
def await_return(os: Mos) -> None:
    os.call(at.OSRDCH)
    os.then(check_for_return)


@step("check-for-return")
def check_for_return(os: Mos) -> None:
    stop_if_escaped(os)
    if os.reply.a != RETURN:
        await_return(os)


@step("stop-if-escaped")
def stop_if_escaped(os: Mos) -> None:
    if os.escaped:
        acknowledge_escape(os)
        raise Error.ESCAPE()
