"""Reading keys and lines: OSRDCH, INKEY and OSWORD 0."""

from collections import deque
from dataclasses import dataclass, field

from bbc.mos import addresses as at
from bbc.mos import buffers, softkeys
from bbc.mos.clock import cycle_of_tick
from bbc.mos.kernel import FOREVER, RETURN, Mos, mask_interrupts
from bbc.mos.keyboard import POUND, ask_keyv
from bbc.mos.output import NO_SCREEN
from bbc.mos.tables import Trap, entry, osbyte, osword, step
from bbc.mos.vdu import variables as v

BELL, CLEAR_LINE, ESCAPE, DELETE = 7, 21, 27, 127
_COPY_KEY, _COPY_CODE = 11, 135  # the arrow keys follow both
_EDITING, _CODES = 0, 1  # values of *FX4
_IGNORED, _EXPANDED = 0, 1  # values of *FX225 and its kin
_READ_CYCLES, _TIMEOUT_CYCLES = 230, 150


def key_codes(text: str) -> list[int]:
    """What a BBC keyboard sends to type `text`; it has no key for a character beyond Latin-1."""
    text = text.replace("\r\n", "\r").replace("\n", "\r")
    return [POUND if key == "£" else ord(key) for key in text if ord(key) < 256]


@dataclass
class Typist:
    """Keys that the host has lined up. Each is put in the buffer only once that is empty."""

    scripted: deque[int] = field(default_factory=deque)
    pasted: deque[int] = field(default_factory=deque)
    first_wait: int | None = None  # the cycle at which the machine first wanted a key
    taken: int = 0  # keys read so far, from wherever

    def offer_pasted(self, os: Mos) -> None:
        if self.pasted and not buffers.count(os.memory, buffers.KEYBOARD):
            buffers.put(os.memory, buffers.KEYBOARD, self.pasted.popleft())

    def offer(self, os: Mos, timed: bool) -> None:
        if not timed and self.first_wait is None:
            self.first_wait = os.now
            os.transcript.take()
        self.offer_pasted(os)
        if self.scripted and not timed and not buffers.count(os.memory, buffers.KEYBOARD):
            buffers.put(os.memory, buffers.KEYBOARD, self.scripted.popleft())


def _hand_over(os: Mos, code: int, timed: bool) -> None:
    os.charge(_READ_CYCLES)
    os.carry = False
    if timed:
        os.xy = code
    else:
        os.answer(code)
        os.overflow = False
    os.typist.taken += 1
    if os.on_key_read:
        os.on_key_read(code)


def _meaning(os: Mos, code: int) -> int | None:
    """The character that a code in the keyboard buffer stands for, if any."""
    memory, key = os.memory, code & 0x0F
    if code < 0x80 or (buffers.input_buffer(memory) and memory[at.SERIAL_IS_RAW]):
        return code
    if key >= _COPY_KEY and memory[at.CURSOR_KEYS] in (_EDITING, _CODES):
        code = _COPY_CODE + key - _COPY_KEY
        return code if memory[at.CURSOR_KEYS] == _CODES else os.vdu.edit(code)
    base = memory[at.KEY_BASES + (code >> 4 & 7 ^ 4)]
    if base == _EXPANDED:
        softkeys.expand(memory, key)
    return None if base in (_IGNORED, _EXPANDED) else base + key & 0xFF


@step("read-key")
def read_key(os: Mos, deadline: int | None) -> None:
    """OSRDCH; or INKEY if there is a deadline."""
    memory, timed = os.memory, deadline is not None
    os.waiting = os.masked = False
    if os.escaped:
        os.typist.pasted.clear()
        os.carry = True
        if timed:
            os.y = ESCAPE
        else:
            os.a = ESCAPE
    elif memory[at.EXEC_HANDLE]:
        os.call(at.OSBGET, y=memory[at.EXEC_HANDLE])
        os.then(take_from_file, deadline)
    elif memory[at.SOFT_KEY_LEFT]:
        _hand_over(os, softkeys.next_character(memory), timed)
    else:
        os.typist.offer(os, timed)
        buffer = buffers.input_buffer(memory)
        if os.hooked(at.REMV):
            os.call(os.word(at.REMV), x=buffer)
            os.then(take_from_hook, deadline)
        else:
            _take(os, buffers.take(memory, buffer), deadline)


def _take(os: Mos, code: int | None, deadline: int | None) -> None:
    if code is not None:
        if (character := _meaning(os, code)) is not None:
            _hand_over(os, character, deadline is not None)
            return
    elif deadline is not None and os.now >= deadline:
        os.y, os.carry = 0xFF, True
        os.charge(_TIMEOUT_CYCLES)
        return
    else:
        from_tape = buffers.input_buffer(os.memory) and os.hardware.serial.heard_at
        os.waiting = deadline is None and not from_tape
        os.sleep(deadline or FOREVER)
    os.then(read_key, deadline)


@step("take-from-hook")
def take_from_hook(os: Mos, deadline: int | None) -> None:
    _take(os, None if os.reply.carry else os.reply.y, deadline)


def close_redirection(os: Mos, variable: int) -> None:
    """Close the *EXEC or *SPOOL file, if `variable` holds a handle."""
    handle, os.memory[variable] = os.memory[variable], 0
    if handle:
        os.call(at.OSFIND, y=handle)


@step("take-from-file")
def take_from_file(os: Mos, deadline: int | None) -> None:
    if os.reply.carry:
        close_redirection(os, at.EXEC_HANDLE)
        os.then(read_key, deadline)
    else:
        _hand_over(os, os.reply.a, deadline is not None)


@entry(Trap.RDCH)
def osrdch(os: Mos) -> None:
    os.then(read_key, None)
    if os.masked:
        os.then(mask_interrupts)


@osbyte(129)
def inkey(os: Mos) -> None:
    if os.y < 0x80:
        os.set_word(at.INKEY_COUNTDOWN, os.xy)
    if os.y < 0x80 and os.xy:  # the time is counted in clock interrupts
        os.then(read_key, cycle_of_tick(os, os.xy))
        return
    if os.y < 0x80:
        read_key(os, 0)
    elif os.hooked(at.KEYV):
        ask_keyv(os, os.x ^ 0x7F)
        os.then(finish_key_test)
        os.polls.excuse()
    else:
        # Beyond -128 it scans, and finding no key is what makes INKEY(-256) give -1.
        _answer_key_test(os, os.keyboard.scan(os.x ^ 0x7F))
        os.charge(80)
    if not os.queued and not os.typist.pasted:
        os.polls.note(os)


@step("finish-key-test", harmless=True)
def finish_key_test(os: Mos) -> None:
    _answer_key_test(os, os.reply.x)


def _answer_key_test(os: Mos, scanned: int) -> None:
    os.carry = scanned >= 0x80
    os.xy = 0xFFFF * os.carry


@osword(0)
def read_line(os: Mos) -> None:
    os.memory[v.PAGED_LINES] = 0
    _read_on(os, [os.word(os.xy), *os.load(os.xy + 2, 3)], 0)


def _read_on(os: Mos, limits: list[int], length: int) -> None:
    os.call(at.OSRDCH)
    os.then(edit_line, limits, length)


@step("edit-line")
def edit_line(os: Mos, limits: list[int], length: int) -> None:
    """`limits` are the buffer's address, its size, and the lowest and highest codes it keeps."""
    address, size, lowest, highest = limits
    code = os.reply.a
    os.masked = False
    if os.reply.carry:
        os.y, os.carry = length, os.escaped
        return
    if os.memory[v.QUEUE_WANTS] and not os.memory[at.OUTPUT_STREAMS] & NO_SCREEN:
        os.call(at.OSWRCH, code)  # it completes a VDU sequence, and is no part of the line
    elif code in (DELETE, CLEAR_LINE):
        rubbed_out = min(length, 1) if code == DELETE else length
        os.print(bytes([DELETE]) * rubbed_out)
        length -= rubbed_out
    else:
        os.store(address + length, bytes([code]))
        if code == RETURN:
            os.print("\n")
            os.y, os.carry = length, os.escaped
            return
        os.call(at.OSWRCH, code if length < size else BELL)
        length += length < size and lowest <= code <= highest
    _read_on(os, limits, length)
