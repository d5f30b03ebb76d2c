"""The fast core against py65, and both against the data sheet where py65 is known to be wrong."""

import random
from importlib.util import find_spec
from itertools import product

import pytest
from py65.devices.mpu6502 import MPU

from bbc.cpu import Cpu
from bbc.cpu import kernel as k

needs_numba = pytest.mark.skipif(not find_spec("numba"), reason="the fast core needs numba")

CORES = "fast", "py65"
START = 0x900
DEC_ABSOLUTE = 0xCE  # which py65 counts as three cycles too few


def loaded(core, code, at=START):
    cpu = Cpu(bytearray(0x10000), core)
    for offset, byte in enumerate(bytes.fromhex(code)):
        cpu.memory[at + offset & 0xFFFF] = byte
    cpu.state[k.PC] = at
    return cpu


def step(cpu):
    return cpu.run(cpu.state[k.CYCLES] + 1)


@needs_numba
def test_the_cores_agree_on_every_opcode_from_random_states():
    chance = random.Random(6502)
    pair = [Cpu(bytearray(0x10000), core) for core in CORES]
    stops = set()
    for _ in range(8):
        memory = chance.randbytes(0x10000)
        for cpu in pair:
            cpu.memory[:] = memory
        for opcode in [*range(256)] * 4:
            a, x, y, p, sp, low, high = chance.randbytes(7)
            pc = chance.choice([chance.randrange(0x200, 0x10000)] * 9 + [0xFFFE, 0xFFFF])
            operand = chance.choice(
                [low | high << 8] * 5 + [0xFFFF, low | 0xFB00, low | 0xFE00, 0xFF | high << 8]
            )
            irq, opened, watched = (chance.choice([value, 0]) for value in (1, operand, operand))
            cycles, top = chance.randrange(2), chance.choice([0, 0xC000, 0x10000])
            outcomes = []
            for cpu in pair:
                for offset, byte in enumerate([opcode, operand & 0xFF, operand >> 8]):
                    cpu.memory[pc + offset & 0xFFFF] = byte
                values = a, x, y, p | k.ALWAYS_SET, sp, pc, cycles, irq, 0, opened, watched, top
                for slot, value in enumerate(values):
                    cpu.state[slot] = value
                outcomes.append((step(cpu), list(cpu.state)))
            assert outcomes[0] == outcomes[1], f"opcode &{opcode:02X}"
            assert pair[0].memory == pair[1].memory, f"opcode &{opcode:02X}"
            stops.add(outcomes[0][0])
    assert stops == {k.DEADLINE, k.JAMMED, k.HARDWARE, k.UNMASKED, k.VECTORED}


def test_our_helpers_leave_py65_doing_what_it_does_untouched():
    chance = random.Random(65)
    ours = Cpu(bytearray(chance.randbytes(0x10000)), "py65")
    ours.state[k.WRITABLE_END] = 0x10000
    stock = MPU(ours.memory.copy())
    for opcode in [code for code in range(256) if MPU.cycletime[code]] * 40:
        a, x, y, p, sp = chance.randbytes(5)
        registers = a, x, y, p | k.ALWAYS_SET, sp, chance.randrange(0x200, 0xFF00)
        for slot, name in enumerate(ours.registers._fields):
            ours.state[slot] = registers[slot]
            setattr(stock, name, registers[slot])
        ours.memory[stock.pc] = stock.memory[stock.pc] = opcode
        if step(ours) == k.HARDWARE:  # stock py65 has no devices
            continue
        stock.step().processorCycles += 3 * (opcode == DEC_ABSOLUTE)
        expected = stock.a, stock.x, stock.y, stock.p | k.ALWAYS_SET, stock.sp, stock.pc
        assert (ours.registers, ours.state[k.CYCLES]) == (expected, stock.processorCycles)
        assert ours.memory == stock.memory, f"opcode &{opcode:02X}"


@needs_numba
@pytest.mark.parametrize("opcode", ["69", "E9", "6B"], ids=["ADC", "SBC", "ARR"])
def test_the_cores_agree_on_decimal_sums_valid_or_not(opcode):
    pair = [loaded(core, opcode) for core in CORES]
    for a, operand, carry in product(range(256), range(0, 256, 9), range(2)):
        for cpu in pair:
            state, cpu.memory[START + 1] = cpu.state, operand
            state[k.A], state[k.P], state[k.PC] = a, k.ALWAYS_SET | k.DECIMAL | carry, START
            step(cpu)
        assert pair[0].state == pair[1].state, f"&{a:02X}, &{operand:02X}, carry {carry}"


@pytest.mark.parametrize("core", [pytest.param("fast", marks=needs_numba), "py65"])
class TestEachCore:
    def test_decimal_58_plus_46_is_104(self, core):
        cpu = loaded(core, "F8 18 A9 58 69 46")
        cpu.run(8)
        assert (cpu.registers.a, cpu.registers.carry) == (0x04, True)

    def test_dec_absolute_takes_six_cycles(self, core):
        cpu = loaded(core, "CE 00 20")
        step(cpu)
        assert (cpu.state[k.CYCLES], cpu.memory[0x2000]) == (6, 0xFF)

    def test_it_stops_at_just_the_opcodes_that_jam(self, core):
        cpu = loaded(core, "")
        stopped = set()
        for opcode in range(256):
            cpu.memory[START], cpu.state[k.PC] = opcode, START
            if step(cpu) == k.JAMMED and cpu.registers.pc == START:
                stopped.add(opcode)
        assert stopped == set(bytes.fromhex("02 12 22 32 42 52 62 72 92 B2 D2 F2"))

    def test_reset_masks_interrupts_and_follows_its_vector(self, core):
        cpu = loaded(core, "34 12", at=0xFFFC)
        cpu.reset()
        assert cpu.registers.pc == 0x1234
        assert cpu.registers.p & k.INTERRUPT

    def test_an_interrupt_held_back_is_noticed_at_cli(self, core):
        cpu = loaded(core, "EA EA 58 EA")
        cpu.state[k.IRQ] = 1
        assert (cpu.run(100), cpu.registers.pc) == (k.UNMASKED, START + 3)

    def test_a_fetch_wraps_past_the_top_of_memory(self, core):
        cpu = loaded(core, "AD 00 00", at=0xFFFE)
        step(cpu)
        assert cpu.registers.pc == 1

    def test_rom_cannot_be_written(self, core):
        cpu = loaded(core, "A9 07 8D FF 7F 8D 00 80")
        cpu.run(10)
        assert cpu.memory[0x7FFF:0x8001] == b"\7\0"

    def test_an_indirect_jump_does_not_cross_a_page(self, core):
        cpu = loaded(core, "6C FF 20")
        cpu.memory[0x20FF], cpu.memory[0x2100], cpu.memory[0x2000] = 0x34, 0x56, 0x12
        step(cpu)
        assert cpu.registers.pc == 0x1234

    def test_the_count_of_cycles_may_pass_32_bits(self, core):
        cpu = loaded(core, "4C 00 09")
        cpu.state[k.CYCLES] = 2**32 - 3
        cpu.run(2**32 + 3)
        assert cpu.state[k.CYCLES] == 2**32 + 3
