"""The 6522 Versatile Interface Adapter, of which the machine has two.

It ticks at 1 MHz. Counters are not stepped: each is worked out from the cycle at which it will
show &FFFF, its expiry. The flag can be read on that tick, and interrupts half a tick later.
"""

from dataclasses import dataclass, fields
from operator import attrgetter

from bbc.saved import Byte, Cycle, Saved, Word
from bbc.scheduler import NEVER, IrqLine, Scheduler

ORB, ORA, DDRB, DDRA, T1C_L, T1C_H, T1L_L, T1L_H, T2C_L, T2C_H, SR, ACR, PCR, IFR, IER = range(15)
ORA_QUIET = 15  # with no handshake
TIMELESS = ORB, ORA, DDRB, DDRA, PCR, IFR, IER, ORA_QUIET  # it matters little when they are used
CA2, CA1, SHIFTED, CB2, CB1, TIMER_2, TIMER_1 = (1 << bit for bit in range(7))  # in IFR and IER
SET = 0x80  # in IFR, any flag; in IER, set the other bits rather than clear them
# In ACR.
LATCH_A, LATCH_B, SHIFT_MODE, COUNT_PULSES, FREE_RUN, DRIVE_PB7 = 1, 2, 0x1C, 0x20, 0x40, 0x80
_SHIFT_OUT, _SHIFT_CLOCK = 0x10, 0x0C
_BY_T2, _BY_TICKS, _FOR_EVER = 0x04, 0x08, 0x10  # shift modes
# In PCR.
CA1_RISING, _CA2_KIND, _CB2_KIND = 0x01, 0x0A, 0xA0
_CA2_INDEPENDENT, _CB2_INDEPENDENT = 0x02, 0x20  # their flags outlast a use of the port

CONTROL_LINES = CA1 | CA2 | CB1 | CB2

TICK = 2  # cycles
_PB6, _PB7 = 0x40, 0x80


@dataclass(slots=True, eq=False)
class _Contents(Saved):
    """All that a VIA holds, as it is at power-on."""

    output_a: Byte = 0
    output_b: Byte = 0
    direction_a: Byte = 0
    direction_b: Byte = 0
    latched_a: Byte = 0xFF
    latched_b: Byte = 0xFF
    acr: Byte = 0
    pcr: Byte = 0
    flags: Byte = 0
    enabled: Byte = 0
    t1_latch: Word = 0xFFFF
    t1_expiry: Cycle = 0
    t1_armed: bool = False
    pb7: bool = True
    t2_latch: Byte = 0xFF
    t2_expiry: Cycle = 0
    t2_pulses: Word = 0xFFFF  # its count, while it counts pulses on PB6 instead of ticks
    t2_armed: bool = False
    shifter: Byte = 0
    shift_start: Cycle | None = None


_all_fields = attrgetter(*(field.name for field in fields(_Contents)))


class Via(_Contents):
    """With nothing plugged in, so inputs float high. A subclass puts something on the ports."""

    def __init__(self, scheduler: Scheduler, irq: IrqLine) -> None:
        super().__init__()
        self._scheduler, self._now, self._drive_irq = scheduler, scheduler.now, irq.drive
        self.t1_alarm = scheduler.alarm(self._t1_expires)
        self._t2_alarm = scheduler.alarm(self._t2_expires)
        self._shift_alarm = scheduler.alarm(self._shift_ends)
        self._t1_unheard = False  # it runs on, but rings no alarm until its flag is cleared

    def reset(self) -> None:
        """The timers and the shift register keep their contents."""
        for register in DDRA, DDRB, ORA, ORB, ACR, PCR:
            self.write(register, 0)
        self.enabled = 0
        self.clear(0xFF)

    def restore(self, state: dict[str, object]) -> None:
        super().restore(state)
        self._schedule(self._now())
        self._drive_irq(self.flags & self.enabled)

    # Flags.

    def signal(self, flag: int) -> None:
        """A timer has run out, or a control line has had its active edge."""
        if flag == CA1 and self.acr & LATCH_A:
            self.latched_a = self._pins_a()
        elif flag == CB1 and self.acr & LATCH_B:
            self.latched_b = self._pins_b()
        self.flags |= flag
        self._drive_irq(self.flags & self.enabled)

    def clear(self, flags: int) -> None:
        """What a write to IFR does."""
        self.flags &= ~flags
        self._drive_irq(self.flags & self.enabled)
        if self._t1_unheard and flags & TIMER_1:
            self._schedule(self._now())

    def _expiring(self, now: int) -> int:
        """The flags of the timers that run out on this very tick."""
        first = self.t1_armed and self.t1_expiry == now
        second = self.t2_armed and self.t2_expiry == now and not self.acr & COUNT_PULSES
        return TIMER_1 * first | TIMER_2 * second

    # Timers.

    @property
    def t1_period(self) -> int:
        return (self.t1_latch + 2) * TICK

    @property
    def beat(self) -> int:
        """Timer 1's period while it runs freely, and its flag and CA1's do nothing else; or 0."""
        steady = self.t1_armed and self.acr & (FREE_RUN | LATCH_A) == FREE_RUN
        return self.t1_period if steady else 0

    def pass_beats(self, count: int) -> None:
        """Timer 1 has run out so many times, and its flag was cleared after each."""
        self.t1_expiry += count * self.t1_period
        self.pb7 ^= count % 2 == 1
        self._scheduler.set(self.t1_alarm, self.t1_expiry + 1)

    def _t1_expires(self, due: int) -> int:
        unheard = self.flags & TIMER_1
        self.flags |= TIMER_1
        self._drive_irq(self.flags & self.enabled)
        self.t1_expiry += (self.t1_latch + 2) * TICK
        self.pb7 = not self.pb7
        if not self.acr & FREE_RUN:
            self.t1_armed = False
        elif unheard:
            self._t1_unheard = True
        else:
            return self.t1_expiry + 1
        return NEVER

    def _t2_expires(self, due: int) -> int:
        self.t2_armed = False
        self.signal(TIMER_2)
        return NEVER

    def _reload_t1(self, now: int) -> None:
        """Make up the reloads for which no alarm rang. They go on after a single shot too."""
        if now > self.t1_expiry:
            reloads = (now - self.t1_expiry - 1) // self.t1_period + 1
            self.t1_expiry += reloads * self.t1_period
            self.pb7 ^= self.t1_armed and reloads % 2 == 1

    def _t2_count(self, now: int) -> int:
        if self.acr & COUNT_PULSES:
            return self.t2_pulses
        return (self.t2_expiry - now) // TICK - 1 & 0xFFFF

    def _schedule(self, now: int) -> None:
        self._reload_t1(now)
        self._t1_unheard = False
        set_alarm, t2_timing = self._scheduler.set, self.t2_armed and not self.acr & COUNT_PULSES
        set_alarm(self.t1_alarm, self.t1_expiry + 1 if self.t1_armed else NEVER)
        set_alarm(self._t2_alarm, self.t2_expiry + 1 if t2_timing else NEVER)
        if self.shift_start is not None and self.acr & SHIFT_MODE != _FOR_EVER:
            set_alarm(self._shift_alarm, self.shift_start + 8 * self._bit_time)

    # The shift register. Nothing clocks it from outside, and CB2 floats high.

    @property
    def _bit_time(self) -> int:
        return 2 * TICK * (1 if self.acr & _SHIFT_CLOCK == _BY_TICKS else self.t2_latch + 2)

    def _shifted(self, now: int) -> int:
        bits = 0 if self.shift_start is None else (now - self.shift_start) // self._bit_time
        if self.acr & _SHIFT_OUT:
            return self.shifter * 0x101 << bits % 8 >> 8 & 0xFF
        return (self.shifter << 8 | 0xFF) << min(max(bits, 0), 8) >> 8 & 0xFF

    def _shift_ends(self, due: int) -> int:
        self.shifter, self.shift_start = self._shifted(due), None
        self.signal(SHIFTED)
        return NEVER

    def _stop_shifting(self, now: int) -> None:
        self.shifter, self.shift_start = self._shifted(now), None
        self._scheduler.set(self._shift_alarm, NEVER)

    def _start_shifting(self, now: int) -> None:
        self.clear(SHIFTED)
        if self.acr & _SHIFT_CLOCK in (_BY_T2, _BY_TICKS) or self.acr & SHIFT_MODE == _FOR_EVER:
            self.shift_start = now
            self._schedule(now)

    # Ports.

    def _pins_a(self) -> int:
        return self.output_a | self.direction_a ^ 0xFF

    def _pins_b(self) -> int:
        return self.output_b | self.direction_b ^ 0xFF

    def _ports_written(self) -> None:
        """For whatever is plugged in."""

    def _handshake(self, register: int) -> None:
        if register == ORA:
            self.clear(CA1 | CA2 * (self.pcr & _CA2_KIND != _CA2_INDEPENDENT))
        elif register == ORB:
            self.clear(CB1 | CB2 * (self.pcr & _CB2_KIND != _CB2_INDEPENDENT))

    def _read_port(self, register: int) -> int:
        latched = self.flags & (CB1 if register == ORB else CA1)
        if self.flags & CONTROL_LINES:
            self._handshake(register)
        if register != ORB:
            return self.latched_a if latched and self.acr & LATCH_A else self._pins_a()
        pins = self.latched_b if latched and self.acr & LATCH_B else self._pins_b()
        value = pins & ~self.direction_b | self.output_b & self.direction_b
        if self.acr & DRIVE_PB7:
            self._reload_t1(now := self._now())
            return value & ~_PB7 | _PB7 * (self.pb7 != bool(self._expiring(now) & TIMER_1))
        return value

    def _write_port(self, register: int, value: int) -> None:
        if self.flags & CONTROL_LINES:
            self._handshake(register)
        pb6_was_high = (self.output_b | ~self.direction_b) & _PB6
        if register == ORB:
            self.output_b = value
        elif register == DDRB:
            self.direction_b = value
        elif register == DDRA:
            self.direction_a = value
        else:
            self.output_a = value
        if pb6_was_high & ~self.output_b & self.direction_b and self.acr & COUNT_PULSES:
            self.t2_pulses = self.t2_pulses - 1 & 0xFFFF
            if self.t2_armed and not self.t2_pulses:
                self._t2_expires(self._now())
        self._ports_written()

    # Registers.

    def steady_until(self, register: int) -> int:
        """To this cycle, or any alarm or write, another read gives the same and does nothing."""
        if register >= IFR:
            return NEVER
        if register in (T1C_H, T2C_H):  # until the low byte borrows
            now = self._now()
            expiry = self.t1_expiry if register == T1C_H else self.t2_expiry
            return now + (expiry - now) % (0x100 * TICK) - TICK
        if register != ORB:
            return 0
        if self.acr & LATCH_B:
            return self._now()
        return self.t1_expiry if self.acr & DRIVE_PB7 else NEVER

    def contents(self) -> object:
        return _all_fields(self)

    def read(self, register: int) -> int:
        if register <= ORA or register == ORA_QUIET:
            return self._read_port(register)
        now = self._now()
        if register == IFR:
            flags = self.flags
            if now == self.t1_expiry or now == self.t2_expiry:
                flags |= self._expiring(now)
            return flags | SET if flags & self.enabled else flags
        if T1C_L <= register <= T1C_H:
            if now > self.t1_expiry:
                self._reload_t1(now)
            if register == T1C_L and self.flags & TIMER_1:
                self.clear(TIMER_1)
            return (self.t1_expiry - now) // TICK - 1 >> 8 * (register & 1) & 0xFF
        if T2C_L <= register <= T2C_H:
            if register == T2C_L and self.flags & TIMER_2:
                self.clear(TIMER_2)
            return self._t2_count(now) >> 8 * (register & 1) & 0xFF
        if register == SR:
            self._stop_shifting(now)
            self._start_shifting(now)
            return self.shifter
        return {
            DDRB: self.direction_b,
            DDRA: self.direction_a,
            T1L_L: self.t1_latch & 0xFF,
            T1L_H: self.t1_latch >> 8,
            ACR: self.acr,
            PCR: self.pcr,
            IER: self.enabled | SET,
        }[register]

    def write(self, register: int, value: int) -> None:
        if register <= DDRA or register == ORA_QUIET:
            self._write_port(register, value)
        elif register == IFR:
            self.clear(value)
        elif register == IER:
            self.enabled = self.enabled | value & ~SET if value & SET else self.enabled & ~value
            self._drive_irq(self.flags & self.enabled)
        elif register == PCR:
            self.pcr = value
        elif register == T2C_L:
            self.t2_latch = value
        else:
            self._write_timing(register, value, self._now())

    def _write_timing(self, register: int, value: int, now: int) -> None:
        self._reload_t1(now)
        expiring = self._expiring(now)  # too late to be stopped
        if register in (T1C_L, T1L_L):
            self.t1_latch = self.t1_latch & 0xFF00 | value
            return
        if register in (T1C_H, T1L_H):
            self.t1_latch = value << 8 | self.t1_latch & 0xFF
            self.clear(TIMER_1)
            if register == T1C_H:
                self.t1_expiry, self.t1_armed, self.pb7 = now + self.t1_period, True, False
                self.signal(expiring & TIMER_1)
        elif register == T2C_H:
            self.t2_pulses = value << 8 | self.t2_latch
            self.t2_expiry, self.t2_armed = now + (self.t2_pulses + 2) * TICK, True
            self.clear(TIMER_2)
            self.signal(expiring & TIMER_2)
        elif register == SR:
            self._stop_shifting(now)
            self.shifter = value
            self._start_shifting(now)
        else:
            if (value ^ self.acr) & SHIFT_MODE:
                self._stop_shifting(now)
            if (value ^ self.acr) & COUNT_PULSES:
                self.t2_pulses = self._t2_count(now)
                self.t2_expiry = now + (self.t2_pulses + 1) * TICK
                if expiring & TIMER_2:
                    self._t2_expires(now)
            self.acr = value
        self._schedule(now)
