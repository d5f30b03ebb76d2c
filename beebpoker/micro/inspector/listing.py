"""The program in the machine's memory, as lines to read, and which of them is being run."""

import re
from bisect import bisect_right
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from oaknut.basic import DetokeniseError, detokenise_body

from bbc.cruncher import ProgramMap
from bbc.media.decoding import decode
from bbc.mos.vdu.variables import RAM_END

# Where BASIC keeps them. Only Acorn's uses the offset; of PAGE, only the high byte is kept.
OFFSET, STATEMENT, PAGE = 0x0A, 0x0B, 0x18
_RETURN, _END, _HEADER = 0x0D, 0xFF, 4  # a line starts with CR, its number and its length
_DEFINITION = re.compile(r" *DEF *((?:PROC|FN)\w+)")
# Spaces and colons, ELSE, and DEF with its name and parameters.
_NEVER_RUN = re.compile(rb"(?:[ :\x8b]|\xdd *[\xf2\xa4]\w*(?: *\([^)]*\))?)*")


@dataclass(frozen=True, eq=False)
class KnownProgram:
    """A game whose source we have, and whose secrets the look inside keeps."""

    title: str
    code: bytes
    map: ProgramMap
    folder: Path  # of its source
    first_file: str
    public: Collection[str]  # the variables that give nothing away
    hands: Callable[[bytearray, bool], Mapping[str, Sequence[int | None]]]
    """From memory, by player. A hidden card is None, unless they are to be revealed."""


class Line(NamedTuple):
    number: int
    text: str


class LineName(NamedTuple):
    file: str  # of a known program's source, or else empty
    number: int


class Place(NamedTuple):
    """A line of a file, or of the listing."""

    title: str
    lines: tuple[Line, ...]
    row: int | None = None  # None if no line of the program is being run
    file: str = ""

    @property
    def text(self) -> str:
        return "" if self.row is None else self.lines[self.row].text


def statement_pointer(memory: bytearray) -> int:
    return (memory[STATEMENT] | memory[STATEMENT + 1] << 8) + memory[OFFSET]


def between_lines(memory: bytearray, address: int) -> bool:
    """A jump or a return rests at a CR, which may belong to the line on either side."""
    return memory[PAGE] << 8 <= address < RAM_END and memory[address] == _RETURN


class Source:
    """A known program, byte for byte as it was built, so that the cruncher's map is true of it."""

    def __init__(self, game: KnownProgram, page: int) -> None:
        self.game, self.page = game, page

    def place(self, address: int) -> Place:
        origin = self.game.map.origin_at(address - self.page)
        if origin is None:
            first = self.game.first_file
            return Place(first, _source_lines(self.game.folder / first), file=first)
        lines = _source_lines(self.game.folder / origin.file)
        title = f"{origin.file}  {origin.routine}".rstrip()
        row = origin.line - 1 if origin.line <= len(lines) else None
        return Place(title, lines, row, origin.file)

    @property
    def starts(self) -> list[tuple[LineName, range]]:
        """The first statement of each line that can be run."""
        return _source_starts(self.game, self.page)

    @property
    def routines(self) -> dict[str, LineName]:
        backwards = reversed(self.game.map.statements)
        return {origin.routine: LineName(origin.file, origin.line) for origin in backwards}


class Plain:
    """Any other program, as LIST would show it. It stops short where the program is damaged."""

    def __init__(self, program: bytes, page: int, known: Sequence[KnownProgram]) -> None:
        self._starts = [page]
        self.starts: list[tuple[LineName, range]] = []
        self.routines: dict[str, LineName] = {}
        lines = []
        for start, end in _line_spans(program, 0):
            number = int.from_bytes(program[start + 1 : start + 3])
            lines.append(Line(number, _listed(program[start + _HEADER : end])))
            self._starts.append(page + end)
            if span := _what_is_run(program, start + _HEADER, end, page):
                self.starts.append((LineName("", number), span))
            if defined := _DEFINITION.match(lines[-1].text):
                self.routines.setdefault(defined[1], LineName("", number))
        self._lines = tuple(lines)
        self.changed_game = _resembled(program, known)

    def place(self, address: int) -> Place:
        row = bisect_right(self._starts, address) - 1
        title = "The program in memory" if self._lines else "No BASIC program"
        if self.changed_game:
            title = f"{self.changed_game.title}, but not as shipped"
        return Place(title, self._lines, row if 0 <= row < len(self._lines) else None)


def listing_of(memory: bytearray, known: Sequence[KnownProgram]) -> Source | Plain:
    page = memory[PAGE] << 8
    for game in known:
        if memory.startswith(game.code, page):
            return Source(game, page)
    spans = _line_spans(memory, page)
    return _plain(bytes(memory[page : spans[-1][1] if spans else page]), page, tuple(known))


_plain = lru_cache(maxsize=1)(Plain)


def _what_is_run(program: bytes, start: int, end: int, page: int) -> range:
    """The addresses of these bytes, from the first at which BASIC would begin a statement."""
    skipped = _NEVER_RUN.match(program, start, end)
    return range(page + (skipped.end() if skipped else start), page + end)


@lru_cache(maxsize=1)
def _source_starts(game: KnownProgram, page: int) -> list[tuple[LineName, range]]:
    origins, starts = game.map.statements, list[tuple[LineName, range]]()
    ends = [origin.offset for origin in origins[1:]] + [len(game.code)]
    line_ends = [end for _, end in _line_spans(game.code, 0)]
    for origin, end in zip(origins, ends, strict=False):
        end = min(end, line_ends[bisect_right(line_ends, origin.offset)])
        line = LineName(origin.file, origin.line)
        span = _what_is_run(game.code, origin.offset, end, page)
        if span and not (starts and starts[-1][0] == line):
            starts.append((line, span))
    return starts


def _resembled(program: bytes, known: Sequence[KnownProgram]) -> KnownProgram | None:
    """The game whose words it mostly has: those outlast an edit, or another release's names."""

    def share(game: KnownProgram) -> float:
        texts = set(re.findall(rb'"[ !#-~]{6,}"', game.code))
        return sum(text in program for text in texts) / len(texts)

    nearest = max(known, key=share, default=None)
    return nearest if nearest and share(nearest) > 1 / 2 else None


def _line_spans(memory: bytes | bytearray, start: int) -> list[tuple[int, int]]:
    spans = []
    while start + _HEADER <= min(len(memory), RAM_END):
        mark, number_high, _, length = memory[start : start + _HEADER]
        if mark != _RETURN or number_high == _END or length < _HEADER:
            break
        spans.append((start, start + length))
        start += length
    return spans


def readable(text: str) -> str:
    """Teletext and control codes become dots."""
    return "".join(c if " " <= c <= "~" else "•" for c in text).replace("`", "£")


def _listed(body: bytes) -> str:
    try:
        return readable(detokenise_body(body))
    except DetokeniseError:
        return readable(body.decode("latin-1"))


@cache
def _source_lines(file: Path) -> tuple[Line, ...]:
    text = decode(file.read_bytes()).text.removesuffix("\n")
    return tuple(Line(number, line) for number, line in enumerate(text.split("\n"), 1))
