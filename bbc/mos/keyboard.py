"""The keyboard driver: what keys type, Caps Lock, auto-repeat, and scanning for a program."""

from bbc.cpu.kernel import CARRY, P
from bbc.devices.hardware import SYSTEM_VIA, Hardware
from bbc.devices.keyboard import CAPS_LOCK, FIRST_KEY, NUMBERS, Stroke
from bbc.devices.keyboard import CTRL as CTRL
from bbc.devices.keyboard import SHIFT as SHIFT
from bbc.devices.system_via import AUTO_SCAN, HIGH, KEY_DOWN, SOUND_IDLE
from bbc.devices.via import CA2, CONTROL_LINES, DDRA, IER, IFR, ORA_QUIET, ORB, SET, TIMER_1
from bbc.mos import addresses as at
from bbc.mos import buffers
from bbc.mos.kernel import Mos
from bbc.mos.tables import Trap, entry, osbyte
from bbc.saved import checked

# Bits of the keyboard status. A lock is on while its bit is clear.
SHIFT_DOWN, NO_CAPS_LOCK, NO_SHIFT_LOCK, CTRL_DOWN, SHIFT_REVERSES = 0x08, 0x10, 0x20, 0x40, 0x80
POUND = 0x60
_IDLE = 1 << AUTO_SCAN | 1 << SOUND_IDLE
_AFTER_SCAN = 0xFF ^ KEY_DOWN, 0x0F, AUTO_SCAN | HIGH, _IDLE
_TEST_CYCLES, _SCAN_CYCLES = 40, 1000

_RED_KEYS = {f"f{number}": 0x80 + number % 10 for number in range(1, 11)}
_EDITING_KEYS = {"end": 0x8B, "left": 0x8C, "right": 0x8D, "down": 0x8E, "up": 0x8F}
_CODES = {"return": 13, "backspace": 127, "delete": 127, "£": POUND, **_RED_KEYS, **_EDITING_KEYS}


def _code(memory: bytearray, stroke: Stroke) -> int:
    key, shift, ctrl = stroke
    if key in ("tab", "escape"):
        return memory[at.TAB_CHARACTER] if key == "tab" else 27
    code = _CODES.get(key) or ord(key)
    if code >= 0x80:
        return code ^ shift << 4 ^ ctrl << 5
    if ctrl and 0x40 <= code < 0x7F:
        return code & 0x1F
    status = memory[at.KEYBOARD_STATUS]
    if chr(code).isalpha() and ~status & (NO_CAPS_LOCK | NO_SHIFT_LOCK):
        return code | 0x20 if shift and status & SHIFT_REVERSES else code & ~0x20
    return code


def _type(os: Mos, stroke: Stroke) -> None:
    if not os.memory[at.KEYBOARD_DISABLED]:
        buffers.enter_character(os, buffers.KEYBOARD, _code(os.memory, stroke))


class Keyboard:
    """A key interrupts once. From then until all are up, the clock's interrupt looks instead."""

    def __init__(self, hardware: Hardware) -> None:
        self.active = False
        self._hardware, self._matrix = hardware, hardware.keyboard
        self._repeating, self._countdown = "", 0

    @property
    def listening(self) -> bool:
        """Whether an interrupt is on its way that will take the next key."""
        via = self._hardware.system_via
        return bool(via.enabled & (TIMER_1 if self.active else via.flags & CA2))

    def is_down(self, number: int) -> bool:
        return number in self._matrix.down

    def scan(self, request: int) -> int:
        """With bit 7, test one key and answer in bit 7; without, find one from there on, or &FF."""
        if not request & 0x80:
            return min((number for number in self._matrix.down if number >= request), default=0xFF)
        write, via = self._hardware.write, self._hardware.system_via
        ports = via.direction_a, via.direction_b, via.output_b, via.latch & _IDLE
        if ports == _AFTER_SCAN and not (self._matrix.down or via.flags & CONTROL_LINES):
            # Games ask thousands of times a second, and the other writes would change nothing.
            write(SYSTEM_VIA + ORA_QUIET, request)
            return request ^ KEY_DOWN
        write(SYSTEM_VIA + DDRA, 0xFF ^ KEY_DOWN)
        write(SYSTEM_VIA + ORB, AUTO_SCAN)
        write(SYSTEM_VIA + ORA_QUIET, request)
        answer = self._hardware.read(SYSTEM_VIA + ORA_QUIET)
        write(SYSTEM_VIA + ORB, AUTO_SCAN | HIGH)
        return answer

    def interrupt(self, os: Mos) -> None:
        self.active = True
        self._hardware.write(SYSTEM_VIA + IER, CA2)
        self._take_keys(os)

    def tick(self, os: Mos) -> None:
        if self._countdown and self._repeating in self._matrix.held:
            self._countdown -= 1
            if not self._countdown:
                self._countdown = os.memory[at.REPEAT_PERIOD]
                _type(os, self._matrix.stroke(self._repeating))
        self._take_keys(os)
        if not (self._matrix.any_down() or os.memory[at.LAST_KEY]):
            self.active = False
            self._hardware.write(SYSTEM_VIA + IFR, CA2)
            self._hardware.write(SYSTEM_VIA + IER, SET | CA2)

    def _take_keys(self, os: Mos) -> None:
        memory, matrix = os.memory, self._matrix
        status = memory[at.KEYBOARD_STATUS] & ~(SHIFT_DOWN | CTRL_DOWN)
        modifiers = self.is_down(SHIFT) * SHIFT_DOWN | self.is_down(CTRL) * CTRL_DOWN
        memory[at.KEYBOARD_STATUS] = status | modifiers
        self._note_keys(memory)
        strokes, matrix.strokes = matrix.strokes, []
        for stroke in strokes:
            if NUMBERS[stroke.key] == CAPS_LOCK:
                locks = memory[at.KEYBOARD_STATUS] ^ NO_CAPS_LOCK | NO_SHIFT_LOCK
                memory[at.KEYBOARD_STATUS] = locks & ~SHIFT_REVERSES | stroke.shift << 7
            else:
                self._repeating, self._countdown = stroke.key, memory[at.REPEAT_DELAY]
                _type(os, stroke)

    def _note_keys(self, memory: bytearray) -> None:
        """For one tick as the last key goes down, and one as it comes up, its bit 7 is clear."""
        down = [number for number in self._matrix.held.values() if number >= FIRST_KEY]
        (first, last), before = [0, 0, *down][-2:], memory[at.LAST_KEY]
        if before & KEY_DOWN and before ^ KEY_DOWN not in down:
            last = before ^ KEY_DOWN
        elif last and last == before & ~KEY_DOWN:
            last |= KEY_DOWN
        memory[at.FIRST_KEY], memory[at.LAST_KEY] = first and first | KEY_DOWN, last

    def state(self) -> dict[str, bool]:
        return {"active": self.active}

    def restore(self, state: dict[str, bool]) -> None:
        self.active = checked(state["active"], bool)


@entry(Trap.KEY)
def keyv(os: Mos) -> None:
    """KEYV: with carry set, as OSBYTE 121; with carry clear, N is CTRL and V is SHIFT."""
    keyboard = os.keyboard
    if os.overflow:
        return
    if not os.carry:
        os.negative, os.overflow = keyboard.is_down(CTRL), keyboard.is_down(SHIFT)
        os.a, os.x, os.y = os.state[P], CTRL | os.negative << 7, 0x7F
    else:
        os.charge(_TEST_CYCLES if os.x & 0x80 else _SCAN_CYCLES)
        os.y, os.masked = (0x7F, os.masked) if os.x & 0x80 else (0xEE, True)
        os.answer(keyboard.scan(os.x))
        os.x = os.a
    os.polls.note(os)


def ask_keyv(os: Mos, x: int) -> None:
    os.call(os.word(at.KEYV), os.a, x, os.y, CARRY)


@osbyte(121, 122)
def scan_keyboard(os: Mos) -> None:
    ask_keyv(os, os.x if os.a == 121 else FIRST_KEY)
    os.then(buffers.return_reply)
    os.polls.excuse()


@osbyte(120)
def write_keys_pressed(os: Mos) -> None:
    os.memory[at.LAST_KEY], os.memory[at.FIRST_KEY] = os.y, os.x
