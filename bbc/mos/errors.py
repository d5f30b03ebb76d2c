"""BRK and Escape."""

from bbc.cpu.kernel import SP, STACK
from bbc.mos import addresses as at
from bbc.mos import buffers
from bbc.mos.input import close_redirection
from bbc.mos.kernel import Mos, UnsupportedError
from bbc.mos.tables import Trap, entry, osbyte
from bbc.mos.vdu import variables as v


@entry(Trap.BRK)
def note_error(os: Mos) -> None:
    memory, sp = os.memory, os.state[SP]
    after = memory[STACK + (sp + 2 & 0xFF)] | memory[STACK + (sp + 3 & 0xFF)] << 8
    os.set_word(at.ERROR_POINTER, after - 1)
    memory[at.ROM_AT_ERROR] = memory[at.CURRENT_ROM]
    os.sockets.select(memory[at.LANGUAGE_ROM])
    os.charge(200)


@entry(Trap.UNCLAIMED)
def unclaimed_error(os: Mos) -> None:
    text = os.load(os.word(at.ERROR_POINTER) + 1, 40).partition(b"\0")[0]
    printable = "".join(chr(code) for code in text if 32 <= code < 127)
    raise UnsupportedError(f'nothing handled the error "{printable}"')


@osbyte(124, 125)
def set_escape(os: Mos) -> None:
    os.memory[at.ESCAPE_FLAG] = os.memory[at.ESCAPE_FLAG] >> 1 | (os.a & 1) << 7


@osbyte(126)
def acknowledge_escape(os: Mos) -> None:
    memory = os.memory
    os.x = 0xFF if os.escaped else 0
    if os.escaped and not memory[at.ESCAPE_HAS_NO_EFFECTS]:
        buffers.flush(os, buffers.BUFFERS)
        memory[v.PAGED_LINES] = memory[v.QUEUE_WANTS] = 0
        close_redirection(os, at.EXEC_HANDLE)
    memory[at.ESCAPE_FLAG] >>= 1
