"""OSWRCH, and the transcript of what has been printed."""

import re
from dataclasses import dataclass, field

from bbc.cpu.aide import compilable
from bbc.cpu.kernel import CARRY, CYCLES, OVERFLOW, A, P
from bbc.mos import addresses as at
from bbc.mos.clock import TICK
from bbc.mos.interrupts import CYCLES_A_TICK
from bbc.mos.kernel import LINE_FEED, Mos, is_hooked
from bbc.mos.keyboard import CTRL, POUND, SHIFT
from bbc.mos.tables import Trap, entry, step
from bbc.mos.vdu.usual import PARAMETERS

NO_SCREEN, _NO_SPOOL = 0x02, 0x10  # bits of *FX3
_WRCHV_PAGE = at.WRCHV + 1
_WITHOUT_SCREEN_CYCLES = 94
_WITH_PARAMETERS = (f"\\x{code:02x}.{{{count}}}" for code, count in PARAMETERS.items())
_COMMAND = re.compile("|".join(_WITH_PARAMETERS), re.DOTALL)
_NOT_TEXT = re.compile(r"[^ -~\n]+")
_TO_COME = "…" * max(PARAMETERS.values())  # stands for the parameters that are not yet sent
KEPT_FLAGS = ~(CARRY | OVERFLOW)


@dataclass
class Transcript:
    """Characters 32-126 and line feeds, without other VDU codes or their parameters."""

    LIMIT = 1 << 22  # characters, for a host that never takes them

    codes: bytearray = field(default_factory=bytearray)
    text: str = ""
    parameters: int = 0

    def digest(self) -> None:
        text = _COMMAND.sub("", (self.codes.decode("latin-1") + _TO_COME)[self.parameters :])
        self.parameters = len(_TO_COME) - text.count(_TO_COME[0])
        self.codes.clear()
        self.text += _NOT_TEXT.sub("", text).replace(chr(POUND), "£")

    def take(self) -> str:
        self.digest()
        text, self.text = self.text, ""
        return text

    def limit(self) -> None:
        if len(self.codes) > self.LIMIT // 16:
            self.digest()
            self.text = self.text[-self.LIMIT :]


@entry(Trap.WRCH)
def oswrch(os: Mos) -> None:
    memory, state = os.memory, os.state
    if memory[_WRCHV_PAGE] >= 0x80:  # otherwise it was noted on its way to the program's hook
        os.transcript.codes.append(state[A])
    state[P] &= KEPT_FLAGS
    streams = memory[at.OUTPUT_STREAMS]
    if streams & NO_SCREEN:
        os.charge(_WITHOUT_SCREEN_CYCLES)
    else:
        vdu_character(os)
    if memory[at.SPOOL_HANDLE] and not streams & _NO_SPOOL:
        os.call(at.OSBPUT, os.a, os.x, memory[at.SPOOL_HANDLE])


@compilable
def is_waited_for(memory: bytearray) -> bool:
    """Whether a program's own code would be late if an interrupt were."""
    return is_hooked(memory, at.IRQ1V) or is_hooked(memory, at.IRQ2V) or is_hooked(memory, at.EVNTV)


@entry(Trap.VDU)
def vdu_character(os: Mos) -> None:
    vdu, state = os.vdu, os.state
    cycles = vdu.write(code := state[A])
    end = state[CYCLES] + cycles
    in_time = end < os.hardware.scheduler.next or os.masked
    if in_time or (cycles < TICK and not is_waited_for(os.memory)):
        state[CYCLES] = end
    else:  # interrupts go on meanwhile
        os.wait(cycles * TICK // (TICK - CYCLES_A_TICK))
    if vdu.paused:
        os.then(await_shift)
    elif code == LINE_FEED:
        await_ctrl_shift(os)


def is_held_back(os: Mos) -> bool:
    """Holding CTRL and SHIFT together stops a listing."""
    return os.keyboard.is_down(CTRL) and os.keyboard.is_down(SHIFT)


@step("await-ctrl-shift")
def await_ctrl_shift(os: Mos) -> None:
    if is_held_back(os):
        os.sleep()
        os.then(await_ctrl_shift)


@step("await-shift")
def await_shift(os: Mos) -> None:
    """Paged mode has filled the screen."""
    if os.keyboard.is_down(SHIFT) or os.escaped:
        os.charge(os.vdu.resume())
    else:
        os.sleep()
        os.then(await_shift)
