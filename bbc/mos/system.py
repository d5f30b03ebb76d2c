"""OSBYTE and OSWORD themselves, errors, Escape, and the calls that only read or set a variable."""

from bbc.cpu.kernel import CARRY, CYCLES, NEGATIVE, OVERFLOW, SP, STACK, ZERO, A, P, X, Y
from bbc.mos import addresses as at
from bbc.mos import buffers
from bbc.mos.kernel import Mos, MosError, UnsupportedError
from bbc.mos.paged import Service, offer
from bbc.mos.tables import OSBYTES, OSWORDS, Call, Trap, entry, osbyte, osword, step

VERSION = "OS 1.20"  # the version whose interface this is, which programs test for
# What a typical call takes on the real machine, less the JSR, JMP and RTS that run here too.
_BYTE_CYCLES, _WORD_CYCLES = 135, 142
_FIRST_VARIABLE, _FIRST_USER_WORD = 166, 224
_JOYSTICK_AT_REST = 0x8000
_SETTINGS = {
    1: at.USER_FLAG,
    2: at.INPUT_SOURCE,
    3: at.OUTPUT_STREAMS,
    4: at.CURSOR_KEYS,
    5: at.PRINTER_TYPE,
    6: at.PRINTER_IGNORES,
    11: at.REPEAT_DELAY,
    12: at.REPEAT_PERIOD,
    16: at.ADC_CHANNELS,
}
_DEFAULT_REPEAT = 50, 8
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


@step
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


@osbyte(0)
def version(os: Mos) -> None:
    if not os.x:
        raise MosError(247, VERSION)
    os.x = 1


@osbyte(*_SETTINGS)
def change_setting(os: Mos) -> None:
    address, value = _SETTINGS[os.a], os.x
    os.x = os.memory[address]
    os.memory[address] = value
    if address == at.REPEAT_PERIOD and not value:
        os.memory[at.REPEAT_DELAY], os.memory[at.REPEAT_PERIOD] = _DEFAULT_REPEAT


@osbyte(*range(_FIRST_VARIABLE, 256))
def change_variable(os: Mos) -> None:
    address = at.VARIABLES + os.a
    old = os.memory[address]
    os.memory[address] = old & os.y ^ os.x
    os.x, os.y = old, os.memory[address + 1]


@osbyte(7, 8, 17, 118, 123, 137, 156, 157, 158, 159)
def accept(os: Mos) -> None:
    """Baud rates, lamps, the motor and speech: there is nothing here for them to act on."""


@osbyte(124, 125)
def set_escape(os: Mos) -> None:
    os.memory[at.ESCAPE_FLAG] = os.memory[at.ESCAPE_FLAG] >> 1 | (os.a & 1) << 7


@osbyte(126)
def acknowledge_escape(os: Mos) -> None:
    memory = os.memory
    os.x = 0xFF if os.escaped else 0
    if os.escaped and not memory[at.ESCAPE_HAS_NO_EFFECTS]:
        buffers.flush(os, buffers.BUFFERS)
        memory[at.PAGED_LINES] = memory[at.VDU_QUEUE] = 0
        if handle := memory[at.EXEC_HANDLE]:
            memory[at.EXEC_HANDLE] = 0
            os.call(at.OSFIND, 0, 0, handle)
    memory[at.ESCAPE_FLAG] >>= 1


@osbyte(128)
def adval(os: Mos) -> None:
    buffer = os.x ^ 0xFF
    if buffer in buffers.BUFFERS:
        if buffer == buffers.KEYBOARD:
            os.typist.offer_pasted(os)
        wants_space = buffer > buffers.SERIAL_IN
        if os.hooked(at.CNPV):
            os.call(os.word(at.CNPV), os.a, buffer, os.y, CARRY * wants_space)
            os.then(buffers.return_reply)
            return
        os.xy = (buffers.space if wants_space else buffers.count)(os.memory, buffer)
        os.charge(30)
    elif os.x:
        os.xy = _JOYSTICK_AT_REST
    else:  # no fire button is down; Y is the channel last converted
        os.xy = os.memory[at.ADC_CHANNELS] << 8
    os.polls.note(os)


@osbyte(130)
def high_order_address(os: Mos) -> None:
    os.xy = 0xFFFF


@osbyte(131)
def read_page(os: Mos) -> None:
    os.xy = os.memory[at.PAGE] << 8


@osbyte(136)
def user_code(os: Mos) -> None:
    os.call(os.word(at.USERV), 0, os.x, os.y)
    os.then(buffers.return_reply)


@osbyte(144)
def set_television(os: Mos) -> None:
    new = bytes([os.x, os.y & 1])
    os.xy = os.word(at.TV_SHIFT)
    os.store(at.TV_SHIFT, new)


@osbyte(*range(146, 152))
def access_device(os: Mos) -> None:
    """Read or write FRED, JIM or SHEILA, by way of the 6502 so that the device sees it."""
    page, writing = divmod(os.a - 146, 2)
    ldy, sty, rts = 0xAC, 0x8C, 0x60
    os.store(at.SCRATCH, bytes([sty if writing else ldy, os.x, 0xFC + page, rts]))
    os.call(at.SCRATCH, os.a, os.x, os.y)
    os.then(buffers.return_reply)


@osword(5)
def read_memory(os: Mos) -> None:
    os.store(os.xy + 4, os.load(os.word(os.xy), 1))


@osword(6)
def write_memory(os: Mos) -> None:
    os.store(os.word(os.xy), os.load(os.xy + 4, 1))
