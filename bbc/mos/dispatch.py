"""OSBYTE and OSWORD themselves: finding the call, and passing on one that is not the OS's."""

from bbc.cpu.kernel import CARRY, CYCLES, INTERRUPT, NEGATIVE, OVERFLOW, ZERO, A, P, X, Y
from bbc.mos import addresses as at
from bbc.mos import buffers
from bbc.mos.kernel import Mos, MosError, mask_interrupts
from bbc.mos.leftovers import AFTER_OSBYTE, AFTER_OSWORD, Left
from bbc.mos.paged import Service, offer
from bbc.mos.tables import DISC_OSWORDS, OSBYTES, OSWORDS, Call, Trap, entry, osbyte, step

# What a typical call takes on the real machine, less the JSR, JMP and RTS that run here too.
_BYTE_CYCLES, _WORD_CYCLES = 135, 142
_FIRST_USER_WORD = 224
_FIRST_HIGH_BYTE = 117  # the calls below this take no Y
# Unless a call sets its own, N and Z are as for A, and C is set. They show in what USR returns.
_RESULT_FLAGS = NEGATIVE | OVERFLOW | ZERO | CARRY
_USUAL_FLAGS = [a & NEGATIVE | ZERO * (not a) | CARRY for a in range(256)]
_LEFTOVERS = AFTER_OSBYTE, AFTER_OSWORD
_BYTE, _WORD = range(2)


def bad_command() -> MosError:
    return MosError(254, "Bad command")


def _dispatcher(kind: int, calls: dict[int, Call], unknown: Call, cycles: int) -> Call:
    leftovers = _LEFTOVERS[kind]

    def dispatch(os: Mos) -> None:
        memory, state = os.memory, os.state
        a, x, y, flags = state[A], state[X], state[Y], state[P]
        memory[at.CALL_A], memory[at.CALL_X], memory[at.CALL_Y] = a, x, y
        state[CYCLES] += cycles
        if a not in calls:
            unknown(os)
            return
        state[P] = flags & ~_RESULT_FLAGS | _USUAL_FLAGS[a]
        calls[a](os)
        if a in leftovers:
            if os.queued:
                os.then(leave_registers, kind, x, y)
            else:
                leftovers[a].apply(os, x, y)
        if flags & INTERRUPT and (os.queued or not state[P] & INTERRUPT):
            os.then(mask_interrupts)

    return dispatch


@step("leave-registers", harmless=True)
def leave_registers(os: Mos, kind: int, x: int, y: int) -> None:
    _LEFTOVERS[kind % 2].get(os.a, Left()).apply(os, x & 0xFF, y & 0xFF)


def _unknown_byte(os: Mos) -> None:
    if os.a < _FIRST_HIGH_BYTE:
        os.y = os.memory[at.CALL_Y] = 0
    offer(os, Service.OSBYTE, 0)
    os.then(finish_offered_byte)


@step("finish-offered-byte")
def finish_offered_byte(os: Mos) -> None:
    """V tells the caller that nobody knew the call."""
    os.overflow, os.zero = os.reply.a != 0, False
    os.negative = os.overflow or os.a >= 0x80
    os.x, os.y = 0xFF if os.overflow else os.memory[at.CALL_X], os.memory[at.CALL_Y]


def _unknown_word(os: Mos) -> None:
    if os.a >= _FIRST_USER_WORD:
        os.call(os.word(at.USERV), os.a, os.x, os.y)
    elif os.filing.has_disc and os.a in DISC_OSWORDS:
        DISC_OSWORDS[os.a](os)
        os.state[P] = os.state[P] & ~_RESULT_FLAGS | _USUAL_FLAGS[os.a]
        AFTER_OSWORD.get(os.a, Left()).apply(os, os.x, os.y)
    else:
        offer(os, Service.OSWORD, 0)
        os.then(finish_offered_byte)


entry(Trap.BYTE)(_dispatcher(_BYTE, OSBYTES, _unknown_byte, _BYTE_CYCLES))
entry(Trap.WORD)(_dispatcher(_WORD, OSWORDS, _unknown_word, _WORD_CYCLES))


@entry(Trap.USER)
def no_user_routine(os: Mos) -> None:
    raise bad_command()


@osbyte(136)
def user_code(os: Mos) -> None:
    os.call(os.word(at.USERV), 0, os.x, os.y)
    os.then(buffers.return_reply)
