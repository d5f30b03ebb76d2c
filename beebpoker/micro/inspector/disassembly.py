"""The next few instructions, from py65, in the BBC Micro's own notation."""

from typing import NamedTuple

from py65.devices.mpu6502 import MPU
from py65.disassembler import Disassembler
from py65.utils.addressing import AddressParser

from bbc.mos import addresses as at
from bbc.mos.tables import TRAP_OPCODE, Trap

_OS_ENTRIES = {name: a for name, a in vars(at).items() if name.startswith("OS") and a >= 0xFFB9}
_TRAPS = {trap.value: trap.name for trap in Trap}


class Instruction(NamedTuple):
    address: int
    code: bytes
    text: str


def disassemble(memory: bytearray, address: int, count: int) -> list[Instruction]:
    wrapped = memory + memory[:2]
    disassembler = Disassembler(MPU(wrapped, pc=0), AddressParser(labels=_OS_ENTRIES))
    instructions = []
    for _ in range(count):
        opcode, operand = wrapped[address : address + 2]
        if address >= at.OS_ROM and opcode == TRAP_OPCODE and operand in _TRAPS:
            length, text = 2, f"OS: {_TRAPS[operand].lower()}"
        else:
            length, text = disassembler.instruction_at(address)
            text = text.upper().replace("$", "&")
        instructions.append(Instruction(address, bytes(wrapped[address : address + length]), text))
        address = address + length & 0xFFFF
    return instructions
