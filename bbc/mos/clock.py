"""What the 100 Hz timer and the vertical sync do for the OS, and the calls that tell the time."""

from bbc.cpu import HZ
from bbc.cpu.aide import compilable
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
_CLOCK_END = at.CLOCK + _SIZE - 1
_COUNTDOWN_HIGH = at.INKEY_COUNTDOWN + 1
_FRAME_EVENT = at.EVENTS_ENABLED + Event.FRAME


def start(os: Mos) -> None:
    os.hardware.write(SYSTEM_VIA + via.T1L_L, TICK_LATCH & 0xFF)
    os.hardware.write(SYSTEM_VIA + via.T1C_H, TICK_LATCH >> 8)


def cycle_of_tick(os: Mos, ticks: int) -> int:
    """When the timer will have interrupted so many more times."""
    timer = os.hardware.system_via
    return os.now + (timer.t1_expiry + 1 - os.now) % timer.t1_period + (ticks - 1) * timer.t1_period


@compilable
def _count_up(memory: bytearray, first: int) -> bool:
    """Add one to a five-byte counter, and say whether it has wrapped round."""
    address = first + _SIZE - 1
    while memory[address] == 0xFF:
        memory[address] = 0
        if address == first:
            return True
        address -= 1
    memory[address] += 1
    return False


@compilable
def count_tick(memory: bytearray) -> bool:
    """Says whether the interval timer has reached 0."""
    _count_up(memory, at.CLOCK)
    memory[_CLOCK_END + _SIZE] = memory[_CLOCK_END]
    if not memory[_CLOCK_END]:
        for address in range(at.CLOCK, _CLOCK_END):
            memory[address + _SIZE] = memory[address]
    left = memory[at.INKEY_COUNTDOWN] + memory[_COUNTDOWN_HIGH] * 256 - 1
    if left >= 0:
        memory[at.INKEY_COUNTDOWN], memory[_COUNTDOWN_HIGH] = left & 0xFF, left >> 8
    return _count_up(memory, at.INTERVAL_TIMER)


@compilable
def count_frame(memory: bytearray) -> None:
    memory[at.FRAME_COUNTER] = memory[at.FRAME_COUNTER] - 1 & 0xFF


def tick(os: Mos) -> None:
    if count_tick(os.memory):
        signal(os, Event.TIMER)
    if os.keyboard.active:
        os.keyboard.tick(os)
    if os.sound.active:
        os.sound.tick(os.state[CYCLES])


def frame(os: Mos) -> None:
    count_frame(os.memory)
    os.vdu.vsync()
    if os.memory[_FRAME_EVENT]:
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
