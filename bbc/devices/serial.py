"""The 6850 serial chip, and the serial ULA that joins it to the cassette recorder or to RS423.

Nothing is plugged into RS423, so it is never clear to send, and the tape's bytes arrive whichever
is chosen. What is sent to the cassette takes its time, and is not recorded.
"""

from collections.abc import Callable

from bbc.cpu import HZ
from bbc.saved import Byte, Cycle, Saved
from bbc.scheduler import NEVER, IrqLine, Scheduler

CONTROL = STATUS = 0
DATA = 1
# The control register.
DIVIDER, MASTER_RESET, TRANSMITTER, TRANSMIT_INTERRUPT, RECEIVE_INTERRUPT = 3, 3, 0x60, 0x20, 0x80
# The status register.
RECEIVED, EMPTY, CARRIER, NOT_CLEAR_TO_SEND, OVERRUN, INTERRUPTING = 1, 2, 4, 8, 0x20, 0x80
# The ULA's register, above three bits for each of the two rates.
RATE_BITS, RS423, MOTOR = 0x07, 0x40, 0x80

_CLOCKS = [64 * baud for baud in (19200, 1200, 4800, 150, 9600, 300, 2400, 75)]
_DIVISORS = 1, 16, 64
_TAPE_DIVIDER = 1  # which reads 1200 baud
_BITS_IN_FRAME = 11, 11, 10, 10, 11, 10, 11, 11  # by the control register's word format
_TAPE_BYTE_CYCLES = HZ * 10 // 1200
_CARRIER_CYCLES = HZ // 5  # of high tone, before the ULA reports it

Recording = tuple[float, bytes]
"""Seconds of high tone, and the bytes that follow it."""


class SerialPort(Saved):
    control: Byte = MASTER_RESET
    ula: Byte = RS423
    flags: Byte = 0  # those of the status that the receiver sets
    seen: Byte = 0  # which of them the program has read, so that reading the data clears them
    data: Byte = 0
    holding: bool = False  # a byte waits to be sent
    sent_at: Cycle = 0  # when the one before it will have gone
    tone: Cycle = 0  # cycles of it still to come after the carrier is reported
    coming: bytes = b""  # the rest of the recording that is under the head
    heard_at: Cycle | None = None  # when the tape next has something to say, if it is moving

    def __init__(self, scheduler: Scheduler, irq: IrqLine) -> None:
        self.next_recording: Callable[[], Recording | None] = lambda: None
        self._scheduler, self._irq = scheduler, irq
        self._alarm = scheduler.alarm(self._ring)

    def restore(self, state: dict[str, object]) -> None:
        super().restore(state)
        self._update()

    @property
    def status(self) -> int:
        status = self.flags | (
            NOT_CLEAR_TO_SEND if self.ula & RS423 else EMPTY * (not self.holding)
        )
        receiver = self.control & RECEIVE_INTERRUPT and self.flags
        transmitter = self.control & TRANSMITTER == TRANSMIT_INTERRUPT and status & EMPTY
        return status | INTERRUPTING * bool(self._working and (receiver or transmitter))

    @property
    def _working(self) -> bool:
        return self.control & DIVIDER != MASTER_RESET

    def read(self, register: int) -> int:
        if register == STATUS:
            self.seen = self.flags
            return self.status
        self.flags &= ~(RECEIVED | self.seen)
        self._update()
        return self.data

    def steady_until(self, register: int) -> int:
        return NEVER if register == STATUS else 0

    def write(self, register: int, value: int) -> None:
        if register == CONTROL:
            self.control = value
        else:
            self.holding = True
        if not self._working:
            self.flags, self.holding = 0, False
        self._send(self._scheduler.now())
        self._update()

    def write_ula(self, register: int, value: int) -> None:
        self.ula = value
        if not value & MOTOR:
            self.heard_at = None
        elif self.heard_at is None:
            self._move_tape(self._scheduler.now())
        self._update()

    def wind_on(self) -> None:
        """The tape has been moved or changed, so the rest of its recording will not be heard."""
        self.tone, self.coming = 0, b""
        self.heard_at = self._scheduler.now() + _TAPE_BYTE_CYCLES if self.ula & MOTOR else None
        self._update()

    def _move_tape(self, now: int) -> None:
        if not self.coming and (recording := self.next_recording()):
            seconds, self.coming = recording
            self.tone = max(round(seconds * HZ) - _CARRIER_CYCLES, 1)
        wait = _CARRIER_CYCLES if self.tone else _TAPE_BYTE_CYCLES
        self.heard_at = now + wait if self.coming else None

    def _hear(self, now: int) -> None:
        if self.tone:
            self.flags |= CARRIER * (self._working and not self.ula & RS423)
            self.heard_at, self.tone = now + self.tone + _TAPE_BYTE_CYCLES, 0
            return
        if self.coming and self.control & DIVIDER == _TAPE_DIVIDER:
            if self.flags & RECEIVED:
                self.flags |= OVERRUN
            else:
                self.flags, self.data = self.flags | RECEIVED, self.coming[0]
        self.coming = self.coming[1:]
        self._move_tape(now)

    def _send(self, now: int) -> None:
        if self.holding and self._working and now >= self.sent_at:
            bits, divisor = _BITS_IN_FRAME[self.control >> 2 & 7], _DIVISORS[self.control & DIVIDER]
            self.holding = False
            self.sent_at = now + HZ * bits * divisor // _CLOCKS[self.ula & RATE_BITS]

    def _ring(self, due: int) -> int:
        if due == self.heard_at:
            self._hear(due)
        self._send(due)
        return self._update()

    def _update(self) -> int:
        self._irq.drive(self.status & INTERRUPTING)
        sending = self.holding and self._working
        due = min(self.sent_at if sending else NEVER, self.heard_at or NEVER)
        self._scheduler.set(self._alarm, due)
        return due
