"""What an OS call can do.

A call is a plain function that runs at once. Whatever takes time or runs 6502 code is queued as
steps, which are played in order once it returns, while interrupts go on. Steps are plain data, so
a snapshot can be taken in the middle of any call.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from bbc.cpu import Cpu, Registers
from bbc.cpu.aide import compilable
from bbc.cpu.kernel import (
    CARRY,
    CYCLES,
    INTERRUPT,
    NEGATIVE,
    OVERFLOW,
    PC,
    ROM,
    SP,
    ZERO,
    A,
    P,
    X,
    Y,
)
from bbc.devices.hardware import Hardware
from bbc.devices.hardware import UnsupportedError as UnsupportedError
from bbc.mos import addresses as at
from bbc.mos.polls import Polls
from bbc.mos.tables import HARMLESS_STEPS, Call, Step, Trap, entry, step

if TYPE_CHECKING:
    from bbc.mos.filing import Filing
    from bbc.mos.input import Typist
    from bbc.mos.keyboard import Keyboard
    from bbc.mos.output import Transcript
    from bbc.mos.paged import Sockets
    from bbc.mos.sound import Sound
    from bbc.mos.vdu import Vdu

LINE_FEED, RETURN = 10, 13
FOREVER = 1 << 62
_JSR_CYCLES = 6
_FIRST_EXTENDED, _EXTENDED_END = at.EXTENDED_ENTRIES.start, at.EXTENDED_ENTRIES.stop


class MosError(Exception):
    """An error for the program, raised through BRK after whatever the call has queued."""

    def __init__(self, number: int, text: str) -> None:
        super().__init__(text)
        self.number, self.text = number, text


@dataclass
class Frame:
    """A call in progress."""

    sp: int  # the 6502's stack pointer, by which the call knows that it is its turn again
    registers: list[int]  # A, X, Y and P
    steps: list[list[Any]]  # each a function and its arguments; the next is last


@compilable
def is_hooked(memory: bytearray, vector: int) -> bool:
    address = memory[vector] + memory[vector + 1] * 256
    return address < at.OS_ROM or _FIRST_EXTENDED <= address < _EXTENDED_END


def _register(slot: int) -> Any:
    def write(os: "Mos", value: int) -> None:
        os.state[slot] = value & 0xFF

    return property(lambda os: os.state[slot], write)


def _flag(bit: int) -> Any:
    def write(os: "Mos", value: bool) -> None:
        os.state[P] = os.state[P] | bit if value else os.state[P] & ~bit

    return property(lambda os: bool(os.state[P] & bit), write)


class Mos:
    a: int = _register(A)
    x: int = _register(X)
    y: int = _register(Y)
    carry: bool = _flag(CARRY)
    zero: bool = _flag(ZERO)
    overflow: bool = _flag(OVERFLOW)
    negative: bool = _flag(NEGATIVE)
    masked: bool = _flag(INTERRUPT)

    # The machine plugs these in.
    filing: "Filing"
    keyboard: "Keyboard"
    sockets: "Sockets"
    sound: "Sound"
    transcript: "Transcript"
    typist: "Typist"
    vdu: "Vdu"

    def __init__(self, cpu: Cpu, hardware: Hardware) -> None:
        self.hardware = hardware
        self.cpu, self.memory, self.state = cpu, cpu.memory, cpu.state
        self.frames: list[Frame] = []
        self.queued: list[list[Any]] = []
        self.polls = Polls()
        self.reply = cpu.registers  # from the last `call`
        self.asleep_until = 0  # nothing can happen before this cycle, or the next interrupt
        self.waiting = False  # for a key, without a time limit
        self.on_key_read: Callable[[int], None] | None = None

    @property
    def xy(self) -> int:
        return self.state[X] | self.state[Y] << 8

    @xy.setter
    def xy(self, value: int) -> None:
        self.x, self.y = value, value >> 8

    @property
    def now(self) -> int:
        return self.state[CYCLES]

    @property
    def escaped(self) -> bool:
        return self.memory[at.ESCAPE_FLAG] >= 0x80

    def answer(self, a: int) -> None:
        """Set A, and N and Z by it."""
        self.a, self.negative, self.zero = a, a >= 0x80, not a

    def word(self, address: int) -> int:
        return self.memory[address & 0xFFFF] | self.memory[address + 1 & 0xFFFF] << 8

    def set_word(self, address: int, value: int) -> None:
        self.store(address, (value & 0xFFFF).to_bytes(2, "little"))

    def load(self, address: int, length: int) -> bytes:
        address &= 0xFFFF
        data = bytes(self.memory[address : address + length])
        return data if len(data) == length else data + self.load(0, length - len(data))

    def store(self, address: int, data: bytes | bytearray) -> None:
        """Write as the 6502 would: ROM is spared, and addresses wrap round."""
        address &= 0xFFFF
        in_ram = data[: max(ROM - address, 0)]
        self.memory[address : address + len(in_ram)] = in_ram
        if address + len(data) > 0x10000:
            self.store(0, data[0x10000 - address :])

    def line(self, address: int) -> bytes:
        """The text up to a carriage return."""
        return self.load(address, 256).partition(b"\r")[0]

    def hooked(self, vector: int) -> bool:
        return is_hooked(self.memory, vector)

    def charge(self, cycles: int) -> None:
        self.state[CYCLES] += cycles

    def then(self, function: Step, *arguments: Any) -> None:
        self.queued.append([function, *arguments])

    def call(self, address: int, a: int = 0, x: int = 0, y: int = 0, flags: int = 0) -> None:
        """Run a 6502 subroutine. The next step finds its registers in `reply`."""
        self.then(call_6502, address, a & 0xFF, x & 0xFF, y & 0xFF, flags)

    def jump(self, address: int) -> None:
        """End the call in 6502 code, whose RTS returns to the caller."""
        self.then(jump_6502, address & 0xFFFF)

    def print(self, text: str | bytes | bytearray) -> None:
        if isinstance(text, str):
            text = text.replace("\n", "\r").replace("£", "`").encode("latin-1", "replace")
        for code in text:
            self.call(at.OSASCI, code)

    def wait(self, cycles: int, escape: bool = False) -> None:
        """Take time, with interrupts served; with `escape`, only until Escape is pressed."""
        self.then(wait_for, cycles, escape)

    def sleep(self, until: int = FOREVER) -> None:
        """Leave the next step until `until` or the next interrupt, whichever is first."""
        self.masked = False
        self.asleep_until = until

    def perform(self, call: Call) -> None:
        """Run a call, and set the 6502 to play whatever it has queued."""
        try:
            call(self)
        except MosError as error:
            self.then(raise_error, error.number, error.text)
        if self.queued:
            self.cpu.push_word(self.state[PC] - 1 & 0xFFFF)
            self.state[PC] = at.RESUME
            self.unwind(self.state[SP] + 1)
            self.frames.append(Frame(self.state[SP], list(self.state[: P + 1]), self.queued[::-1]))
            self.queued.clear()

    def unwind(self, sp: int) -> None:
        """Forget calls deeper in the stack than `sp`: an error has abandoned them."""
        while self.frames and self.frames[-1].sp < sp:
            self.frames.pop()


@entry(Trap.RESUME)
def resume(os: Mos) -> None:
    """Play the innermost call's steps until one sleeps or leaves for 6502 code."""
    state = os.state
    os.unwind(state[SP])
    if not os.frames or os.frames[-1].sp != state[SP]:
        raise UnsupportedError("the stack was upset during an OS call")
    frame, finish = os.frames[-1], state[PC]
    os.reply = Registers(*state[: PC + 1])
    state[A], state[X], state[Y], state[P] = frame.registers
    if all(each[0] in HARMLESS_STEPS for each in frame.steps):
        os.polls.excuse()
    while frame.steps:
        function, *arguments = frame.steps.pop()
        frame.registers = list(state[: P + 1])
        try:
            function(os, *arguments)
        except MosError as error:
            frame.steps.clear()
            os.then(raise_error, error.number, error.text)
        frame.steps += reversed(os.queued)
        os.queued.clear()
        if state[PC] != finish:
            return
        if os.asleep_until:
            frame.registers, state[PC] = list(state[: P + 1]), at.RESUME
            return
    os.frames.pop()


@step("call-6502", harmless=True)
def call_6502(os: Mos, address: int, a: int, x: int, y: int, flags: int) -> None:
    state = os.state
    os.cpu.push_word(at.RESUME - 1)
    state[A], state[X], state[Y], state[PC] = a, x, y, address
    state[P] = state[P] & ~(CARRY | OVERFLOW | ZERO) | flags
    state[CYCLES] += _JSR_CYCLES


@step("jump-6502")
def jump_6502(os: Mos, address: int) -> None:
    os.frames.pop()
    os.state[PC] = address


@step("raise-error")
def raise_error(os: Mos, number: int, text: str) -> None:
    os.store(at.ERROR_BLOCK, bytes([0, number]) + text.encode("latin-1", "replace") + b"\0")
    jump_6502(os, at.ERROR_BLOCK)


@step("wait-for")
def wait_for(os: Mos, cycles: int, escape: bool) -> None:
    wait_until(os, os.now + cycles, escape)


@step("wait-until")
def wait_until(os: Mos, cycle: int, escape: bool) -> None:
    if os.now < cycle and not (escape and os.escaped):
        os.sleep(cycle)
        os.then(wait_until, cycle, escape)


@step("mask-interrupts", harmless=True)
def mask_interrupts(os: Mos) -> None:
    """A call that has waited gives the caller back its I flag."""
    os.masked = True


@step("return-all")
def return_all(os: Mos) -> None:
    """End with the registers of the last `call`."""
    os.a, os.x, os.y, os.state[P] = os.reply[:4]
