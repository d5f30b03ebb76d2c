"""OSWRCH, and the transcript of what has been printed."""

from dataclasses import dataclass, field

from bbc.cpu.kernel import CARRY, CYCLES, OVERFLOW, A, P
from bbc.mos import addresses as at
from bbc.mos.clock import TICK
from bbc.mos.interrupts import CYCLES_A_TICK
from bbc.mos.kernel import LINE_FEED, Mos
from bbc.mos.keyboard import CTRL, POUND, SHIFT
from bbc.mos.tables import Trap, entry, step

NO_SCREEN, _NO_SPOOL = 0x02, 0x10  # bits of *FX3
_WRCHV_PAGE = at.WRCHV + 1
_WITHOUT_SCREEN_CYCLES = 94
_PARAMETERS = {1: 1, 17: 1, 18: 2, 19: 5, 22: 1, 23: 9, 24: 8, 25: 5, 28: 4, 29: 4, 31: 2}
_TEXT = {code: chr(code) for code in range(32, 127)} | {LINE_FEED: "\n", POUND: "£"}


@dataclass
class Transcript:
    """Characters 32-126 and line feeds, without other VDU codes or their parameters."""

    LIMIT = 1 << 22  # characters, for a host that never takes them

    codes: bytearray = field(default_factory=bytearray)
    text: str = ""
    parameters: int = 0

    def digest(self) -> None:
        characters = []
        for code in self.codes:
            if self.parameters:
                self.parameters -= 1
            elif code in _TEXT:
                characters.append(_TEXT[code])
            else:
                self.parameters = _PARAMETERS.get(code, 0)
        self.codes.clear()
        self.text += "".join(characters)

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
    memory, code = os.memory, os.state[A]
    if memory[_WRCHV_PAGE] >= 0x80:  # otherwise it was noted on its way to the program's hook
        os.transcript.codes.append(code)
    os.state[P] &= ~(CARRY | OVERFLOW)
    streams = memory[at.OUTPUT_STREAMS]
    if streams & NO_SCREEN:
        os.charge(_WITHOUT_SCREEN_CYCLES)
    else:
        vdu_character(os)
    if memory[at.SPOOL_HANDLE] and not streams & _NO_SPOOL:
        os.call(at.OSBPUT, code, os.x, memory[at.SPOOL_HANDLE])


def _is_waited_for(os: Mos) -> bool:
    """Whether a program's own code would be late if an interrupt were."""
    return os.hooked(at.IRQ1V) or os.hooked(at.IRQ2V) or os.hooked(at.EVNTV)


@entry(Trap.VDU)
def vdu_character(os: Mos) -> None:
    vdu, state = os.vdu, os.state
    cycles = vdu.write(state[A])
    ends_in_time = state[CYCLES] + cycles < os.hardware.scheduler.next
    if ends_in_time or os.masked or (cycles < TICK and not _is_waited_for(os)):
        state[CYCLES] += cycles
    else:  # interrupts go on meanwhile
        os.wait(cycles * TICK // (TICK - CYCLES_A_TICK))
    if vdu.paused:
        os.then(await_shift)
    elif state[A] == LINE_FEED:
        await_ctrl_shift(os)


@step("await-ctrl-shift")
def await_ctrl_shift(os: Mos) -> None:
    """Holding CTRL and SHIFT together stops a listing."""
    if os.keyboard.is_down(CTRL) and os.keyboard.is_down(SHIFT):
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
