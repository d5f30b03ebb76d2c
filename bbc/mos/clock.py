"""What the 100 Hz timer and the vertical sync do for the OS, and the calls that tell the time."""

from bbc.cpu import HZ
from bbc.cpu.kernel import CYCLES
from bbc.devices import via
from bbc.devices.hardware import SYSTEM_VIA
from bbc.mos import addresses as at
from bbc.mos.events import Event, signal
from bbc.mos.kernel import Mos
from bbc.mos.tables import osbyte, osword, step

TICK = HZ // 100
TICK_LATCH = TICK // via.TICK - 2
_SIZE = 5
_CLOCK_END, _TIMER_END = at.CLOCK + _SIZE - 1, at.INTERVAL_TIMER + _SIZE - 1
_COUNTDOWN_HIGH = at.INKEY_COUNTDOWN + 1
_FRAME_EVENT = at.EVENTS_ENABLED + Event.FRAME


def start(os: Mos) -> None:
    os.hardware.write(SYSTEM_VIA + via.T1L_L, TICK_LATCH & 0xFF)
    os.hardware.write(SYSTEM_VIA + via.T1C_H, TICK_LATCH >> 8)


def cycle_of_tick(os: Mos, ticks: int) -> int:
    """When the timer will have interrupted so many more times."""
    timer = os.hardware.system_via
    return os.now + (timer.t1_expiry + 1 - os.now) % timer.t1_period + (ticks - 1) * timer.t1_period


def _carry(memory: bytearray, last: int) -> bool:
    """Add one to a five-byte counter, and say whether it has wrapped round."""
    first = last + 1 - _SIZE
    count = (int.from_bytes(memory[first : last + 1]) + 1) % 256**_SIZE
    memory[first : last + 1] = count.to_bytes(_SIZE)
    return not count


def tick(os: Mos) -> None:
    """This runs a hundred times an emulated second, so the usual case makes no calls."""
    memory = os.memory
    if memory[_CLOCK_END] < 255:
        memory[_CLOCK_END] = memory[_CLOCK_END + _SIZE] = memory[_CLOCK_END] + 1
    else:
        _carry(memory, _CLOCK_END)
        memory[_CLOCK_END + 1 : at.INTERVAL_TIMER] = memory[at.CLOCK : _CLOCK_END + 1]
    if memory[_TIMER_END] < 255:
        memory[_TIMER_END] += 1
    elif _carry(memory, _TIMER_END):
        signal(os, Event.TIMER)
    if memory[at.INKEY_COUNTDOWN] or memory[_COUNTDOWN_HIGH]:
        os.set_word(at.INKEY_COUNTDOWN, os.word(at.INKEY_COUNTDOWN) - 1)
    if os.keyboard.active:
        os.keyboard.tick(os)
    if os.sound.active:
        os.sound.tick(os.state[CYCLES])


def frame(os: Mos) -> None:
    memory = os.memory
    memory[at.FRAME_COUNTER] = memory[at.FRAME_COUNTER] - 1 & 0xFF
    os.vdu.vsync()
    if memory[_FRAME_EVENT]:
        signal(os, Event.FRAME)


@osbyte(19)
def wait_for_frame(os: Mos) -> None:
    os.hardware.video.follow()  # the program means to draw in step with the beam
    os.then(await_frame, os.memory[at.FRAME_COUNTER])


@step("await-frame")
def await_frame(os: Mos, counter: int) -> None:
    if os.memory[at.FRAME_COUNTER] == counter:
        os.sleep()
        os.then(await_frame, counter)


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
