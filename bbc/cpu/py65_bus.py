"""py65's own instructions, over a bus with ROM and devices on it.

Most of py65's time goes in calls, so its busiest helpers are replaced by ones that make fewer.
"""

# ruff: noqa: N802 - py65's names

from array import array
from collections.abc import Callable
from typing import Any

from py65.devices.mpu6502 import MPU

from bbc.cpu import opcodes
from bbc.cpu.kernel import (
    ADDRESS,
    CARRY,
    IN_PASSING,
    IO_END,
    IO_START,
    NEGATIVE,
    OPEN,
    ROM,
    STACK,
    WRITABLE_END,
    ZERO,
)

Addressing = Callable[[], int]

_CONSTANTS = "NEGATIVE", "OVERFLOW", "DECIMAL", "ZERO", "CARRY", "BYTE_WIDTH"
_SIGN_AND_ZERO = [ZERO, *(value & NEGATIVE for value in range(1, 256))]
_OTHER_FLAGS = 0xFF ^ NEGATIVE ^ ZERO
_UNCOMPARED_FLAGS = _OTHER_FLAGS ^ CARRY
# By the difference: a negative one counts from the end of the list.
_COMPARISONS = [*(flags | CARRY for flags in _SIGN_AND_ZERO), *_SIGN_AND_ZERO]
_OFFSETS = [*range(1, 129), *range(-127, 1)]  # from a branch's operand to its target


class HardwareError(Exception):
    """Abandons an instruction before it touches a device."""


class _LostWrite:
    """Stands in for py65's memory until it has swallowed one write."""

    def __init__(self, mpu: Any) -> None:
        self._mpu, self._memory = mpu, mpu.memory

    def __setitem__(self, address: int, value: int) -> None:
        self._mpu.memory = self._memory


class Mpu(MPU):  # type: ignore[misc]
    """Within an instruction, `pc` is at the operand. `excycles` only ever grows."""

    # Python finds a slot much sooner than an attribute of a class, or one of many on an object.
    __slots__ = (
        *("a", "x", "y", "p", "sp", "pc", "excycles", "memory", "ByteAt"),
        *("byteMask", "spBase", "_bytes", "_state", "slowed", *_CONSTANTS),
    )
    p: int
    sp: int
    pc: int
    excycles: int
    memory: Any

    def __init__(self, memory: bytearray, state: "array[int]") -> None:
        for name in _CONSTANTS:
            setattr(self, name, getattr(MPU, name))
        self._bytes, self._state, self.ByteAt = memory, state, memory.__getitem__
        super().__init__(memory)
        self.slowed = 0  # its slow cycles: at the open register, and perhaps the page before

    def above_ram(self, address: int) -> int:
        state = self._state
        refused = address >= state[WRITABLE_END] and self._bytes[self.pc - 1] in opcodes.WRITERS
        if IO_START <= address < IO_END:
            if refused or address != state[OPEN]:
                state[ADDRESS] = address
                raise HardwareError
            self.slowed = 1
        elif refused:
            self.memory = _LostWrite(self)
        return address

    def pass_devices(self, early: int, address: int) -> None:
        """Indexing reads `early` before it has carried into the page of `address`."""
        if IO_START <= early < IO_END and not IO_START <= address < IO_END:
            self._state[ADDRESS] = IN_PASSING | early
            if self._state[ADDRESS] != self._state[OPEN]:
                raise HardwareError

    def _indexed(self, low: int, high: int) -> int:
        """`low` has had the index added."""
        address = low + high * 256 & 0xFFFF
        if address >= IO_END:
            self.pass_devices(high << 8 | low & 0xFF, address)
        if address >= ROM:
            self.above_ram(address)
        if low > 0xFF:
            self.excycles += opcodes.INSTRUCTIONS[self._bytes[self.pc - 1]].crossing
            self.slowed *= 2
        return address

    def WordAt(self, at: int) -> int:
        return self._bytes[at] + self._bytes[at + 1 & 0xFFFF] * 256

    def ImmediateByte(self) -> int:
        return self._bytes[self.pc]

    ZeroPageAddr = ImmediateByte

    def AbsoluteAddr(self) -> int:
        address = self.WordAt(self.pc)
        return address if address < ROM else self.above_ram(address)

    def AbsoluteXAddr(self) -> int:
        return self._indexed(self._bytes[self.pc] + self.x, self._bytes[self.pc + 1 & 0xFFFF])

    def AbsoluteYAddr(self) -> int:
        return self._indexed(self._bytes[self.pc] + self.y, self._bytes[self.pc + 1 & 0xFFFF])

    def IndirectXAddr(self) -> int:
        address: int = MPU.IndirectXAddr(self)
        return address if address < ROM else self.above_ram(address)

    def IndirectYAddr(self) -> int:
        memory = self._bytes
        pointer = memory[self.pc]
        low: int = memory[pointer] + self.y
        high = memory[pointer + 1 & 0xFF]
        return high * 256 + low if low < 256 and high < 0x80 else self._indexed(low, high)

    def FlagsNZ(self, value: int) -> None:
        self.p = self.p & _OTHER_FLAGS | _SIGN_AND_ZERO[value]

    def opLDA(self, addressing: Addressing) -> None:
        self.a = value = self._bytes[addressing()]
        self.p = self.p & _OTHER_FLAGS | _SIGN_AND_ZERO[value]

    def opLDY(self, addressing: Addressing) -> None:
        self.y = value = self._bytes[addressing()]
        self.p = self.p & _OTHER_FLAGS | _SIGN_AND_ZERO[value]

    def opCMPR(self, addressing: Addressing, register: int) -> None:
        self.p = self.p & _UNCOMPARED_FLAGS | _COMPARISONS[register - self._bytes[addressing()]]

    # py65's stores pick up `memory` before they work out the address, too soon for `_LostWrite`.
    def opSTA(self, addressing: Addressing) -> None:
        address = addressing()
        self.memory[address] = self.a

    def opSTX(self, addressing: Addressing) -> None:
        address = addressing()
        self.memory[address] = self.x

    def opSTY(self, addressing: Addressing) -> None:
        address = addressing()
        self.memory[address] = self.y

    def BranchRelAddr(self) -> None:
        pc = self.pc
        self.pc = target = pc + _OFFSETS[self._bytes[pc]]
        self.excycles += 1 if target >> 8 == pc + 1 >> 8 else 2

    def stPushWord(self, word: int) -> None:
        memory, sp = self._bytes, self.sp
        memory[STACK + sp], memory[STACK + (sp - 1 & 0xFF)] = word >> 8 & 0xFF, word & 0xFF
        self.sp = sp - 2 & 0xFF

    def stPopWord(self) -> int:
        self.sp = sp = self.sp + 2 & 0xFF
        return self._bytes[STACK + (sp - 1 & 0xFF)] + self._bytes[STACK + sp] * 256
