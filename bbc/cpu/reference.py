"""The reference core: py65, made to stop for the same reasons as `kernel.execute`."""

# ruff: noqa: N802 - py65's names

from array import array
from collections.abc import Callable
from typing import Any

from py65.devices.mpu6502 import MPU

from bbc.cpu import opcodes
from bbc.cpu.kernel import (
    ADDRESS,
    ALWAYS_SET,
    CYCLES,
    DEADLINE,
    GUARD,
    HARDWARE,
    INTERRUPT,
    IO_END,
    IO_START,
    IRQ,
    NEGATIVE,
    PC,
    ROM,
    SP,
    UNDOCUMENTED,
    UNMASKED,
    VECTORED,
    WATCHED,
    ZERO,
    A,
    P,
    X,
    Y,
)

_DEC_ABSOLUTE, _JMP_INDIRECT = 0xCE, 0x6C
_UNMASKING = {0x28, 0x40, 0x58}  # PLP, RTI, CLI
_CONSTANTS = "NEGATIVE", "OVERFLOW", "DECIMAL", "ZERO", "CARRY", "BYTE_WIDTH"

_CYCLES = list(MPU.cycletime)
_CYCLES[_DEC_ABSOLUTE] = 6  # py65 has 3
# Opcodes that the loop looks at more closely; py65 would skip an undocumented one in no time.
_SPECIAL = {code for code in range(256) if not _CYCLES[code]} | {*_UNMASKING, _JMP_INDIRECT}
_TABLE = [
    (None if code in _SPECIAL else MPU.instruct[code], _CYCLES[code], MPU.extracycles[code])
    for code in range(256)
]
_SIGN_AND_ZERO = [ZERO, *(value & NEGATIVE for value in range(1, 256))]
_OTHER_FLAGS = 0xFF ^ NEGATIVE ^ ZERO


class _HardwareError(Exception):
    """Abandons an instruction before it touches a device."""


class _LostWrite:
    """Stands in for py65's memory until it has swallowed one write."""

    def __init__(self, mpu: Any) -> None:
        self._mpu, self._memory = mpu, mpu.memory

    def __setitem__(self, address: int, value: int) -> None:
        self._mpu.memory = self._memory


class _Mpu(MPU):  # type: ignore[misc]
    """py65's own instructions, over a bus with ROM and devices on it.

    Its busiest helpers are replaced by ones that make fewer calls.
    """

    # Python finds a slot much sooner than an attribute of a class, or one of many on an object.
    __slots__ = (
        *("a", "x", "y", "p", "sp", "pc", "excycles", "addcycles", "memory", "ByteAt"),
        *("byteMask", "addrMask", "addrHighMask", "spBase", "_bytes", "_state", *_CONSTANTS),
    )
    p: int
    memory: Any

    def __init__(self, memory: bytearray, state: "array[int]") -> None:
        for name in _CONSTANTS:
            setattr(self, name, getattr(MPU, name))
        self._bytes, self._state, self.ByteAt = memory, state, memory.__getitem__
        super().__init__(memory)

    def _above_ram(self, address: int) -> int:
        if self._state[GUARD]:
            if IO_START <= address < IO_END:
                self._state[ADDRESS] = address
                raise _HardwareError
            if opcodes.writes(self._bytes[self.pc - 1]):
                self.memory = _LostWrite(self)
        return address

    def WordAt(self, at: int) -> int:
        return self._bytes[at] | self._bytes[at + 1 & 0xFFFF] << 8

    def WrapAt(self, at: int) -> int:
        return self._bytes[at] | self._bytes[at & 0xFF00 | at + 1 & 0xFF] << 8

    def ImmediateByte(self) -> int:
        return self._bytes[self.pc]

    ZeroPageAddr = ImmediateByte

    def AbsoluteAddr(self) -> int:
        address = self.WordAt(self.pc)
        return address if address < ROM else self._above_ram(address)

    def AbsoluteXAddr(self) -> int:
        address: int = MPU.AbsoluteXAddr(self)
        return address if address < ROM else self._above_ram(address)

    def AbsoluteYAddr(self) -> int:
        address: int = MPU.AbsoluteYAddr(self)
        return address if address < ROM else self._above_ram(address)

    def IndirectXAddr(self) -> int:
        address: int = MPU.IndirectXAddr(self)
        return address if address < ROM else self._above_ram(address)

    def IndirectYAddr(self) -> int:
        address: int = MPU.IndirectYAddr(self)
        return address if address < ROM else self._above_ram(address)

    # py65's stores pick up `memory` before they work out the address, too soon for `_LostWrite`.
    def opSTA(self, addressing: Callable[[], int]) -> None:
        address = addressing()
        self.memory[address] = self.a

    def opSTX(self, addressing: Callable[[], int]) -> None:
        address = addressing()
        self.memory[address] = self.x

    def opSTY(self, addressing: Callable[[], int]) -> None:
        address = addressing()
        self.memory[address] = self.y

    def FlagsNZ(self, value: int) -> None:
        self.p = self.p & _OTHER_FLAGS | _SIGN_AND_ZERO[value]


class _Core:
    def __init__(self, memory: bytearray, state: "array[int]") -> None:
        self.memory, self.state = memory, state
        self.mpu: Any = _Mpu(memory, state)

    def run(self, deadline: int) -> int:
        mpu, memory, state, table = self.mpu, self.memory, self.state, _TABLE
        mpu.a, mpu.x, mpu.y, mpu.p, mpu.sp, pc, cycles = state[: CYCLES + 1]
        left, stop = deadline - cycles, DEADLINE
        try:
            while left > 0:
                instruction, cost, mpu.addcycles = table[memory[pc]]
                mpu.pc = pc + 1 & 0xFFFF
                mpu.excycles = cost
                if instruction:
                    instruction(mpu)
                elif stop := self._special(memory[pc]):
                    if stop != UNDOCUMENTED:
                        pc, left = mpu.pc, left - cost
                    break
                pc = mpu.pc & 0xFFFF
                left -= mpu.excycles
        except _HardwareError:
            stop = HARDWARE
        state[A], state[X], state[Y], state[P] = mpu.a, mpu.x, mpu.y, mpu.p | ALWAYS_SET
        state[SP], state[PC], state[CYCLES] = mpu.sp, pc, deadline - left
        return stop

    def _special(self, opcode: int) -> int:
        mpu = self.mpu
        if not _CYCLES[opcode]:
            return UNDOCUMENTED
        pointer = mpu.WordAt(mpu.pc)
        mpu.instruct[opcode](mpu)
        if opcode == _JMP_INDIRECT:
            return VECTORED if pointer == self.state[WATCHED] and mpu.pc < ROM else DEADLINE
        return UNMASKED if self.state[IRQ] and not mpu.p & INTERRUPT else DEADLINE


def core(memory: bytearray, state: "array[int]") -> Callable[[int], int]:
    return _Core(memory, state).run
