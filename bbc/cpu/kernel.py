"""The 6502 as one table-driven function, in the plain Python that numba compiles.

Its shape is dictated by speed. Nothing is split into helpers. Modes and operations are single bits,
tested commonest first, which processors predict better than the jump table that == would become.
Every constant it uses is in this file, because numba's cache notices changes in no other.
"""

from typing import Any

# Slots in the state array that both cores share with the machine.
A, X, Y, P, SP, PC, CYCLES, IRQ, ADDRESS, GRANTED, WATCHED = range(11)
SLOTS = 11

# Why a core has stopped.
DEADLINE = 0
UNDOCUMENTED = 1  # PC is at the opcode
HARDWARE = 2  # the instruction at PC wants ADDRESS, and runs once that is GRANTED
UNMASKED = 3  # IRQ is asserted and the I flag has just been cleared
VECTORED = 4  # a jump through the WATCHED vector has landed in RAM

CARRY, ZERO, INTERRUPT, DECIMAL, OVERFLOW, NEGATIVE = 0x01, 0x02, 0x04, 0x08, 0x40, 0x80
ALWAYS_SET = 0x30
STACK, ROM, IO_START, IO_END, IRQ_VECTOR = 0x100, 0x8000, 0xFC00, 0xFF00, 0xFFFE

# An opcode's row in the decode table. REGISTER is a slot in the state, and DETAIL is a second
# register, a step or a value; for branches and flag operations REGISTER is the flag's bit.
OPERATION, MODE, COST, CROSSING, REGISTER, DETAIL = range(6)
ROW = 8

# fmt: off
IMPLIED, IMMEDIATE, ZP, ZP_INDEXED, ABSOLUTE, ABS_INDEXED, IND_X, IND_Y, INDIRECT, BY_Y = (
    1 << bit for bit in range(10)
)
(
    LOAD, BRANCH, STORE, COMPARE, COUNT, TRANSFER, JSR, RTS, ORA, AND, EOR, BIT, ADC, SBC, LEFT,
    RIGHT, FLAG, JMP, PHA, PLA, PHP, BRK, PLP, RTI, TXS, NOP,
) = (1 << bit for bit in range(26))
# fmt: on


def run(memory: Any, state: Any, decode: Any, deadline: int) -> int:
    """Execute until the cycle count reaches `deadline` or something needs the machine."""
    pc, cycles, p = state[PC], state[CYCLES], state[P]
    stop = DEADLINE

    while cycles < deadline:
        start = pc & 0xFFFF
        row = memory[start] * ROW
        operation, mode = decode[row + OPERATION], decode[row + MODE]
        register, detail = decode[row + REGISTER] & 0xFF, decode[row + DETAIL]
        address, pc = (start + 1) & 0xFFFF, start + 2

        if mode & ZP:
            address = memory[address] & 0xFF
        elif mode & IMPLIED:
            pc = start + 1
        elif not mode & IMMEDIATE:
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
            if IO_START <= address < IO_END and address != state[GRANTED]:  # noqa: SIM102
                if not operation & (JMP | JSR):
                    state[ADDRESS], pc, stop = address, start, HARDWARE
                    break
            cycles += decode[row + CROSSING] & ((base & 0xFF) + index) >> 8

        cycles += decode[row + COST]
        value = memory[address & 0xFFFF] & 0xFF

        if operation & (LOAD | TRANSFER):
            result = state[register] = value if operation & LOAD else state[detail & 0xFF]
        elif operation & BRANCH:
            if p & register == detail:
                target = pc + (value ^ 0x80) - 0x80
                cycles, pc = cycles + (2 if (target ^ pc) & 0xFF00 else 1), target
            continue
        elif operation & STORE:
            if address < ROM or address == state[GRANTED]:
                memory[address & 0xFFFF] = state[register]
            continue
        elif operation & COMPARE:
            result = state[register] - value
            p = p & ~CARRY | (result >= 0)

        elif operation & (COUNT | LEFT | RIGHT):  # on a register, or in memory
            value = state[register] if mode & IMPLIED else value
            if operation & COUNT:
                result = value + detail
            elif operation & LEFT:  # DETAIL lets the carry in, for a rotation
                result, p = value << 1 | p & detail, p & ~CARRY | value >> 7
            else:
                result, p = value >> 1 | (p & detail) << 7, p & ~CARRY | value & CARRY
            if mode & IMPLIED:
                state[register] = result & 0xFF
            elif address < ROM or address == state[GRANTED]:
                memory[address & 0xFFFF] = result

        elif operation & (JSR | BRK):
            sp, back = state[SP], pc - 1 if operation & JSR else pc + 1
            memory[STACK | sp & 0xFF], memory[STACK | (sp - 1) & 0xFF] = back >> 8, back
            state[SP], pc = (sp - 2) & 0xFF, address
            if operation & BRK:
                memory[STACK | (sp - 2) & 0xFF], state[SP] = p, (sp - 3) & 0xFF
                p, pc = p | INTERRUPT, memory[IRQ_VECTOR] + memory[IRQ_VECTOR + 1] * 256
            continue
        elif operation & RTS:
            sp = state[SP] = (state[SP] + 2) & 0xFF
            pc = memory[STACK | (sp - 1) & 0xFF] + memory[STACK | sp] * 256 + 1
            continue

        elif operation & (ORA | AND | EOR):
            a = state[A]
            result = a | value if operation & ORA else a & value if operation & AND else a ^ value
            state[A] = result
        elif operation & (ADC | SBC):
            a, value = state[A], value if operation & ADC else value ^ 0xFF
            result = total = signed = a + value + (p & CARRY)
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
            p |= (0 if result & 0xFF else ZERO) | total >> 8
            continue

        elif operation & (PHA | PHP):
            memory[STACK | state[SP] & 0xFF] = state[A] if operation & PHA else p
            state[SP] = (state[SP] - 1) & 0xFF
            continue
        elif operation & PLA:
            sp = state[SP] = (state[SP] + 1) & 0xFF
            result = state[A] = memory[STACK | sp] & 0xFF
        elif operation & JMP:
            pc = address
            if mode & INDIRECT:  # the pointer's high byte never comes from the next page
                pc = value + memory[address & 0xFF00 | (address + 1) & 0xFF] * 256
                if address == state[WATCHED] and pc < ROM:
                    stop = VECTORED
                    break
            continue
        elif operation & (FLAG | PLP | RTI):
            if operation & FLAG:
                p = p & ~register | detail
            else:
                sp = (state[SP] + 1) & 0xFF
                p = memory[STACK | sp] | ALWAYS_SET
                if operation & RTI:
                    sp = (sp + 2) & 0xFF
                    pc = memory[STACK | (sp - 1) & 0xFF] + memory[STACK | sp] * 256
                state[SP] = sp
            if state[IRQ] and register == INTERRUPT and not p & INTERRUPT:
                stop = UNMASKED
                break
            continue
        elif operation & BIT:
            p = p & ~(NEGATIVE | OVERFLOW | ZERO) | value & (NEGATIVE | OVERFLOW)
            p |= 0 if state[A] & value else ZERO
            continue
        elif operation & (TXS | NOP):
            state[SP] = state[X if operation & TXS else SP]
            continue
        else:
            pc, stop = start, UNDOCUMENTED
            break

        p = p & ~(NEGATIVE | ZERO) | result & NEGATIVE | (0 if result & 0xFF else ZERO)

    state[PC], state[CYCLES], state[P] = pc & 0xFFFF, cycles, p
    return stop
