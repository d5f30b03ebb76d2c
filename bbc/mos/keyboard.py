"""The keyboard: which keys are down, what they type, Caps Lock and auto-repeat.

The host sends characters, not positions, so that every layout types what its keycaps say.
"""

from dataclasses import dataclass, field

from bbc.cpu.kernel import CARRY, P
from bbc.mos import addresses as at
from bbc.mos import buffers
from bbc.mos.kernel import Mos
from bbc.mos.tables import Trap, entry, osbyte

SHIFT, CTRL, CAPS_LOCK = 0x00, 0x01, 0x40
FIRST_KEY = 0x10  # the row before it has SHIFT, CTRL and the start-up links
# Bits of the keyboard status. A lock is on while its bit is clear.
SHIFT_DOWN, NO_CAPS_LOCK, NO_SHIFT_LOCK, CTRL_DOWN, SHIFT_REVERSES = 0x08, 0x10, 0x20, 0x40, 0x80
POUND = 0x60
# A tap can begin and end between two frames, and a program that scans should still see it.
_SHORTEST_PRESS = 4
_TEST_CYCLES, _SCAN_CYCLES = 40, 1000

# The matrix: a key's number is sixteen times its row plus its column.
_MATRIX = r"""
shift    ctrl
qQ       3#  4$  5%  f4  8(  f7  -=  ^~         left
f10      wW  eE  tT  7'  iI  9)  0   _£`        down
1!       2"  dD  rR  6&  uU  oO  pP  [{         up
capslock aA  xX  fF  yY  jJ  kK  @   :*         return
-        sS  cC  gG  hH  nN  lL  ;+  ]}         backspace
tab      zZ  -   vV  bB  mM  ,<  .>  /?         end
escape   f1  f2  f3  f5  f6  f8  f9  \|         right
"""
_RED_KEYS = {f"f{number}": 0x80 + number % 10 for number in range(1, 11)}
_EDITING_KEYS = {"end": 0x8B, "left": 0x8C, "right": 0x8D, "down": 0x8E, "up": 0x8F}
_CODES = {"return": 13, "backspace": 127, "delete": 127, "£": POUND, **_RED_KEYS, **_EDITING_KEYS}
_NAMES = {"shift", "ctrl", "capslock", "tab", "escape", *_CODES}

NUMBERS = {" ": 0x62, "delete": 0x59} | {
    key: row * 16 + column
    for row, line in enumerate(_MATRIX.strip().splitlines())
    for column, cap in enumerate(line.split())
    if cap != "-"
    for key in ([cap] if cap in _NAMES else cap)
}
NUMBERS |= {chr(code): NUMBERS[chr(code + 0x40)] for code in range(32)}


@dataclass
class Keyboard:
    held: dict[str, int] = field(default_factory=dict)
    lingering: dict[int, int] = field(default_factory=dict)  # ticks left, by key number
    struck: list[int] = field(default_factory=list)  # codes that the OS has yet to take
    repeating: str = ""
    countdown: int = 0
    active: bool = False

    def is_down(self, number: int) -> bool:
        return number in self.lingering or number in self.held.values()

    def scan(self, request: int) -> int:
        """With bit 7, test one key and answer in bit 7; without, find one from there on, or &FF."""
        if request & 0x80:
            return request & 0x7F | self.is_down(request & 0x7F) << 7
        down = {*self.lingering, *self.held.values()}
        return min((number for number in down if number >= request), default=0xFF)

    def press(self, memory: bytearray, key: str) -> None:
        number = NUMBERS.get(key)
        if number is None or key in self.held:
            return
        self.held[key], self.active = number, True
        if number == CAPS_LOCK:
            locks = memory[at.KEYBOARD_STATUS] ^ NO_CAPS_LOCK | NO_SHIFT_LOCK
            memory[at.KEYBOARD_STATUS] = locks & ~SHIFT_REVERSES | self.is_down(SHIFT) << 7
        elif number >= FIRST_KEY:
            self.lingering[number] = _SHORTEST_PRESS
            self.repeating, self.countdown = key, memory[at.REPEAT_DELAY]
            self._strike(memory, key)

    def release(self, key: str) -> None:
        self.held.pop(key, None)
        if key == self.repeating:
            self.repeating, self.countdown = "", 0

    def _strike(self, memory: bytearray, key: str) -> None:
        if not memory[at.KEYBOARD_DISABLED]:
            self.struck.append(self._code(memory, key))

    def _code(self, memory: bytearray, key: str) -> int:
        if key in ("tab", "escape"):
            return memory[at.TAB_CHARACTER] if key == "tab" else 27
        code = _CODES.get(key) or ord(key)
        shift, ctrl = self.is_down(SHIFT), self.is_down(CTRL)
        if code >= 0x80:
            return code ^ shift << 4 ^ ctrl << 5
        if ctrl and 0x40 <= code < 0x7F:
            return code & 0x1F
        status = memory[at.KEYBOARD_STATUS]
        if chr(code).isalpha() and ~status & (NO_CAPS_LOCK | NO_SHIFT_LOCK):
            return code | 0x20 if shift and status & SHIFT_REVERSES else code & ~0x20
        return code

    def tick(self, os: Mos) -> None:
        memory = os.memory
        self.lingering = {number: left - 1 for number, left in self.lingering.items() if left > 1}
        if self.countdown:
            self.countdown -= 1
            if not self.countdown:
                self.countdown = memory[at.REPEAT_PERIOD]
                self._strike(memory, self.repeating)
        self.deliver(os)
        self.active = bool(self.held or self.lingering or self.struck)

    def deliver(self, os: Mos) -> None:
        """What the keyboard interrupt does."""
        memory = os.memory
        status = memory[at.KEYBOARD_STATUS] & ~(SHIFT_DOWN | CTRL_DOWN)
        modifiers = self.is_down(SHIFT) * SHIFT_DOWN | self.is_down(CTRL) * CTRL_DOWN
        memory[at.KEYBOARD_STATUS] = status | modifiers
        down = [number | 0x80 for number in self.held.values() if number >= FIRST_KEY]
        memory[at.FIRST_KEY], memory[at.LAST_KEY] = [0, 0, *down][-2:]
        for code in self.struck:
            buffers.enter_character(os, buffers.KEYBOARD, code)
        self.struck.clear()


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


def ask_keyv(os: Mos, x: int) -> None:
    os.call(os.word(at.KEYV), os.a, x, os.y, CARRY)


@osbyte(121, 122)
def scan_keyboard(os: Mos) -> None:
    ask_keyv(os, os.x if os.a == 121 else FIRST_KEY)
    os.then(buffers.return_reply)


@osbyte(120)
def write_keys_pressed(os: Mos) -> None:
    os.memory[at.LAST_KEY], os.memory[at.FIRST_KEY] = os.y, os.x
