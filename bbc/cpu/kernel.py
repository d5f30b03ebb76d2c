"""One 6502 instruction, in the plain Python that numba compiles.

`compiler` makes a copy for each opcode with that opcode's row of the data sheet filled in, so the
tests of `operation` and `mode` cost nothing when it runs.
"""

from typing import Any

# Slots in the state array that both cores share with the machine.
A, X, Y, P, SP, PC, CYCLES, IRQ, ADDRESS, GUARD, WATCHED = range(11)
SLOTS = 11
# GUARD is a mask, through which an address is seen when asking if it is ROM or a device.
GUARD_UP, GUARD_DOWN = 0xFFFF, 0

# Why a core has stopped.
DEADLINE = 0  # or, from one instruction, no reason at all
UNDOCUMENTED = 1  # PC is at the opcode
HARDWARE = 2  # the instruction at PC wants ADDRESS, and runs once the GUARD is down
UNMASKED = 3  # IRQ is asserted and the I flag has just been cleared
VECTORED = 4  # a jump through the WATCHED vector has landed in RAM

CARRY, ZERO, INTERRUPT, DECIMAL, OVERFLOW, NEGATIVE = 0x01, 0x02, 0x04, 0x08, 0x40, 0x80
ALWAYS_SET = 0x30
STACK, ROM, IO_START, IO_END, IRQ_VECTOR = 0x100, 0x8000, 0xFC00, 0xFF00, 0xFFFE

# Addressing modes, then operations. Each is a bit, so that `&` asks about several at once.
# fmt: off
IMPLIED, IMMEDIATE, ZP, ZP_INDEXED, ABSOLUTE, ABS_INDEXED, IND_X, IND_Y, INDIRECT, BY_Y = (
    1 << bit for bit in range(10)
)
(
    LOAD, BRANCH, STORE, COMPARE, COUNT, TRANSFER, JSR, RTS, ORA, AND, EOR, BIT, ADC, SBC, LEFT,
    RIGHT, FLAG, JMP, PHA, PLA, PHP, BRK, PLP, RTI, TXS, NOP,
) = (1 << bit for bit in range(26))
# fmt: on
_SETS_SIGN_AND_ZERO = LOAD | TRANSFER | COMPARE | COUNT | LEFT | RIGHT | ORA | AND | EOR | PLA


def execute(
    memory: Any,
    state: Any,
    operation: int,
    mode: int,
    cost: int,
    crossing: int,
    register: int,
    detail: int,
) -> int:
    """Carry out the instruction at PC, and say whether the machine is needed.

    The arguments after `state` are the fields of `opcodes.Instruction`.
    """
    start, p, sp = state[PC], state[P], state[SP]
    address, pc = (start + 1) & 0xFFFF, start + (1 if mode & IMPLIED else 2)

    if mode & ZP:
        address = memory[address] & 0xFF
    elif not mode & (IMPLIED | IMMEDIATE):
        low, index = memory[address], state[Y if mode & BY_Y else X]
        if mode & IND_Y:
            base = memory[low] + memory[(low + 1) & 0xFF] * 256
        elif mode & (ABSOLUTE | ABS_INDEXED | INDIRECT):
            base, pc = low + memory[(start + 2) & 0xFFFF] * 256, start + 3
        else:
            base = (low + index) & 0xFF
            if mode & IND_X:
                base = memory[base] + memory[(base + 1) & 0xFF] * 256
        address = (base + (index if mode & (IND_Y | ABS_INDEXED) else 0)) & 0xFFFF
        if not operation & (JMP | JSR) and IO_START <= address & state[GUARD] < IO_END:
            state[ADDRESS] = address
            return HARDWARE
        cost += crossing & ((base & 0xFF) + index) >> 8

    value, writable = memory[address] & 0xFF, address & state[GUARD] < ROM
    result, stop = 0, DEADLINE

    if operation & (LOAD | TRANSFER):
        result = state[register] = value if operation & LOAD else state[detail]
    elif operation & STORE:
        if writable:
            memory[address] = state[register]
    elif operation & COMPARE:
        result = state[register] - value
        p = p & ~CARRY | (result >= 0)
    elif operation & BIT:
        p = p & ~(NEGATIVE | OVERFLOW | ZERO) | value & (NEGATIVE | OVERFLOW)
        p |= 0 if state[A] & value else ZERO

    elif operation & (COUNT | LEFT | RIGHT):  # on a register, or in memory
        value = state[register] if mode & IMPLIED else value
        if operation & COUNT:
            result = value + detail
        elif operation & LEFT:  # `detail` lets the carry in, for a rotation
            result, p = value << 1 | p & detail, p & ~CARRY | value >> 7
        else:
            result, p = value >> 1 | (p & detail) << 7, p & ~CARRY | value & CARRY
        if mode & IMPLIED:
            state[register] = result & 0xFF
        elif writable:
            memory[address] = result

    elif operation & (ORA | AND | EOR):
        a = state[A]
        result = a | value if operation & ORA else a & value if operation & AND else a ^ value
        state[A] = result
    elif operation & (ADC | SBC):
        a, value = state[A], value if operation & ADC else value ^ 0xFF
        binary = total = signed = a + value + (p & CARRY)
        if p & DECIMAL:  # Z, and for SBC all the flags, still come from the binary sum
            units = (a & 0x0F) + (value & 0x0F) + (p & CARRY)
            tens = (a & 0xF0) + (value & 0xF0)
            if operation & ADC:
                signed = tens + (units if units < 10 else (units + 6) & 0x0F | 0x10)
                total = signed if signed < 0xA0 else (signed + 0x60) & 0xFF | 0x100
            else:
                total = tens + (units if units > 0x0F else (units - 6) & 0x0F)
                total = total if total > 0xFF else (total - 0x60) & 0xFF
        state[A] = total & 0xFF
        p &= ~(NEGATIVE | OVERFLOW | ZERO | CARRY)
        p |= signed & NEGATIVE | ((a ^ signed) & (value ^ signed) & 0x80) >> 1
        p |= (0 if binary & 0xFF else ZERO) | total >> 8

    elif operation & BRANCH:
        if p & register == detail:
            target = pc + (value ^ 0x80) - 0x80
            cost, pc = cost + (2 if (target ^ pc) & 0xFF00 else 1), target
    elif operation & JMP:
        pc = address
        if mode & INDIRECT:  # the pointer's high byte never comes from the next page
            pc = value + memory[address & 0xFF00 | (address + 1) & 0xFF] * 256
            if address == state[WATCHED] and pc < ROM:
                stop = VECTORED
    elif operation & (JSR | BRK):
        back = pc - 1 if operation & JSR else pc + 1
        memory[STACK + sp], memory[STACK + (sp - 1 & 0xFF)] = back >> 8, back
        state[SP], pc = sp - 2 & 0xFF, address
        if operation & BRK:
            memory[STACK + (sp - 2 & 0xFF)], state[SP] = p, sp - 3 & 0xFF
            p, pc = p | INTERRUPT, memory[IRQ_VECTOR] + memory[IRQ_VECTOR + 1] * 256
    elif operation & RTS:
        sp = state[SP] = sp + 2 & 0xFF
        pc = memory[STACK + (sp - 1 & 0xFF)] + memory[STACK + sp] * 256 + 1

    elif operation & (PHA | PHP):
        memory[STACK + sp], state[SP] = state[A] if operation & PHA else p, sp - 1 & 0xFF
    elif operation & PLA:
        sp = state[SP] = sp + 1 & 0xFF
        result = state[A] = memory[STACK + sp] & 0xFF
    elif operation & TXS:
        state[SP] = state[X]
    elif operation & (FLAG | PLP | RTI):
        if operation & FLAG:
            p = p & ~register | detail
        else:
            sp = state[SP] = sp + 1 & 0xFF
            p = memory[STACK + sp] | ALWAYS_SET
            if operation & RTI:
                sp = state[SP] = sp + 2 & 0xFF
                pc = memory[STACK + (sp - 1 & 0xFF)] + memory[STACK + sp] * 256
        if register == INTERRUPT and state[IRQ] and not p & INTERRUPT:
            stop = UNMASKED

    if operation & _SETS_SIGN_AND_ZERO:
        p = p & ~(NEGATIVE | ZERO) | result & NEGATIVE | (0 if result & 0xFF else ZERO)
    state[PC], state[P], state[CYCLES] = pc & 0xFFFF, p, state[CYCLES] + cost
    return stop
