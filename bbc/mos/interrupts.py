"""The default of IRQ1V: finds what has interrupted, and serves one cause each time."""

from bbc.cpu.aide import compilable
from bbc.cpu.kernel import CYCLES, DECIMAL, IRQ, PC, SP, P
from bbc.devices.hardware import SERIAL_IRQ, SYSTEM_VIA, SYSTEM_VIA_IRQ, USER_VIA
from bbc.devices.system_via import AUTO_SCAN, HIGH, SOUND_IDLE, SPEECH_READ, SPEECH_WRITE
from bbc.devices.via import (
    ACR,
    CA1,
    CA2,
    CB1,
    COUNT_PULSES,
    DDRA,
    DDRB,
    FREE_RUN,
    IER,
    IFR,
    ORB,
    PCR,
    SET,
    TIMER_1,
    TIMER_2,
)
from bbc.mos import addresses as at
from bbc.mos import analogue, clock, serial
from bbc.mos.events import Event
from bbc.mos.kernel import Mos
from bbc.mos.paged import Service, offer
from bbc.mos.tables import Trap, entry, step

KEY, FRAME, CONVERSION, SPEECH, CLOCK = CA2, CA1, CB1, TIMER_2, TIMER_1
CAUSES = KEY | FRAME | CONVERSION | SPEECH | CLOCK

# What each takes from the program on the real machine, in cycles.
CLOCK_CYCLES, FRAME_CYCLES, CONVERSION_CYCLES, _OTHER_CYCLES = 552, 206, 272, 300
CYCLES_A_TICK = CLOCK_CYCLES + FRAME_CYCLES // 2 + CONVERSION_CYCLES
_IN_6502_CODE = 36  # of which this many go on getting to the trap and back
# Programs time their changes of colour from these.
_BEFORE_FRAME_EVENT, _BEFORE_IRQ2V = 124, 1005

_IRQ1V_PAGE, _EVNTV_PAGE, _OS_PAGE = at.IRQ1V + 1, at.EVNTV + 1, at.OS_ROM >> 8
_CONVERSION_EVENT = at.EVENTS_ENABLED + Event.CONVERSION
_SET_UP = (
    (SYSTEM_VIA + DDRB, 0x0F),
    *(
        (SYSTEM_VIA + ORB, HIGH | each)
        for each in (SOUND_IDLE, SPEECH_READ, SPEECH_WRITE, AUTO_SCAN)
    ),
    (SYSTEM_VIA + DDRA, 0x7F),
    (SYSTEM_VIA + PCR, 0x04),  # a key interrupts on a rising edge, and the rest on falling ones
    (SYSTEM_VIA + ACR, FREE_RUN | COUNT_PULSES),
    (SYSTEM_VIA + IER, 0x7F),
    (SYSTEM_VIA + IFR, 0x7F),
    (SYSTEM_VIA + IER, SET | CAUSES),
    (USER_VIA + IER, 0x7F),
    (USER_VIA + IFR, 0x7F),
    (USER_VIA + DDRA, 0xFF),  # the printer's data
    (USER_VIA + PCR, 0x0E),  # and its strobe
)


def set_up(os: Mos) -> None:
    for address, value in _SET_UP:
        os.hardware.write(address, value)
    clock.start(os)
    analogue.reset(os)


@compilable
def is_unhooked(memory: bytearray) -> bool:
    return _OS_PAGE <= memory[_IRQ1V_PAGE] < 0xFF and memory[_EVNTV_PAGE] >= _OS_PAGE


def serve_at_once(os: Mos) -> bool:
    """Serve an interrupt without the 6502's help, if no program could tell."""
    return is_unhooked(os.memory) and os.state[IRQ] <= SYSTEM_VIA_IRQ and serve(os)


def serve(os: Mos) -> bool:
    """Serve the system VIA's most urgent cause, if it has one that the OS knows."""
    memory, via, state = os.memory, os.hardware.system_via, os.state
    causes = via.flags & via.enabled & memory[at.SYSTEM_VIA_MASK]
    if causes & FRAME:
        via.clear(FRAME)
        state[CYCLES] += FRAME_CYCLES
        clock.frame(os)
    elif causes & CLOCK:
        via.clear(CLOCK)
        state[CYCLES] += CLOCK_CYCLES
        clock.tick(os)
        if memory[_CONVERSION_EVENT]:
            analogue.keep_converting(os)
        elif memory[at.ADC_CHANNELS] and via.enabled & CONVERSION and not os.hardware.analogue.due:
            state[CYCLES] += CONVERSION_CYCLES  # the real OS would be converting
    elif causes & CAUSES:
        _serve_rare(os, causes)
    else:
        return False
    return True


def _serve_rare(os: Mos, causes: int) -> None:
    via = os.hardware.system_via
    if causes & CONVERSION:
        via.clear(CONVERSION)
        analogue.take_result(os)
        os.charge(CONVERSION_CYCLES)
        return
    if causes & KEY:
        os.keyboard.interrupt(os)
    else:
        via.clear(SPEECH)
    os.charge(_OTHER_CYCLES)


@entry(Trap.IRQ)
def first_interrupt(os: Mos) -> None:
    """The 6502 has come here through IRQ1V, and goes on to restore A and return."""
    os.state[P] &= ~DECIMAL
    frames, saved_a = os.memory[at.FRAME_COUNTER], os.memory[at.INTERRUPT_A]
    os.hardware.video.follow()  # a program that handles interrupts may well race the beam
    if os.state[IRQ] & SERIAL_IRQ and serial.serve(os):
        os.charge(_OTHER_CYCLES)
    elif not serve(os):
        os.charge(_BEFORE_IRQ2V)
        offer(os, Service.INTERRUPT, 0)
        os.then(offer_to_irq2v)
        return
    os.charge(-_IN_6502_CODE)
    if os.queued:
        was_frame = frames != os.memory[at.FRAME_COUNTER]
        afterwards = was_frame * (FRAME_CYCLES - _IN_6502_CODE - _BEFORE_FRAME_EVENT)
        os.charge(-afterwards)
        os.then(finish_interrupt, saved_a, afterwards)


@step("finish-interrupt")
def finish_interrupt(os: Mos, saved_a: int, cycles: int) -> None:
    """An event's handler may have let other interrupts in."""
    os.memory[at.INTERRUPT_A] = saved_a & 0xFF
    os.charge(cycles)


@step("offer-to-irq2v")
def offer_to_irq2v(os: Mos) -> None:
    if os.reply.a:  # no ROM has claimed it
        os.frames.pop()
        os.a = os.memory[at.INTERRUPT_A]
        os.state[SP], os.state[PC] = os.state[SP] + 2 & 0xFF, os.word(at.IRQ2V)
