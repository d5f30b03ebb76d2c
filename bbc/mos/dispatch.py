"""OSBYTE and OSWORD themselves: finding the call, and passing on one that is not the OS's."""

from bbc.cpu.kernel import CARRY, CYCLES, NEGATIVE, OVERFLOW, ZERO, A, P, X, Y
from bbc.mos import addresses as at
from bbc.mos import buffers
from bbc.mos.kernel import Mos, MosError
from bbc.mos.paged import Service, offer
from bbc.mos.tables import OSBYTES, OSWORDS, Call, Trap, entry, osbyte, step

# What a typical call takes on the real machine, less the JSR, JMP and RTS that run here too.
_BYTE_CYCLES, _WORD_CYCLES = 135, 142
_FIRST_USER_WORD = 224
# The flags that a call leaves unless it sets its own. They show in what USR returns.
_RESULT_FLAGS = NEGATIVE | OVERFLOW | ZERO | CARRY
_CLEAR_CARRY = {4, 7, 8, 9, 13, 14, 15, 21, 118, 124, 126, 128, 129, 135}
_WORD_FLAGS = [a & NEGATIVE | ZERO * (not a) | CARRY for a in range(256)]
_BYTE_FLAGS = [flags ^ CARRY * (a in _CLEAR_CARRY) for a, flags in enumerate(_WORD_FLAGS)]


def bad_command() -> MosError:
    return MosError(254, "Bad command")


def _dispatcher(calls: dict[int, Call], unknown: Call, cycles: int, flags: list[int]) -> Call:
    def dispatch(os: Mos) -> None:
        memory, state = os.memory, os.state
        memory[at.CALL_A], memory[at.CALL_X], memory[at.CALL_Y] = state[A], state[X], state[Y]
        state[CYCLES] += cycles
        state[P] = state[P] & ~_RESULT_FLAGS | flags[state[A]]
        calls.get(state[A], unknown)(os)

    return dispatch


def _unknown_byte(os: Mos) -> None:
    offer(os, Service.OSBYTE, 0)
    os.then(finish_offered_byte)


@step("finish-offered-byte")
def finish_offered_byte(os: Mos) -> None:
    """V tells the caller that nobody knew the call."""
    os.overflow = os.reply.a != 0
    os.xy = 0xFF if os.overflow else os.word(at.CALL_X)


def _unknown_word(os: Mos) -> None:
    if os.a >= _FIRST_USER_WORD:
        os.call(os.word(at.USERV), os.a, os.x, os.y)
    else:
        offer(os, Service.OSWORD, 0)


entry(Trap.BYTE)(_dispatcher(OSBYTES, _unknown_byte, _BYTE_CYCLES, _BYTE_FLAGS))
entry(Trap.WORD)(_dispatcher(OSWORDS, _unknown_word, _WORD_CYCLES, _WORD_FLAGS))


@entry(Trap.USER)
def no_user_routine(os: Mos) -> None:
    raise bad_command()


@osbyte(136)
def user_code(os: Mos) -> None:
    os.call(os.word(at.USERV), 0, os.x, os.y)
    os.then(buffers.return_reply)
