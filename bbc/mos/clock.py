"""The 100 Hz interrupt, the frame interrupt that comes with every other one, and TIME."""

from dataclasses import dataclass

from bbc.cpu import HZ
from bbc.cpu.kernel import CYCLES
from bbc.mos import addresses as at
from bbc.mos.events import Event, signal
from bbc.mos.kernel import Mos
from bbc.mos.tables import Trap, entry, osbyte, osword, step

TICK = HZ // 100
FRAME_FLAG, TIMER_FLAG = 0x02, 0x40  # in the system VIA's interrupt registers
_AS_THE_OS_ENABLES = 0x73  # these two, the keyboard, the analogue port and the speech timer
# The real machine spends 4.63% of its time on its clock, frame and analogue interrupts.
INTERRUPT_CYCLES = 927
_SIZE = 5
_CLOCK_END, _TIMER_END = at.CLOCK + _SIZE - 1, at.INTERVAL_TIMER + _SIZE - 1
_CONVERSION_EVENT, _FRAME_EVENT = (
    at.EVENTS_ENABLED + Event.CONVERSION,
    at.EVENTS_ENABLED + Event.FRAME,
)


@dataclass
class Clock:
    """The system VIA, as far as it makes interrupts."""

    next_tick: int = TICK
    flags: int = 0
    enabled: int = _AS_THE_OS_ENABLES
    frames: int = 0  # served so far

    def tick(self) -> None:
        self.flags |= TIMER_FLAG if self.next_tick // TICK & 1 else TIMER_FLAG | FRAME_FLAG
        self.next_tick += TICK

    @property
    def interrupting(self) -> int:
        return self.flags & self.enabled


def _carry(memory: bytearray, last: int) -> bool:
    """Add one to a five-byte counter, and say whether it has wrapped round."""
    first = last + 1 - _SIZE
    count = (int.from_bytes(memory[first : last + 1]) + 1) % 256**_SIZE
    memory[first : last + 1] = count.to_bytes(_SIZE)
    return not count


@entry(Trap.IRQ)
def serve_interrupts(os: Mos) -> None:
    """This runs a hundred times an emulated second, so the usual case makes no calls."""
    memory, clock = os.memory, os.clock
    due = clock.flags & clock.enabled
    clock.flags ^= due
    os.state[CYCLES] += INTERRUPT_CYCLES
    if due & TIMER_FLAG:
        if memory[_CLOCK_END] < 255:
            memory[_CLOCK_END] = memory[_CLOCK_END + _SIZE] = memory[_CLOCK_END] + 1
        else:
            _carry(memory, _CLOCK_END)
            memory[_CLOCK_END + 1 : at.INTERVAL_TIMER] = memory[at.CLOCK : _CLOCK_END + 1]
        if memory[_TIMER_END] < 255:
            memory[_TIMER_END] += 1
        elif _carry(memory, _TIMER_END):
            signal(os, Event.TIMER)
        if os.keyboard.active:
            os.keyboard.tick(os)
        if os.sound.active:
            os.sound.tick(os.state[CYCLES])
        if memory[_CONVERSION_EVENT] and memory[at.ADC_CHANNELS]:
            signal(os, Event.CONVERSION)
    if due & FRAME_FLAG:
        clock.frames += 1
        memory[at.FRAME_COUNTER] = memory[at.FRAME_COUNTER] - 1 & 0xFF
        os.vdu.vsync()
        if memory[_FRAME_EVENT]:
            signal(os, Event.FRAME)


@osbyte(19)
def wait_for_frame(os: Mos) -> None:
    os.then(await_frame, os.clock.frames)


@step("await-frame")
def await_frame(os: Mos, frames: int) -> None:
    if os.clock.frames == frames:
        os.sleep()
        os.then(await_frame, frames)


@osword(1, 3)
def read_time(os: Mos) -> None:
    counter = at.CLOCK if os.a == 1 else at.INTERVAL_TIMER
    os.store(os.xy, os.memory[counter : counter + _SIZE][::-1])
    os.charge(60)
    os.polls.note(os)


@osword(2, 4)
def write_time(os: Mos) -> None:
    value = os.load(os.xy, _SIZE)[::-1]
    if os.a == 2:
        os.store(at.CLOCK, value * 2)
    else:
        os.store(at.INTERVAL_TIMER, value)
    os.charge(80)
