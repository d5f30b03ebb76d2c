"""The reference core: py65, made to stop for the same reasons as `kernel.run`."""

from array import array
from collections.abc import Callable
from typing import Any

from py65.devices.mpu6502 import MPU

from bbc.cpu.kernel import (
    ADDRESS,
    ALWAYS_SET,
    CYCLES,
    DEADLINE,
    GRANTED,
    HARDWARE,
    INTERRUPT,
    IO_END,
    IO_START,
    IRQ,
    PC,
    ROM,
    SP,
    UNDOCUMENTED,
    UNMASKED,
    VECTORED,
    WATCHED,
    A,
    P,
    X,
    Y,
)

_DEC_ABSOLUTE, _JMP_INDIRECT = 0xCE, 0x6C
_UNMASKING = {0x28, 0x40, 0x58}  # PLP, RTI, CLI
_ADDRESSING = "AbsoluteAddr", "AbsoluteXAddr", "AbsoluteYAddr", "IndirectXAddr", "IndirectYAddr"

_CONSTANTS = "NEGATIVE", "OVERFLOW", "DECIMAL", "ZERO", "CARRY", "BYTE_WIDTH"

_CYCLES = list(MPU.cycletime)
_CYCLES[_DEC_ABSOLUTE] = 6  # py65 has 3
# Opcodes that the loop looks at more closely; py65 would skip an undocumented one in no time.
_SPECIAL = [not _CYCLES[code] or code in {*_UNMASKING, _JMP_INDIRECT} for code in range(256)]


class _HardwareError(Exception):
    """Abandons an instruction before it touches a device."""


class _Writes:
    """What py65 writes through, so that ROM stays as it is. Its reads go straight to memory."""

    def __init__(self, memory: bytearray, state: "array[int]") -> None:
        self.memory, self.state = memory, state

    def __setitem__(self, address: int, value: int) -> None:
        if address < ROM or address == self.state[GRANTED]:
            self.memory[address] = value


class _Core:
    def __init__(self, memory: bytearray, state: "array[int]") -> None:
        self.memory, self.state = memory, state
        self.mpu: Any = MPU(_Writes(memory, state))
        self.mpu.ByteAt = memory.__getitem__
        self.mpu.WordAt = lambda at: memory[at] | memory[at + 1 & 0xFFFF] << 8
        self.mpu.WrapAt = lambda at: memory[at] | memory[at & 0xFF00 | at + 1 & 0xFF] << 8
        for name in _CONSTANTS:  # Python finds these sooner on the object than on its class
            setattr(self.mpu, name, getattr(self.mpu, name))
        for name in _ADDRESSING:
            setattr(self.mpu, name, self._guarded(getattr(self.mpu, name)))

    def _guarded(self, addressing: Callable[[], int]) -> Callable[[], int]:
        state = self.state

        def guarded() -> int:
            address = addressing()
            if IO_START <= address < IO_END and address != state[GRANTED]:
                state[ADDRESS] = address
                raise _HardwareError
            return address

        return guarded

    def run(self, deadline: int) -> int:
        mpu, memory, state = self.mpu, self.memory, self.state
        mpu.a, mpu.x, mpu.y, mpu.p, mpu.sp, pc, cycles = state[: CYCLES + 1]
        instruct, crossing = mpu.instruct, mpu.extracycles
        stop = DEADLINE
        try:
            while cycles < deadline:
                opcode = memory[pc]
                mpu.pc, mpu.excycles, mpu.addcycles = pc + 1 & 0xFFFF, 0, crossing[opcode]
                if _SPECIAL[opcode]:
                    stop = self._special(opcode)
                    if stop:
                        if stop != UNDOCUMENTED:
                            pc, cycles = mpu.pc, cycles + _CYCLES[opcode]
                        break
                else:
                    instruct[opcode](mpu)
                pc = mpu.pc & 0xFFFF
                cycles += _CYCLES[opcode] + mpu.excycles
        except _HardwareError:
            stop = HARDWARE
        state[A], state[X], state[Y], state[P] = mpu.a, mpu.x, mpu.y, mpu.p | ALWAYS_SET
        state[SP], state[PC], state[CYCLES] = mpu.sp, pc, cycles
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
