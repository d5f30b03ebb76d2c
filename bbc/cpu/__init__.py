"""The 6502: two cores behind one interface."""

from array import array
from collections.abc import Callable
from typing import NamedTuple

from bbc.cpu.choice import choose
from bbc.cpu.choice import must_compile as must_compile
from bbc.cpu.kernel import (
    ALWAYS_SET,
    CYCLES,
    INTERRUPT,
    IRQ_VECTOR,
    PC,
    ROM,
    SLOTS,
    SP,
    STACK,
    WATCHED,
    WRITABLE_END,
    P,
)

HZ = 2_000_000
_NOWHERE = -1
_SIDEWAYS_END = 0xC000
_BREAK_FLAG = 0x10
_INTERRUPT_CYCLES = 7


class Registers(NamedTuple):
    a: int
    x: int
    y: int
    p: int
    sp: int
    pc: int

    @property
    def carry(self) -> bool:
        return bool(self.p & 1)


class Cpu:
    """`state` has the slots named in `kernel`; `run(deadline)` returns why it stopped.

    `aide` names a module: see `bbc.cpu.aide`.
    """

    def __init__(self, memory: bytearray, core: str = "auto", aide: str | None = None) -> None:
        self._core, self._aide = choose(core, aide), aide
        self.name = "fast" if self._core.__name__.endswith("fast") else "py65"
        self.memory = memory
        self.state = array("q", [0] * SLOTS)
        self.state[WATCHED] = _NOWHERE
        self.run: Callable[[int], int] = self._core.core(memory, self.state, aide)
        self.run_aided: Callable[[int], int] | None = None
        self.reset()

    def brief_aide(self, words: "array[int]", registers: bytearray) -> None:
        if self._aide and self.name == "fast":
            buffers = self.memory, self.state, words, registers
            self.run_aided = self._core.aided_core(self._aide, *buffers)

    @property
    def registers(self) -> Registers:
        return Registers(*self.state[: PC + 1])

    def reset(self) -> None:
        self.state[P], self.state[SP] = ALWAYS_SET | INTERRUPT, 0xFF
        self._jump_through(IRQ_VECTOR - 2)

    def allow_sideways_writes(self, allowed: bool) -> None:
        self.state[WRITABLE_END] = _SIDEWAYS_END if allowed else ROM

    def push(self, value: int) -> None:
        self.memory[STACK + self.state[SP]] = value
        self.state[SP] = self.state[SP] - 1 & 0xFF

    def push_word(self, value: int) -> None:
        self.push(value >> 8)
        self.push(value & 0xFF)

    def interrupt(self) -> None:
        """Take an IRQ. The caller holds it back while the I flag is set."""
        self.push_word(self.state[PC])
        self.push(self.state[P] & ~_BREAK_FLAG)
        self.state[P] |= INTERRUPT
        self.state[CYCLES] += _INTERRUPT_CYCLES
        self._jump_through(IRQ_VECTOR)

    def _jump_through(self, vector: int) -> None:
        self.state[PC] = self.memory[vector] | self.memory[vector + 1] << 8
