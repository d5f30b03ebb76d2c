"""Runs the machine slowly, or a line or an instruction at a time, or to a breakpoint."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from bbc import Machine
from beebpoker.core.scene import Scene
from beebpoker.micro.inspector.breakpoints import Breakpoints, name_of
from beebpoker.micro.inspector.listing import (
    KnownProgram,
    Plain,
    Source,
    between_lines,
    listing_of,
    statement_pointer,
)

INSTRUCTIONS_A_FRAME = 3000  # so that the window stays alive during a long line
SETTLING = 12  # instructions, in which BASIC's pointer is written and a line's breakpoint is met


class Pace(NamedTuple):
    name: str
    speed: float = 0
    lines_a_second: float = 0
    instructions_a_second: float = 0


NORMAL, STOPPED = Pace("Running", speed=1), Pace("Stopped")
SLOW = (
    Pace("1/10 speed", speed=0.1),
    Pace("1/100 speed", speed=0.01),
    Pace("4 lines a second", lines_a_second=4),
    Pace("4 instructions a second", instructions_a_second=4),
)


class Stepper:
    def __init__(
        self, scene: Scene, machine_now: Callable[[], Machine], known: Sequence[KnownProgram]
    ) -> None:
        self.pace = NORMAL
        self.breakpoints = Breakpoints()
        self._scene, self._machine_now, self._known = scene, machine_now, known
        self._leaving: tuple[object, int] | None = None  # the line being run to its end
        self._owed = 0.0
        self._pointer = statement_pointer(self.machine.memory)
        self._unsettled = 0

    @property
    def machine(self) -> Machine:
        return self._machine_now()

    @property
    def listing(self) -> Source | Plain:
        return listing_of(self.machine.memory, self._known)

    @property
    def statement(self) -> int:
        """The address of the statement being run."""
        memory = self.machine.memory
        if not self._unsettled and not between_lines(memory, now := statement_pointer(memory)):
            self._pointer = now
        return self._pointer

    @property
    def status(self) -> str:
        if (hit := self.breakpoints.hit) is not None:
            return f"Stopped at {name_of(hit)}"
        if self.machine.waiting:
            return f"{self.pace.name}: waits for a key"
        return "To the next line..." if self.pace is STOPPED and self._leaving else self.pace.name

    def set_pace(self, pace: Pace) -> None:
        self.pace, self._leaving, self._owed = pace, None, 0.0
        self.breakpoints.go_on(self.machine.registers.pc)
        if pace.speed:
            self._unsettled = 0

    def stop_or_go(self) -> None:
        self.set_pace(NORMAL if self.pace is STOPPED else STOPPED)

    def slow_down(self) -> None:
        """After the slowest comes normal speed again."""
        paces = (*SLOW, NORMAL)
        self.set_pace(paces[paces.index(self.pace) + 1 if self.pace in SLOW else 0])

    def step_line(self) -> None:
        self.set_pace(STOPPED)
        self._leaving = self._line(), self.statement

    def step_instruction(self) -> None:
        self.set_pace(STOPPED)
        before = self.machine.registers
        self._instruction()
        if self.machine.registers == before:  # an interrupt took the step
            self.set_pace(STOPPED)
            self._instruction()

    def heed_breakpoints(self) -> None:
        """At every frame, since the program, and in a replay the machine, may have changed."""
        points = self.breakpoints
        if points.hit is not None:
            self.pace, self._leaving, self._unsettled = STOPPED, None, 0
        self.machine.stop_when = points.reached if points.chosen else None
        if points.chosen:
            points.aim(self.machine.memory, self.listing)

    def advance(self, seconds: float) -> None:
        pace = self.pace
        if self.machine.waiting and (pace is not STOPPED or self._leaving):
            self._scene.advance(seconds)  # nothing runs, but the cursor flashes
            return
        self._scene.advance(seconds * pace.speed)
        self._owed += seconds * (pace.lines_a_second + pace.instructions_a_second)
        if self._owed >= 1 and not self._leaving:
            self._owed %= 1
            if pace.lines_a_second:
                self._leaving = self._line(), self.statement
            else:
                self._instruction()
        self._run_to_next_line()

    def _line(self) -> object:
        place = self.listing.place(self.statement)
        return place.title, place.row

    def _instruction(self) -> bool:
        """Says whether BASIC has just moved on to another statement."""
        memory, points = self.machine.memory, self.breakpoints
        if points.chosen and points.reached(self.machine.registers.pc):
            self.heed_breakpoints()
            return False
        before = statement_pointer(memory)
        self._pointer = self.statement
        self.machine.step(whole_wait=True)
        if self._unsettled:
            self._unsettled -= 1
            return not self._unsettled
        if statement_pointer(memory) != before:
            self._unsettled = SETTLING
        return False

    def _run_to_next_line(self) -> None:
        """Going round a loop within one line counts too."""
        for _ in range(INSTRUCTIONS_A_FRAME):
            if not self._leaving or self.machine.waiting:
                return
            if self._instruction():
                line, statement = self._leaving
                moved_on = self._line() != line or self.statement < statement
                self._leaving = None if moved_on else (line, self.statement)
