"""The nine ring buffers, kept in RAM as the real OS keeps them."""

from collections.abc import Iterable

from bbc.cpu.kernel import INTERRUPT, OVERFLOW
from bbc.mos import addresses as at
from bbc.mos.events import Event, signal
from bbc.mos.kernel import Mos
from bbc.mos.tables import Trap, entry, osbyte, step

KEYBOARD, SERIAL_IN, SERIAL_OUT, PRINTER, SOUND = range(5)
SOUND_BUFFERS = range(SOUND, SOUND + 4)
# The address and size of each. Their indexes count up to 255, which is the last byte.
_LAYOUT = (
    (0x3E0, 32),
    (0xA00, 256),
    (0x900, 192),
    (0x880, 64),
    *((0x840 + 16 * channel, 16) for channel in range(4)),
    (0x8C0, 64),
)
BUFFERS = range(len(_LAYOUT))


def input_buffer(memory: bytearray) -> int:
    """The one that *FX2 has chosen."""
    return memory[at.INPUT_SOURCE] & 1


def _cell(buffer: int, index: int) -> int:
    address, size = _LAYOUT[buffer]
    return address + size - 256 + index


def _after(buffer: int, index: int) -> int:
    return index + 1 if index < 255 else 256 - _LAYOUT[buffer][1]


def latest_index(memory: bytearray, buffer: int) -> int:
    """Where the last byte was put."""
    index = memory[at.BUFFER_IN + buffer]
    return index - 1 & 0xFF if index != 256 - _LAYOUT[buffer][1] else 255


def count(memory: bytearray, buffer: int) -> int:
    return (memory[at.BUFFER_IN + buffer] - memory[at.BUFFER_OUT + buffer]) % _LAYOUT[buffer][1]


def space(memory: bytearray, buffer: int) -> int:
    return _LAYOUT[buffer][1] - 1 - count(memory, buffer)


def put(memory: bytearray, buffer: int, value: int) -> bool:
    if not space(memory, buffer):
        return False
    index = memory[at.BUFFER_IN + buffer]
    memory[_cell(buffer, index)] = value
    memory[at.BUFFER_IN + buffer] = _after(buffer, index)
    return True


def peek(memory: bytearray, buffer: int) -> int | None:
    index = memory[at.BUFFER_OUT + buffer]
    return None if index == memory[at.BUFFER_IN + buffer] else memory[_cell(buffer, index)]


def take(memory: bytearray, buffer: int) -> int | None:
    value = peek(memory, buffer)
    if value is not None:
        memory[at.BUFFER_OUT + buffer] = _after(buffer, memory[at.BUFFER_OUT + buffer])
    return value


def purge(os: Mos, buffer: int) -> None:
    os.memory[at.BUFFER_OUT + buffer] = os.memory[at.BUFFER_IN + buffer]
    if buffer == KEYBOARD:
        os.memory[at.SOFT_KEY_LEFT] = 0
    elif buffer in SOUND_BUFFERS:
        os.sound.silence(buffer - SOUND)


def flush(os: Mos, chosen: Iterable[int]) -> None:
    for buffer in chosen:
        if os.hooked(at.CNPV):
            os.call(os.word(at.CNPV), x=buffer, flags=OVERFLOW)
        else:
            purge(os, buffer)


def enter_character(os: Mos, buffer: int, code: int) -> bool:
    """A character arrives in an input buffer, unless it is Escape. False if there was no room."""
    memory = os.memory
    raw = buffer == SERIAL_IN and memory[at.SERIAL_IS_RAW]
    if not raw and code == memory[at.ESCAPE_CHARACTER] and not memory[at.ESCAPE_IS_CHARACTER]:
        if not memory[at.BREAK_EFFECT] & 1 and not signal(os, Event.ESCAPE, buffer, code):
            memory[at.ESCAPE_FLAG] |= 0x80
        return True
    if not raw:
        signal(os, Event.CHARACTER, buffer, code)
    if os.hooked(at.INSV):
        os.call(os.word(at.INSV), code, buffer, code, INTERRUPT)
    elif not put(memory, buffer, code):
        signal(os, Event.INPUT_FULL, buffer, code)
        return False
    return True


@entry(Trap.INS)
def insert(os: Mos) -> None:
    os.carry = os.x not in BUFFERS or not put(os.memory, os.x, os.a)
    if not os.carry:
        os.y = latest_index(os.memory, os.x)


@entry(Trap.REM)
def remove(os: Mos) -> None:
    """With V set the byte is only looked at."""
    os.carry = True
    if os.x in BUFFERS:
        os.a = index = os.memory[at.BUFFER_OUT + os.x]
        if (value := (peek if os.overflow else take)(os.memory, os.x)) is not None:
            os.a, os.y, os.carry = value, index if os.overflow else value, False
    os.polls.note(os)


@entry(Trap.CNP)
def count_or_purge(os: Mos) -> None:
    if os.x in BUFFERS:
        if os.overflow:
            purge(os, os.x)
            os.answer(os.memory[at.BUFFER_IN + os.x])
        else:
            os.a = os.xy = (space if os.carry else count)(os.memory, os.x)


@osbyte(15)
def flush_buffers(os: Mos) -> None:
    os.charge(60)
    flush(os, [input_buffer(os.memory)] if os.x else BUFFERS)


@osbyte(21)
def flush_buffer(os: Mos) -> None:
    os.charge(60)
    if os.x in BUFFERS:
        flush(os, [os.x])


@osbyte(138)
def insert_byte(os: Mos) -> None:
    os.call(os.word(at.INSV), os.y, os.x, os.y)
    os.then(return_reply)


@osbyte(145)
def remove_byte(os: Mos) -> None:
    os.call(os.word(at.REMV), os.a, os.x, os.y)
    os.then(return_reply)
    os.polls.excuse()


@osbyte(152)
def examine_buffer(os: Mos) -> None:
    """As in OS 1.20, the next byte is at (&FA),Y."""
    os.carry = os.x not in BUFFERS or not count(os.memory, os.x)
    if not os.carry:
        os.set_word(at.BUFFER_POINTER, _cell(os.x, 0))
        os.y = os.memory[at.BUFFER_OUT + os.x]
    os.polls.note(os)


@osbyte(153)
def insert_character(os: Mos) -> None:
    os.carry = os.x not in BUFFERS or not enter_character(os, os.x, os.y)
    if not os.carry and not os.escaped:
        os.y = latest_index(os.memory, os.x)


@step("return-reply", harmless=True)
def return_reply(os: Mos) -> None:
    os.x, os.y, os.carry = os.reply.x, os.reply.y, os.reply.carry
