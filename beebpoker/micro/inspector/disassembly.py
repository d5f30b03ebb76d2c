"""The instructions to come, in the BBC Micro's own notation."""

from collections.abc import Iterator
from typing import NamedTuple

from py65.devices.mpu6502 import MPU
from py65.disassembler import Disassembler
from py65.utils.addressing import AddressParser

from bbc import Machine
from bbc.cpu import kernel as k
from bbc.cpu.opcodes import UNDOCUMENTED, UNDOCUMENTED_NAMES
from bbc.mos import addresses as at
from bbc.mos.tables import TRAP_OPCODE, Trap

OS_ENTRIES = {name: a for name, a in vars(at).items() if name.startswith("OS") and a >= 0xFFB9}
_CALLS = {
    trap.value: f"OS{trap.name}" if f"OS{trap.name}" in OS_ENTRIES else f"OS {trap.name.lower()}"
    for trap in Trap
}
_MODES = {  # as py65 names them
    k.IMPLIED: "imp",
    k.IMMEDIATE: "imm",
    k.ZP: "zpg",
    k.ZP_INDEXED: "zpx",
    k.ZP_INDEXED | k.BY_Y: "zpy",
    k.ABSOLUTE: "abs",
    k.ABS_INDEXED: "abx",
    k.ABS_INDEXED | k.BY_Y: "aby",
    k.IND_X: "inx",
    k.IND_Y | k.BY_Y: "iny",
}
_OPCODES = [
    (UNDOCUMENTED_NAMES[code], _MODES[UNDOCUMENTED[code].mode]) if code in UNDOCUMENTED else usual
    for code, usual in enumerate(MPU.disassemble)
]
_JMP, _JMP_INDIRECT, _RTS = 0x4C, 0x6C, 0x60
_MOVING_THE_STACK = {"PHA", "PHP", "PLA", "PLP", "TXS"}
_ENDINGS = {"BRK", "RTI", "RTS", "???"}


class Instruction(NamedTuple):
    address: int
    code: bytes  # none for an OS call, which is Python
    text: str


def next_instructions(machine: Machine) -> Iterator[Instruction]:
    """Jumps and returns are followed, since what lies after one may be no code at all."""
    memory, address = machine.memory + machine.memory[:2], machine.registers.pc
    mpu = MPU(memory, pc=0)
    mpu.disassemble = _OPCODES
    disassembler = Disassembler(mpu, AddressParser(labels=OS_ENTRIES))
    stack = range(k.STACK + machine.registers.sp + 1, k.STACK + 0xFF, 2)
    returns: Iterator[int] = (mpu.WordAt(place) + 1 & 0xFFFF for place in stack)
    doing = "waits for a key" if machine.waiting else "is under way"
    while True:
        following: int | None
        if address == at.RESUME:
            following = next(returns, None)
            yield Instruction(
                address, b"", f"{_call_at(memory, following, -2) or 'The OS'} {doing}"
            )
        elif call := _call_at(memory, address):
            following = address + 2
            yield Instruction(address, b"", f"{call}, in Python")
        else:
            length, text = disassembler.instruction_at(address)
            code, following = bytes(memory[address : address + length]), address + length
            text = text.upper().replace("$", "&")
            yield Instruction(address, code, text.replace("???", "(halts the 6502)"))
            if text in _MOVING_THE_STACK:
                returns = iter(())
            elif text in _ENDINGS:
                following = next(returns, None) if code[0] == _RTS else None
            elif code[0] in (_JMP, _JMP_INDIRECT):
                target = int.from_bytes(code[1:], "little")
                following = target if code[0] == _JMP else mpu.WrapAt(target)
        if following is None:
            return
        address, doing = following & 0xFFFF, "goes on"


def _call_at(memory: bytearray, address: int | None, offset: int = 0) -> str | None:
    if address is None or address < at.OS_ROM or memory[address + offset] != TRAP_OPCODE:
        return None
    return _CALLS.get(memory[address + offset + 1])
