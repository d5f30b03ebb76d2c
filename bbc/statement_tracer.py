"""Notes every statement that our own BASIC starts, without changing a cycle of the run.

One instruction of its statement loop is swapped for an opcode that stops the core, and is carried
out here instead.
"""

import re

from bbc import firmware
from bbc.cpu.kernel import CYCLES, JAMMED, PC, A, Y
from bbc.machine import Machine

_SOCKET_START = 0x8000
_CURSOR = 0x19  # with Y, the statement's address
# In run_statement: TAX, TYA, JSR mark_statement_at, TXA, CMP #. The flags of TYA are not used.
_TYA_IN_LOOP = re.compile(rb"(?<=\xaa)\x98(?=\x20..\x8a\xc9)", re.DOTALL)
_JAM, _TYA_CYCLES = b"\x02", 2


def traced_machine(program: bytes, page: int, started: set[int], cpu: str = "auto") -> Machine:
    """Once `program` has been loaded at `page`, each statement's offset is added to `started`."""
    rom = firmware.basic_rom()
    (place,) = (found.start() for found in _TYA_IN_LOOP.finditer(rom))
    machine = Machine(cpu=cpu, basic_rom=rom[:place] + _JAM + rom[place + 1 :])
    core = machine._board.cpu
    memory, state, run, trap = core.memory, core.state, core.run, _SOCKET_START + place
    loaded = False

    def run_traced(deadline: int) -> int:
        nonlocal loaded
        while (stop := run(deadline)) == JAMMED and state[PC] == trap:
            if loaded := loaded or memory.startswith(program, page):
                started.add(memory[_CURSOR] + (memory[_CURSOR + 1] << 8) + state[Y] - page)
            state[A], state[PC] = state[Y], trap + 1
            state[CYCLES] += _TYA_CYCLES
        return int(stop)

    core.run, core.run_aided = run_traced, None
    return machine
