"""Where the time goes: on the 6502, statement by statement, and in Python."""

import time
from collections import Counter
from collections.abc import Iterator
from functools import cache

from oaknut.basic import KEYWORDS

from bbc import Machine
from bbc.cpu import HZ
from bbc.cruncher.program_map import Origin
from bbc.media.decoding import decode
from beebpoker.core.trials import Outcome, SourceLine
from beebpoker.games.betting.program.files import PAGE, BuiltGame
from beebpoker.micro.inspector.listing import statement_pointer
from pokerref.events import Event
from pokerref.session import Session

SAMPLE_CYCLES = 15_013  # a prime, so as not to keep step with a loop or an interrupt
_TOKENS = {word: token for word, token, _ in KEYWORDS}
_NEVER_STARTED = {_TOKENS[word] for word in ("DEF", "ELSE", "DATA", "REM")}
_DRAWING_WORDS = {_TOKENS[word] for word in ("PRINT", "COLOUR", "VDU", "CALL", "SOUND")}
_DRAWING_FILES = {f"shared/{name}.bas" for name in ("table", "screen", "words", "sounds")}
_PAUSING_FILE = "shared/pace.bas"


class TimedSession(Session):
    microseconds = 0

    def press(self, key: str) -> list[Event]:
        start = time.perf_counter()
        events = super().press(key)
        self.microseconds += round((time.perf_counter() - start) * 1e6)
        return events


class Profiler:
    """Looks, every so often, at the pointer in which any BBC BASIC keeps its place."""

    def __init__(self, machine: Machine, build: BuiltGame) -> None:
        self.cycles_at: Counter[int] = Counter()  # by the offset of a statement from PAGE
        self.activities: Counter[str] = Counter()
        self._machine, self._build = machine, build
        self._found_at = cache(self._find)

    def forget(self) -> None:
        self.cycles_at.clear()
        self.activities.clear()

    def run_until_input(self, seconds: float) -> None:
        machine = self._machine
        before = machine.cycles
        end = before + seconds * HZ
        while not machine.waiting and before < end:
            machine.run_until_input(SAMPLE_CYCLES / HZ)
            self.charge((now := machine.cycles) - before)
            before = now

    def charge(self, cycles: int) -> None:
        """To the statement that is being run."""
        if found := self._found_at(statement_pointer(self._machine.memory)):
            offset, activity = found
            self.activities[activity] += cycles
            if activity != "pausing":
                self.cycles_at[offset] += cycles

    def _find(self, address: int) -> tuple[int, str] | None:
        origin = self._build.map.origin_at(address - PAGE)
        return origin and (origin.offset, self._activity(origin))

    def _activity(self, origin: Origin) -> str:
        if origin.file == _PAUSING_FILE:
            return "pausing"
        draws = origin.file in _DRAWING_FILES or self._build.main[origin.offset] in _DRAWING_WORDS
        return "drawing" if draws else "thinking"


def runnable(build: BuiltGame) -> Iterator[Origin]:
    """The statements that do something."""
    return (each for each in build.map.statements if build.main[each.offset] not in _NEVER_STARTED)


def annotated_source(build: BuiltGame, outcome: Outcome) -> dict[str, list[SourceLine]]:
    cycles: Counter[tuple[str, int]] = Counter()
    for origin in build.map.statements:
        cycles[origin.file, origin.line] += outcome.cycles_at[origin.offset]
    origins = list(runnable(build))
    statements = Counter((each.file, each.line) for each in origins)
    missed = [each for each in origins if outcome.ran and each.offset not in outcome.ran]
    never_run = Counter((each.file, each.line) for each in missed)
    return {
        file: [
            SourceLine(text, cycles[file, line], statements[file, line], never_run[file, line])
            for line, text in enumerate(
                decode((build.source / file).read_bytes()).text.splitlines(), 1
            )
        ]
        for file in sorted({origin.file for origin in origins})
    }
