"""An instruction that touches a device, cycle by cycle.

A cycle on the 1 MHz bus is stretched to end with that bus's next whole tick. The 6502 looks at
the IRQ line as an instruction's last cycle begins, so it may take an interrupt that the same
instruction then clears, and is one instruction late for one that it causes.
"""

from bbc.cpu import Cpu
from bbc.cpu import kernel as k
from bbc.cpu.kernel import ADDRESS, CYCLES, IN_PASSING, IO_END, IRQ, OPEN, PC, WRITABLE_END, X, Y
from bbc.cpu.opcodes import INSTRUCTIONS, Instruction
from bbc.devices.hardware import Hardware

_FLOATING = 0xFF  # what the memory holds under the devices


def _plan(instruction: Instruction) -> tuple[int, int, int, int, bool, int | None]:
    """Cycles before the first access; the index's slot, if a page can be crossed; and its kind.

    The last is the slot that it stores, if it is a plain store.
    """
    modifies, stores = instruction.operation & k.MODIFIES, instruction.operation & k.STORES
    indexed = instruction.mode & (k.ABS_INDEXED | k.IND_Y)
    accesses = (3 if modifies else 1) + bool(indexed and not instruction.crossing)
    index = indexed and (Y if instruction.mode & k.BY_Y else X)
    plain = (instruction.operation, instruction.mode) == (k.STORE, k.ABSOLUTE)
    kind = modifies, bool(modifies or stores), instruction.register if plain else None
    return instruction.cost - accesses, index, instruction.crossing, *kind


_PLANS = {opcode: _plan(instruction) for opcode, instruction in INSTRUCTIONS.items()}


class Bus:
    def __init__(self, cpu: Cpu, hardware: Hardware) -> None:
        self._memory, self._state, self._run = cpu.memory, cpu.state, cpu.run
        self._ports, self._scheduler = hardware.ports, hardware.scheduler
        self.open_until = 0
        # Of the last access. A timeless one would do the same until an alarm, or `open_until`.
        self.timeless = self.wrote = False

    def access(self) -> int:
        """Run the instruction at which the 6502 stopped. Returns the IRQ line as it saw it.

        A register whose value will not change for a while is left open, so that a loop can poll it
        without stopping again before `open_until`.
        """
        memory, state, scheduler = self._memory, self._state, self._scheduler
        address = state[ADDRESS]
        if address & IN_PASSING:
            self.timeless = False
            return self._read_in_passing(address)
        register, slow, read, write, steady_until, timeless = self._ports[address]
        lead, index, crossing, modifies, self.wrote, stored = _PLANS[memory[state[PC]]]
        self.timeless = timeless and not index
        now = state[CYCLES] + lead
        if index:
            now = self._read_early(address, state[index], crossing, now)
        seen = 0
        if modifies:  # it reads, writes the old value back, and then writes the new
            now = self._go_to(now + (2 + (now & 1) if slow else 1))
            memory[address] = read(register)
            now = self._go_to(now + (2 if slow else 1))
            seen = state[IRQ]
            write(register, memory[address])
        if now >= scheduler.next - 1:
            scheduler.ring(now + 1)
        seen |= state[IRQ]
        state[CYCLES] = now = now + (2 + (now & 1) if slow else 1)
        if now >= scheduler.next:
            scheduler.ring(now)

        if stored is not None:  # sampled sound makes so many that they are done here
            state[PC] = state[PC] + 3 & 0xFFFF
            write(register, state[stored])
            return seen
        state[OPEN] = address
        if self.wrote:
            writable, state[WRITABLE_END] = state[WRITABLE_END], IO_END
            self._run(now + 1)
            value, memory[address] = memory[address], _FLOATING
            state[CYCLES], state[OPEN], state[WRITABLE_END] = now, 0, writable
            write(register, value)
        else:
            memory[address] = read(register)
            self._run(now + 1)
            state[CYCLES] = now
            self.open_until = steady_until(register)
            if self.open_until:
                self.timeless = not index
            else:
                memory[address], state[OPEN] = _FLOATING, 0
        return seen

    def close(self) -> None:
        """The open register may be about to change."""
        self._memory[self._state[OPEN]], self._state[OPEN] = _FLOATING, 0

    def _read_in_passing(self, address: int) -> int:
        """Only the instruction's early read is of a device, and the core does the rest."""
        state, port = self._state, self._ports[address - IN_PASSING]
        lead, *_ = _PLANS[self._memory[state[PC]]]
        early = state[CYCLES] + lead
        stretch = 1 + (early & 1) if port.slow else 0
        start, state[OPEN] = state[CYCLES] + stretch, address
        self._go_to(early + 1 + stretch)
        port.read(port.register)
        state[CYCLES] = start
        self._run(start + 1)
        state[OPEN] = 0
        return state[IRQ]

    def _go_to(self, now: int) -> int:
        self._state[CYCLES] = now
        self._scheduler.ring(now)
        return now

    def _read_early(self, address: int, index: int, crossing: int, now: int) -> int:
        """Indexing reads before it has carried into the page. A plain read may need no other."""
        crossed = address & 0xFF < index
        if crossing and not crossed:
            return now
        port = self._ports.get(address - 0x100 * crossed)
        now = self._go_to(now + (2 + (now & 1) if port and port.slow else 1))
        if port:
            port.read(port.register)
        return now
