"""One 6502 instruction, in the plain Python that numba compiles.

`compiler` makes a copy for each opcode with that opcode's row of the data sheet filled in, so the
tests of `operation` and `mode` cost nothing when it runs.
"""

from typing import Any

# Slots in the state array that both cores share with the machine.
A, X, Y, P, SP, PC, CYCLES, IRQ, ADDRESS, OPEN, WATCHED, WRITABLE_END = range(12)
SLOTS = 12
# ADDRESS is that of the device that is wanted, or else where the last indirect jump led.
# OPEN is the address of a device register whose value stands in memory, so can be read there.
# WRITABLE_END lets writes through above the main RAM: to sideways RAM, or to the OPEN register.
# While the fast core runs, N and Z are not worked out until they are wanted. Instead a slot of its
# own has the last result: Z is set if its low byte is 0, and N if it has either of two bits.
RESULT, SIGN_BITS = SLOTS, 0x180
IN_PASSING = 0x10000  # added to the ADDRESS of a device that indexing reads on its way elsewhere

# Why a core has stopped.
DEADLINE = 0  # or, from one instruction, no reason at all
JAMMED = 1  # PC is at one of the twelve opcodes that halt a 6502
HARDWARE = 2  # the instruction at PC wants ADDRESS, and runs once that is OPEN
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
    LAX, LAS, ANE, ANC, ALR, ARR, SBX, SAX, SHA, TAS,  # undocumented
) = (1 << bit for bit in range(36))
# fmt: on
MODIFIES = COUNT | LEFT | RIGHT
STORES = STORE | SAX | SHA | TAS
_SETS_SIGN_AND_ZERO = LOAD | TRANSFER | COMPARE | MODIFIES | ORA | AND | EOR | PLA
_SETS_SIGN_AND_ZERO |= LAX | LAS | ANE | ANC | ALR | SBX
LEAKING_BITS = 0xEE  # what ANE and LAX # take A to hold as well; it varies from chip to chip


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
    result, stop = 0, DEADLINE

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
        crossed = ((base & 0xFF) + index) >> 8
        if operation & (SHA | TAS):  # the byte and the address's page spoil each other
            result = state[register] & state[detail] & (base >> 8) + 1
            address = address & 0xFF | result << 8 if crossed else address
        cost += crossing & crossed
        if operation & (SHA | TAS) or (address >= IO_START and not operation & (JMP | JSR)):
            if IO_START <= address < IO_END:
                writing = operation & (STORES | MODIFIES)
                if address != state[OPEN] or (writing and state[WRITABLE_END] < IO_END):
                    state[ADDRESS] = address
                    return HARDWARE
                # It falls in with the 1 MHz bus, as does an early read in the page before.
                odd = (state[CYCLES] + cost) & 1
                cost += 2 + odd if mode & (IND_Y | ABS_INDEXED) and crossed else 2 - odd
            elif mode & (IND_Y | ABS_INDEXED) and IO_START <= base < IO_END:
                state[ADDRESS] = IN_PASSING | base & 0xFF00 | address & 0xFF
                if state[ADDRESS] != state[OPEN]:
                    return HARDWARE

    value = memory[address] & 0xFF
    flags = NEGATIVE if state[RESULT] & SIGN_BITS else 0
    flags |= 0 if state[RESULT] & 0xFF else ZERO

    if operation & MODIFIES:  # a register or memory; undocumented opcodes go on to use the result
        value = state[register] if mode & IMPLIED else value
        if operation & COUNT:
            result = value + detail
        elif operation & LEFT:  # `detail` lets the carry in, for a rotation
            result, p = value << 1 | p & detail, p & ~CARRY | value >> 7
        else:
            result, p = value >> 1 | (p & detail) << 7, p & ~CARRY | value & CARRY
        value = result & 0xFF
        if mode & IMPLIED:
            state[register] = value
        elif address < ROM or address < state[WRITABLE_END]:
            memory[address] = value

    if operation & (LOAD | TRANSFER):
        result = state[register] = value if operation & LOAD else state[detail]
    elif operation & STORES:
        if operation & (STORE | SAX):
            result = state[register] if operation & STORE else state[A] & state[X]
        elif operation & TAS:
            state[SP] = state[A] & state[X]
        if address < ROM or address < state[WRITABLE_END]:
            memory[address] = result
    elif operation & COMPARE:
        result = state[register] - value
        p = p & ~CARRY | (result >= 0)
    elif operation & BIT:
        p = p & ~OVERFLOW | value & OVERFLOW
        state[RESULT] = (value & NEGATIVE) << 1 | state[A] & value

    elif operation & (ORA | AND | EOR):
        a = state[A]
        result = a | value if operation & ORA else a & value if operation & AND else a ^ value
        state[A] = result
    elif operation & (ADC | SBC):
        a, value = state[A], value if operation & ADC else value ^ 0xFF
        binary = total = signed = a + value + (p & CARRY)
        state[RESULT] = binary & 0xFF
        if p & DECIMAL:  # Z, and for SBC all the flags, still come from the binary sum
            units = (a & 0x0F) + (value & 0x0F) + (p & CARRY)
            tens = (a & 0xF0) + (value & 0xF0)
            if operation & ADC:
                signed = tens + (units if units < 10 else (units + 6) & 0x0F | 0x10)
                total = signed if signed < 0xA0 else (signed + 0x60) & 0xFF | 0x100
                state[RESULT] = (signed & NEGATIVE) << 1 | (binary & 0xFF != 0)
            else:
                total = tens + (units if units > 0x0F else (units - 6) & 0x0F)
                total = total if total > 0xFF else (total - 0x60) & 0xFF
        state[A] = total & 0xFF
        p = p & ~(OVERFLOW | CARRY) | ((a ^ signed) & (value ^ signed) & 0x80) >> 1 | total >> 8

    elif operation & BRANCH:
        if (flags if register & (NEGATIVE | ZERO) else p) & register == detail:
            target = pc + (value ^ 0x80) - 0x80
            cost, pc = cost + (2 if (target ^ pc) & 0xFF00 else 1), target
    elif operation & JMP:
        pc = address
        if mode & INDIRECT:  # the pointer's high byte never comes from the next page
            pc = value + memory[address & 0xFF00 | (address + 1) & 0xFF] * 256
            state[ADDRESS] = pc
            if address == state[WATCHED] and pc < ROM:
                stop = VECTORED
    elif operation & (JSR | BRK):
        back = pc - 1 if operation & JSR else pc + 1
        memory[STACK + sp], memory[STACK + (sp - 1 & 0xFF)] = back >> 8, back
        state[SP], pc = sp - 2 & 0xFF, address
        if operation & BRK:
            memory[STACK + (sp - 2 & 0xFF)], state[SP] = p | flags, sp - 3 & 0xFF
            p, pc = p | INTERRUPT, memory[IRQ_VECTOR] + memory[IRQ_VECTOR + 1] * 256
    elif operation & RTS:
        sp = state[SP] = sp + 2 & 0xFF
        pc = memory[STACK + (sp - 1 & 0xFF)] + memory[STACK + sp] * 256 + 1

    elif operation & (PHA | PHP):
        memory[STACK + sp] = state[A] if operation & PHA else p | flags
        state[SP] = sp - 1 & 0xFF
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
            p, state[RESULT] = p & ~(NEGATIVE | ZERO), (p & NEGATIVE) << 1 | ~p & ZERO
            if operation & RTI:
                sp = state[SP] = sp + 2 & 0xFF
                pc = memory[STACK + (sp - 1 & 0xFF)] + memory[STACK + sp] * 256
        if register == INTERRUPT and state[IRQ] and not p & INTERRUPT:
            stop = UNMASKED

    elif operation & (LAX | LAS):
        if operation & LAS:
            value = state[SP] = value & sp
        elif mode & IMMEDIATE:
            value &= state[A] | LEAKING_BITS
        result = state[A] = state[X] = value
    elif operation & ANE:
        result = state[A] = (state[A] | LEAKING_BITS) & state[X] & value
    elif operation & SBX:
        result = (state[A] & state[X]) - value
        state[X], p = result & 0xFF, p & ~CARRY | (result >= 0)
    elif operation & (ANC | ALR):
        value &= state[A]
        result = state[A] = value if operation & ANC else value >> 1
        p = p & ~CARRY | (value >> 7 if operation & ANC else value & CARRY)
    elif operation & ARR:
        value &= state[A]
        total = state[RESULT] = value >> 1 | (p & CARRY) << 7
        p = p & ~(OVERFLOW | CARRY) | (total ^ value) & OVERFLOW
        if not p & DECIMAL:
            p |= value >> 7
        else:
            if value & 0x0F >= 0x05:
                total = total & 0xF0 | (total + 0x06) & 0x0F
            if value >= 0x50:
                total, p = total + 0x60, p | CARRY
        state[A] = total & 0xFF

    if operation & _SETS_SIGN_AND_ZERO and not operation & (ADC | SBC):
        state[RESULT] = result & 0xFF
    state[PC], state[P], state[CYCLES] = pc & 0xFFFF, p, state[CYCLES] + cost
    return stop
