"""Seeded machine code that works the VIAs or runs undocumented opcodes, and logs what it sees.

`python -m tests.peer.record_probes` writes probes.json from the real machine.
"""

import json
from pathlib import Path
from random import Random

from bbc import Machine
from bbc.cpu import kernel as k
from bbc.cpu.opcodes import UNDOCUMENTED, UNDOCUMENTED_NAMES
from bbc.devices import via
from bbc.devices.hardware import SYSTEM_VIA, USER_VIA
from bbc.mos import addresses as at

RECORDING = Path(__file__).with_name("probes.json")
HANDLER, LOG, INTERRUPT_LOG, DATA, CODE = 0x900, 0x1000, 0x1E00, 0x1F00, 0x2000
COUNT, POINTER, CELL = 0x70, 0x72, 0x80
KEYS, SECONDS = f"CALL {CODE}\n", 1
ROUNDS, STEPS = 16, 40
LDA, LDX, LDY, LDA_ABSOLUTE, LDA_ABSOLUTE_X, STA, STX, STY = b"\xa9\xa2\xa0\xad\xbd\x8d\x8e\x8c"
SEI, CLI, CLD, PHA, PLA, PHP, PLP, NOP, JMP = b"\x78\x58\xd8\x48\x68\x08\x28\xea\x4c"
INC, DEC, STA_X, CMP_ABSOLUTE, BEQ = b"\xee\xce\x9d\xcd\xf0"
DELAYS = [bytes([NOP]), b"\x24\x70", bytes([NOP] * 3), bytes([PHP, PLP])]  # the second is BIT
UNSTABLE = "ANE", "LAS", "SHA", "SHX", "SHY", "TAS"
UNSTABLE_LAX = 0xAB
TIMERS = via.TIMER_1 | via.TIMER_2


class Code(bytearray):
    logged = 0

    def op(self, opcode, address):
        self += bytes([opcode]) + address.to_bytes(2, "little")

    def poke(self, address, value):
        self += bytes([LDA, value])
        self.op(STA, address)

    def log(self, store=STA):
        self.op(store, LOG + self.logged)
        self.logged += 1


def _handler(base):
    """Logs the low byte of the address that was interrupted, and the timer."""
    code = Code(b"\x8a\x48\xba")  # TXA, PHA, TSX
    code.op(LDA_ABSOLUTE_X, k.STACK + 3)
    code += bytes([0xA6, COUNT, 0xE6, COUNT])  # LDX, INC
    code.op(STA_X, INTERRUPT_LOG)
    code.poke(base + via.IER, 0x7F)
    return code + bytes([PLA, 0xAA, 0xA5, at.INTERRUPT_A, 0x40])  # TAX, LDA, RTI


def _settle(code, base):
    """Bring a VIA to the same state, whatever it was doing."""
    for register, value in (via.IER, 0x7F), (via.ACR, 0), (via.T1C_L, 200), (via.T2C_L, 200):
        code.poke(base + register, value)
    for register, value in (via.T1C_H, 0), (via.T2C_H, 0), (via.IFR, 0x7F):
        code.poke(base + register, value)


def _via_step(code, rng, base, ports):
    low, small = rng.choice([via.T1C_L, via.T1L_L, via.T2C_L]), rng.randrange(24)
    writes = [
        (low, small),
        (low, small),
        *((high, 0) for high in (via.T1C_H, via.T1C_H, via.T1L_H, via.T2C_H, via.T2C_H)),
        (via.ACR, rng.randrange(8) << 5),
        (via.IFR, rng.randrange(256)),
        (via.IER, rng.randrange(256) & (via.SET | TIMERS)),
    ]
    reads = [*range(via.T1C_L, via.SR), via.ACR, via.IER, *[via.IFR] * 5]
    if ports:
        registers = [via.ORB, via.ORA, via.DDRB, via.DDRA, via.ORA_QUIET]
        writes += [(register, rng.randrange(256)) for register in registers]
        reads += registers * 2
    kind = rng.random()
    if kind < 0.4:
        register, value = rng.choice(writes)
        code.poke(base + register, value)
    elif kind < 0.45:
        code.op(rng.choice([INC, DEC]), base + low)
    elif kind < 0.8:
        register = rng.choice(reads)
        code += bytes([LDX, index := rng.choice([0, 0, 0, 0xF0])])
        code.op(LDA_ABSOLUTE_X if index else LDA_ABSOLUTE, base + register - index)
        if register == via.IFR:
            code += bytes([0x29, via.SET | TIMERS])  # AND: the rest depend on when it started
        code.log()
    else:
        code += rng.choice(DELAYS)


def _via_probe(code, rng, base, ports=False):
    code.poke(at.IRQ1V, HANDLER & 0xFF)
    code.poke(at.IRQ1V + 1, HANDLER >> 8)
    for _ in range(ROUNDS):
        _settle(code, base)
        code.append(CLI)
        for _ in range(STEPS):
            _via_step(code, rng, base, ports)
        code.append(SEI)


def _polling_probe(code, rng):
    """Waits for PB7 or a timer's high byte to change, and logs how long each wait took."""
    _settle(code, USER_VIA)
    code.poke(USER_VIA + via.ACR, via.DRIVE_PB7 | via.FREE_RUN)
    for _ in range(ROUNDS):
        for low in via.T1C_L, via.T2C_L:
            code.poke(USER_VIA + low, rng.randrange(100, 256))
            code.poke(USER_VIA + low + 1, rng.randrange(2))
        for _ in range(4):
            polled = USER_VIA + rng.choice([via.ORB, via.T1C_H, via.T2C_H])
            code += rng.choice(DELAYS)
            code.op(LDA_ABSOLUTE, polled)
            code.op(CMP_ABSOLUTE, polled)
            code += bytes([BEQ, -5 & 0xFF])
            code.op(LDA_ABSOLUTE, USER_VIA + via.T2C_L)
            code.log()


def _opcode_probe(code, rng):
    """Each stable one from random registers and flags, with the time that it takes."""
    code.poke(USER_VIA + via.T2C_L, 255)
    for opcode, instruction in UNDOCUMENTED.items():
        if UNDOCUMENTED_NAMES[opcode] in UNSTABLE or opcode == UNSTABLE_LAX:
            continue
        a, x, y, flags, value = rng.randbytes(5)
        mode, target = instruction.mode, DATA + 0x10
        index = y if mode & k.BY_Y else x
        if mode & (k.ZP | k.ZP_INDEXED):
            target, operand = CELL, [CELL - index * bool(mode & k.ZP_INDEXED) & 0xFF]
        elif mode & (k.IND_X | k.IND_Y):
            pointed = target - y * bool(mode & k.IND_Y)
            code.poke(POINTER, pointed & 0xFF)
            code.poke(POINTER + 1, pointed >> 8)
            operand = [POINTER - x * bool(mode & k.IND_X) & 0xFF]
        elif mode & (k.ABSOLUTE | k.ABS_INDEXED):
            operand = (target - index * bool(mode & k.ABS_INDEXED)).to_bytes(2, "little")
        else:
            operand = [value] * bool(mode & k.IMMEDIATE)
        code.poke(target, value)
        code.poke(USER_VIA + via.T2C_H, 0)
        code += bytes([LDA, flags | k.INTERRUPT, PHA, LDA, a, LDX, x, LDY, y, PLP])
        code += bytes([opcode, *operand, PHP, CLD])
        for store in STA, STX, STY:
            code.log(store)
        code.append(PLA)
        code.log()
        for address in target, USER_VIA + via.T2C_L:
            code.op(LDA_ABSOLUTE, address)
            code.log()


KINDS = {
    "user-timers": (_via_probe, USER_VIA),
    "system-timers": (_via_probe, SYSTEM_VIA),
    "user-ports": (_via_probe, USER_VIA, True),
    "polling": (_polling_probe,),
    "opcodes": (_opcode_probe,),
}
NAMES = [f"{kind}-{seed}" for kind in KINDS for seed in range(3)]


def pokes(name):
    """Addresses, and the bytes to be put there before KEYS are typed."""
    write, *arguments = KINDS[name.rpartition("-")[0]]
    code = Code([SEI])
    code.poke(COUNT, 0)
    for base in SYSTEM_VIA, USER_VIA:
        code.poke(base + via.IER, 0x7F)
    write(code, Random(name), *arguments)
    code.op(JMP, CODE + len(code))
    handler = _handler(arguments[0] if arguments else USER_VIA)
    return [(LOG, bytes(CODE - LOG)), (HANDLER, bytes(handler)), (CODE, bytes(code))]


def seen(ram):
    logs = ram[LOG:INTERRUPT_LOG].rstrip(b"\0"), ram[INTERRUPT_LOG:][: ram[COUNT]]
    return [bytes(log).hex() for log in logs]


def ours(name, cpu="auto"):
    machine = Machine(cpu=cpu)
    machine.run_until_input(SECONDS)
    for address, data in pokes(name):
        machine.memory[address : address + len(data)] = data
    machine.type(KEYS)
    machine.run_until_input(0.05)
    return seen(machine.memory)


def recorded(name):
    return json.loads(RECORDING.read_text(encoding="utf-8"))[name]
