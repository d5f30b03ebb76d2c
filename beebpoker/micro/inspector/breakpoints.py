"""Where the machine is to stop: as a BASIC line begins, or before the instruction at an address."""

import re
from functools import cache
from pathlib import PurePosixPath

from bbc import firmware
from beebpoker.micro.inspector.disassembly import OS_ENTRIES
from beebpoker.micro.inspector.listing import (
    STATEMENT,
    LineName,
    Plain,
    Source,
    statement_pointer,
)

Breakpoint = LineName | int
# Our BASIC reads at CURSOR plus READ, and a statement begins with those at STATEMENT and 0.
_CURSOR, _READ = 0x19, 0x1B
_STEADY = 5  # instructions; a pointer that is only half written lasts for fewer
_LANGUAGE, _HEADER_SIZE = 0x8000, 0x20
_LINE = re.compile(r"(?:([A-Za-z][\w/-]*?)(?:\.bas)?[ :]+)?([0-9]+)")
_ADDRESS = re.compile(r"(?:&|\$|0X)([0-9A-F]{1,4})")


class NoSuchPlaceError(ValueError):
    pass


@cache
def _our_header() -> bytes:
    return firmware.basic_rom()[:_HEADER_SIZE]


def name_of(point: Breakpoint) -> str:
    if isinstance(point, int):
        return next((name for name, at in OS_ENTRIES.items() if at == point), f"&{point:04X}")
    return f"{PurePosixPath(point.file).name or 'line'} {point.number}"


def address_named(text: str) -> int | None:
    found = _ADDRESS.fullmatch(text.upper())
    return int(found[1], 16) if found else OS_ENTRIES.get(text.upper())


def named(text: str, listing: Source | Plain, file_shown: str) -> Breakpoint:
    """An address, a routine, or a line's number with the name of its file if that is not shown."""
    if (address := address_named(text)) is not None:
        return address
    if found := _LINE.fullmatch(text):
        file = _file_named(found[1], listing) if found[1] else file_shown
        return runnable(LineName(file, int(found[2])), listing)
    for name, line in listing.routines.items():
        if text.lower() in (name.lower(), re.sub("^(PROC|FN)", "", name).lower()):
            return runnable(line, listing)
    raise NoSuchPlaceError(f"{text} is no line, PROC, FN or &address")


def runnable(line: LineName, listing: Source | Plain) -> LineName:
    """That line or, if it holds nothing to run, the next that does."""
    later = [each for each, _ in listing.starts if each.file == line.file and each >= line]
    if not later:
        raise NoSuchPlaceError(f"Nothing is run from {name_of(line)} on")
    return min(later)


def _file_named(name: str, listing: Source | Plain) -> str:
    files = {line.file for line, _ in listing.starts}
    fitting = sorted(file for file in files if f"/{file}".endswith(f"/{name.lower()}.bas"))
    if len(fitting) != 1:
        raise NoSuchPlaceError(
            " or ".join(fitting) + "?" if fitting else f"No file is called {name}"
        )
    return fitting[0]


class Breakpoints:
    def __init__(self) -> None:
        self.chosen: list[Breakpoint] = []
        self.hit: Breakpoint | None = None  # until it is told to go on
        self._memory = bytearray()
        self._addresses: set[int] = set()
        self._lines: dict[int, LineName] = {}  # by the values of BASIC's pointer that mean them
        self._our_basic = True
        self._passing: int | None = None
        self._steady_for = 0

    def toggle(self, point: Breakpoint) -> None:
        if point in self.chosen:
            self.chosen.remove(point)
        else:
            self.chosen.append(point)

    def clear(self) -> None:
        self.chosen, self.hit = [], None

    def aim(self, memory: bytearray, listing: Source | Plain) -> None:
        """Find where the chosen lines now are. Another BASIC's pointer moves along a line."""
        self._memory = memory
        self._our_basic = memory.startswith(_our_header(), _LANGUAGE)
        self._addresses = {point for point in self.chosen if isinstance(point, int)}
        self._lines = {
            address: line
            for line, span in listing.starts
            if line in self.chosen
            for address in (span[:1] if self._our_basic else span[:2])
        }

    def go_on(self, address: int) -> None:
        """The instruction there is run, even if it has a breakpoint."""
        self.hit, self._passing = None, address

    def reached(self, address: int) -> bool:
        """Asked before every instruction, so it has to be quick."""
        if self.hit is not None:
            return True
        if self._passing is not None:
            passing, self._passing = self._passing, None
            if address == passing:
                return False
        if self._lines:
            # A line that has begun may read its start again, so it counts on until it is left.
            if self._our_basic and self._memory[_READ] and self._steady_for < _STEADY:
                self._steady_for = 0
            else:
                self._look_for_line()
        if address in self._addresses:
            self.hit = address
        return self.hit is not None

    def _look_for_line(self) -> None:
        memory = self._memory
        line = self._lines.get(statement_pointer(memory))
        if line and self._our_basic:
            beginning = memory[STATEMENT : STATEMENT + 2] == memory[_CURSOR : _CURSOR + 2]
            line = line if beginning else None
        self._steady_for = self._steady_for + 1 if line else 0
        if self._steady_for == _STEADY:
            self.hit = line
