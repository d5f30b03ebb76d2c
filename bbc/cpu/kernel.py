"""The 6502 as one table-driven function, in the plain Python that numba compiles.

Its shape is dictated by speed: registers live in locals, and nothing is split into helpers.
Every constant it uses is in this file, because numba's cache notices changes in no other.
"""

# ruff: noqa: SIM109 (a chain of == becomes one jump table, and `in` does not)
from typing import Any

# Slots in the state array that both cores share with the machine.
A, X, Y, P, SP, PC, CYCLES, IRQ, ADDRESS, GRANTED, WATCHED = range(11)
SLOTS = 11

# Why a core stopped.
DEADLINE = 0
UNDOCUMENTED = 1  # PC is at the opcode
HARDWARE = 2  # the instruction at PC wants ADDRESS, and runs once that is GRANTED
UNMASKED = 3  # IRQ is asserted and the I flag has just been cleared
VECTORED = 4  # a jump through the WATCHED vector has landed in RAM

CARRY, ZERO, INTERRUPT, DECIMAL, OVERFLOW, NEGATIVE = 0x01, 0x02, 0x04, 0x08, 0x40, 0x80
ALWAYS_SET = 0x30
STACK, ROM, IO_START, IO_END, IRQ_VECTOR = 0x100, 0x8000, 0xFC00, 0xFF00, 0xFFFE

# fmt: off
IMPLIED, IMMEDIATE, ZP, ZP_X, ZP_Y, ABSOLUTE, ABS_X, ABS_Y, IND_X, IND_Y, INDIRECT = range(11)
(
    NONE, LDA, LDX, LDY, STA, STX, STY, ORA, AND, EOR, BIT, ADC, SBC, CMP, CPX, CPY, ASL, LSR,
    ROL, ROR, INC, DEC, INX, INY, DEX, DEY, TAX, TAY, TXA, TYA, TSX, TXS, PHA, PLA, PHP, PLP, JMP,
    JSR, RTS, RTI, BRK, BPL, BMI, BVC, BVS, BCC, BCS, BNE, BEQ, CLC, SEC, CLI, SEI, CLV, CLD, SED,
    NOP,
) = range(57)
# fmt: on


def run(memory: Any, state: Any, decode: Any, deadline: int) -> int:
    """Execute until the cycle count reaches `deadline` or something needs the machine.

    `decode` has four bytes for each opcode: operation, mode, cycles, and the page-crossing penalty.
    """
    a, x, y, sp = state[A] & 0xFF, state[X] & 0xFF, state[Y] & 0xFF, state[SP] & 0xFF
    pc, cycles, p = state[PC] & 0xFFFF, state[CYCLES], state[P]
    # N is bit 7 of n, Z is set when z is 0, and p holds V, D and I.
    n, z, c = p, ~p & ZERO, p & CARRY
    p &= OVERFLOW | DECIMAL | INTERRUPT
    stop = DEADLINE

    while cycles < deadline:
        start = pc
        row = memory[pc & 0xFFFF] * 4
        operation, mode, cost = decode[row], decode[row + 1], int(decode[row + 2])
        low = memory[(pc + 1) & 0xFFFF]

        if mode == IMPLIED:
            address = 0
            pc += 1
        elif mode == IMMEDIATE:
            address = (pc + 1) & 0xFFFF
            pc += 2
        elif mode == ZP:
            address = low
            pc += 2
        elif mode == ZP_X:
            address = (low + x) & 0xFF
            pc += 2
        elif mode == ZP_Y:
            address = (low + y) & 0xFF
            pc += 2
        else:
            if mode == IND_Y:
                base = memory[low] + memory[(low + 1) & 0xFF] * 256
                address = (base + y) & 0xFFFF
                pc += 2
            elif mode == IND_X:
                base = address = memory[(low + x) & 0xFF] + memory[(low + x + 1) & 0xFF] * 256
                pc += 2
            else:
                base = low + memory[(pc + 2) & 0xFFFF] * 256
                address = (base + (x if mode == ABS_X else y if mode == ABS_Y else 0)) & 0xFFFF
                pc += 3
            if (base ^ address) & 0xFF00:
                cost += decode[row + 3]
            jumps = operation == JMP or operation == JSR
            if IO_START <= address < IO_END and address != state[GRANTED] and not jumps:
                state[ADDRESS], pc, stop = address, start, HARDWARE
                break

        cycles += cost
        address &= 0xFFFF
        value = memory[address]
        result = -1  # to be written back, if not negative
        taken = False

        if operation == LDA:
            n = z = a = value
        elif operation == LDX:
            n = z = x = value
        elif operation == LDY:
            n = z = y = value
        elif operation == STA:
            result = a
        elif operation == STX:
            result = x
        elif operation == STY:
            result = y
        elif operation == ORA:
            n = z = a = a | value
        elif operation == AND:
            n = z = a = a & value
        elif operation == EOR:
            n = z = a = a ^ value
        elif operation == BIT:
            n, z, p = value, a & value, p & ~OVERFLOW | value & OVERFLOW
        elif operation == ADC:
            total = a + value + c
            z = total & 0xFF
            if p & DECIMAL:
                units = (a & 0x0F) + (value & 0x0F) + c
                if units > 9:
                    units = (units + 6) & 0x0F | 0x10
                total = (a & 0xF0) + (value & 0xF0) + units
            n, p = total, p & ~OVERFLOW | ((a ^ total) & (value ^ total) & 0x80) >> 1
            if p & DECIMAL and total >= 0xA0:
                total += 0x60
            a, c = total & 0xFF, int(total > 0xFF)
        elif operation == SBC:
            total = a - value - 1 + c
            n = z = total & 0xFF
            p = p & ~OVERFLOW | ((a ^ value) & (a ^ total) & 0x80) >> 1
            if p & DECIMAL:
                units = (a & 0x0F) - (value & 0x0F) - 1 + c
                if units < 0:
                    units = ((units - 6) & 0x0F) - 0x10
                total = (a & 0xF0) - (value & 0xF0) + units
                if total < 0:
                    total -= 0x60
            a, c = total & 0xFF, int(total >= 0)
        elif operation == CMP:
            n, z, c = a - value, a - value, int(a >= value)
        elif operation == CPX:
            n, z, c = x - value, x - value, int(x >= value)
        elif operation == CPY:
            n, z, c = y - value, y - value, int(y >= value)
        elif operation == ASL or operation == ROL:
            shifted = (a if mode == IMPLIED else value) << 1 | (c if operation == ROL else 0)
            n, z, c = shifted, shifted & 0xFF, shifted >> 8
            a, result = (z, -1) if mode == IMPLIED else (a, z)
        elif operation == LSR or operation == ROR:
            shifted = (a if mode == IMPLIED else value) | (c << 8 if operation == ROR else 0)
            n, z, c = shifted >> 1, shifted >> 1, shifted & 1
            a, result = (z, -1) if mode == IMPLIED else (a, z)
        elif operation == INC:
            n = z = result = (value + 1) & 0xFF
        elif operation == DEC:
            n = z = result = (value - 1) & 0xFF
        elif operation == INX:
            n = z = x = (x + 1) & 0xFF
        elif operation == INY:
            n = z = y = (y + 1) & 0xFF
        elif operation == DEX:
            n = z = x = (x - 1) & 0xFF
        elif operation == DEY:
            n = z = y = (y - 1) & 0xFF
        elif operation == TAX:
            n = z = x = a
        elif operation == TAY:
            n = z = y = a
        elif operation == TXA:
            n = z = a = x
        elif operation == TYA:
            n = z = a = y
        elif operation == TSX:
            n = z = x = sp
        elif operation == TXS:
            sp = x
        elif operation == BPL:
            taken = not n & NEGATIVE
        elif operation == BMI:
            taken = bool(n & NEGATIVE)
        elif operation == BVC:
            taken = not p & OVERFLOW
        elif operation == BVS:
            taken = bool(p & OVERFLOW)
        elif operation == BCC:
            taken = c == 0
        elif operation == BCS:
            taken = c != 0
        elif operation == BNE:
            taken = z != 0
        elif operation == BEQ:
            taken = z == 0
        elif operation == CLC:
            c = 0
        elif operation == SEC:
            c = 1
        elif operation == SEI:
            p |= INTERRUPT
        elif operation == CLV:
            p &= ~OVERFLOW
        elif operation == CLD:
            p &= ~DECIMAL
        elif operation == SED:
            p |= DECIMAL
        elif operation == PHA:
            memory[STACK + (sp & 0xFF)] = a
            sp = (sp - 1) & 0xFF
        elif operation == PLA:
            sp = (sp + 1) & 0xFF
            n = z = a = memory[STACK + sp]
        elif operation == JSR:
            memory[STACK + (sp & 0xFF)] = (pc - 1) >> 8 & 0xFF
            memory[STACK + ((sp - 1) & 0xFF)] = (pc - 1) & 0xFF
            sp, pc = (sp - 2) & 0xFF, address
        elif operation == RTS:
            pc = memory[STACK + ((sp + 1) & 0xFF)] + memory[STACK + ((sp + 2) & 0xFF)] * 256 + 1
            sp = (sp + 2) & 0xFF
        elif operation == JMP:
            pc = address
            if mode == INDIRECT:  # the pointer's high byte never comes from the next page
                pc = value + memory[address & 0xFF00 | (address + 1) & 0xFF] * 256
                if address == state[WATCHED] and pc < ROM:
                    stop = VECTORED
                    break
        elif operation == PHP or operation == BRK:
            if operation == BRK:
                memory[STACK + (sp & 0xFF)] = (pc + 1) >> 8 & 0xFF
                memory[STACK + ((sp - 1) & 0xFF)] = (pc + 1) & 0xFF
                sp, pc = (sp - 2) & 0xFF, memory[IRQ_VECTOR] + memory[IRQ_VECTOR + 1] * 256
            memory[STACK + (sp & 0xFF)] = p | ALWAYS_SET | n & NEGATIVE | (0 if z else ZERO) | c
            sp = (sp - 1) & 0xFF
            p |= INTERRUPT if operation == BRK else 0
        elif operation == PLP or operation == RTI or operation == CLI:
            if operation == CLI:
                p &= ~INTERRUPT
            else:
                sp = (sp + 1) & 0xFF
                n = memory[STACK + sp]
                z, c, p = ~n & ZERO, n & CARRY, n & (OVERFLOW | DECIMAL | INTERRUPT)
            if operation == RTI:
                pc = memory[STACK + ((sp + 1) & 0xFF)] + memory[STACK + ((sp + 2) & 0xFF)] * 256
                sp = (sp + 2) & 0xFF
            if state[IRQ] and not p & INTERRUPT:
                stop = UNMASKED
                break
        elif operation == NONE:
            pc, stop = start, UNDOCUMENTED
            break

        if taken:
            target = pc + (value ^ 0x80) - 0x80
            cycles += 2 if (target ^ pc) & 0xFF00 else 1
            pc = target
        elif result >= 0 and (address < ROM or address == state[GRANTED]):
            memory[address] = result

    state[A], state[X], state[Y], state[SP] = a, x, y, sp
    state[P] = p | ALWAYS_SET | n & NEGATIVE | (0 if z else ZERO) | c
    state[PC], state[CYCLES] = pc & 0xFFFF, cycles
    return stop
