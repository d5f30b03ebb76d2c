"""The reference core: py65, made to stop for the same reasons as `kernel.execute`."""

from array import array
from collections.abc import Callable
from typing import Any

from py65.devices.mpu6502 import MPU

from bbc.cpu import kernel as k
from bbc.cpu.opcodes import UNDOCUMENTED
from bbc.cpu.py65_bus import HardwareError, Mpu
from bbc.cpu.py65_undocumented import HANDLERS

_DEC_ABSOLUTE, _JMP_INDIRECT = 0xCE, 0x6C
_UNMASKING = {0x28, 0x40, 0x58}  # PLP, RTI, CLI

_CYCLES = [
    UNDOCUMENTED[code].cost if code in UNDOCUMENTED else MPU.cycletime[code] for code in range(256)
]
_CYCLES[_DEC_ABSOLUTE] = 6  # py65 has 3
_HANDLERS = [HANDLERS.get(code, MPU.instruct[code]) for code in range(256)]
# Opcodes that the loop looks at more closely; py65 would skip one that jams in no time.
_SPECIAL = {code for code in range(256) if not _CYCLES[code]} | {*_UNMASKING, _JMP_INDIRECT}
_TABLE = [(None if code in _SPECIAL else _HANDLERS[code], _CYCLES[code]) for code in range(256)]


class _Core:
    def __init__(self, memory: bytearray, state: "array[int]") -> None:
        self.memory, self.state = memory, state
        self.mpu: Any = Mpu(memory, state)

    def run(self, deadline: int) -> int:
        mpu, memory, state, table = self.mpu, self.memory, self.state, _TABLE
        mpu.a, mpu.x, mpu.y, mpu.p, mpu.sp, pc, cycles = state[: k.CYCLES + 1]
        left, mpu.excycles, stop = deadline - cycles, 0, k.DEADLINE
        try:
            while left > mpu.excycles:
                instruction, cost = table[memory[pc]]
                mpu.pc = pc + 1 if pc < 0xFFFF else 0
                if instruction:
                    instruction(mpu)
                elif stop := self._special(memory[pc]):
                    if stop != k.JAMMED:
                        pc, left = mpu.pc, left - cost
                    break
                pc = mpu.pc & 0xFFFF
                left -= cost
                if mpu.slowed:  # to fall in with the 1 MHz bus
                    odd = deadline - left + mpu.excycles & 1
                    left -= 2 + odd if mpu.slowed > 1 else 2 - odd
                    mpu.slowed = 0
        except HardwareError:
            stop = k.HARDWARE
        state[k.A], state[k.X], state[k.Y], state[k.P] = mpu.a, mpu.x, mpu.y, mpu.p | k.ALWAYS_SET
        state[k.SP], state[k.PC], state[k.CYCLES] = mpu.sp, pc, deadline - left + mpu.excycles
        return stop

    def _special(self, opcode: int) -> int:
        mpu = self.mpu
        if not _CYCLES[opcode]:
            return k.JAMMED
        pointer = mpu.WordAt(mpu.pc)
        mpu.instruct[opcode](mpu)
        if opcode == _JMP_INDIRECT:
            self.state[k.ADDRESS] = mpu.pc
            return k.VECTORED if pointer == self.state[k.WATCHED] and mpu.pc < k.ROM else k.DEADLINE
        return k.UNMASKED if self.state[k.IRQ] and not mpu.p & k.INTERRUPT else k.DEADLINE


def core(memory: bytearray, state: "array[int]", aide: str | None = None) -> Callable[[int], int]:
    return _Core(memory, state).run
