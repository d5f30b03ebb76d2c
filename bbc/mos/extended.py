"""Extended vectors, by which a vector leads into a paged ROM. The disc's calls come this way."""

from bbc.cpu.kernel import CARRY, NEGATIVE, OVERFLOW, PC, ZERO, P
from bbc.mos import addresses as at
from bbc.mos.kernel import Mos, return_all
from bbc.mos.tables import ENTRIES, TRAP_OPCODE, Trap, entry, step

_FILING_CALLS = Trap.FILE, Trap.ARGS, Trap.BGET, Trap.BPUT, Trap.GBPB, Trap.FIND, Trap.FSC
_FIRST_FILING = (at.FILEV - at.USERV) // 2
_DISC_CALLS = dict(enumerate(_FILING_CALLS, _FIRST_FILING))
_ENTRY_SIZE = 3
_RESULT_FLAGS = NEGATIVE | OVERFLOW | ZERO | CARRY


def claim_filing_vectors(os: Mos) -> None:
    """Point them at their extended entries, as a disc interface does."""
    if os.memory[at.EXTENDED_ENTRIES[0]] != TRAP_OPCODE:
        return  # the ROM in a version 1 snapshot has none
    for number in _DISC_CALLS:
        os.set_word(at.USERV + 2 * number, at.EXTENDED_ENTRIES[number - 1])
        os.store(at.EXTENDED_VECTORS + _ENTRY_SIZE * number, bytes(_ENTRY_SIZE))


@entry(Trap.EXTENDED)
def follow_extended_vector(os: Mos) -> None:
    number = (os.state[PC] & 0xFF) // _ENTRY_SIZE
    vector = at.EXTENDED_VECTORS + _ENTRY_SIZE * number
    address, socket = os.word(vector), os.memory[vector + 2]
    if number in _DISC_CALLS and not (address and os.sockets.takes_calls(socket)):
        ENTRIES[_DISC_CALLS[number]](os)
        return
    caller = os.memory[at.CURRENT_ROM]
    os.sockets.select(socket)
    os.call(address, os.a, os.x, os.y, os.state[P] & _RESULT_FLAGS)
    os.then(leave_paged_rom, caller)


@step("leave-paged-rom")
def leave_paged_rom(os: Mos, caller: int) -> None:
    os.sockets.select(caller)
    return_all(os)
