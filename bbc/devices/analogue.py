"""The analogue port: a uPD7002 converter with four channels, and two joysticks' buttons."""

from collections.abc import Callable

from bbc.cpu import HZ
from bbc.saved import Byte, Cycle, Saved, Word
from bbc.scheduler import NEVER, Scheduler

CONTROL, HIGH_BYTE, LOW_BYTE = range(3)
CHANNELS, AT_REST = 4, 0x8000
PRECISE = 0x08  # in the control byte, after the channel: twelve bits rather than eight
_IDLE, _NO_RESULT = 0x40, 0x80  # in the status byte, above the result's top two bits
_PRECISE_CYCLES, _QUICK_CYCLES = HZ // 100, HZ // 250


def _level(position: float) -> int:
    return min(max(round(AT_REST * (1 + position)), 0), 0xFFFF)


class AnaloguePort(Saved):
    """A snapshot does not hold the joysticks, since nobody would let them go."""

    control: Byte = 0
    result: Word = AT_REST
    due: Cycle | None = None

    def __init__(self, scheduler: Scheduler) -> None:
        self.levels = [AT_REST] * CHANNELS
        self.buttons = 0  # a bit for each joystick
        self.on_converted: Callable[[], None] = lambda: None
        self._scheduler, self._alarm = scheduler, scheduler.alarm(self._finish)

    def restore(self, state: dict[str, object]) -> None:
        super().restore(state)
        self._scheduler.set(self._alarm, NEVER if self.due is None else self.due)

    def move(self, joystick: int, right: float, down: float, fire: bool) -> None:
        """Each axis is from -1 to 1. A BBC joystick reads highest at the top left."""
        self.levels[2 * joystick : 2 * joystick + 2] = _level(-right), _level(-down)
        self.buttons = self.buttons & ~(1 << joystick) | fire << joystick

    def read(self, register: int) -> int:
        if register == CONTROL:
            progress = _IDLE | self.result >> 14 << 4 if self.due is None else _NO_RESULT
            return progress | self.control
        return self.result & 0xFF if register == LOW_BYTE else self.result >> 8

    def write(self, register: int, value: int) -> None:
        if register == CONTROL:
            self.control = value & 0x0F
            cycles = _PRECISE_CYCLES if value & PRECISE else _QUICK_CYCLES
            self.due = self._scheduler.now() + cycles
            self._scheduler.set(self._alarm, self.due)

    def _finish(self, due: int) -> int:
        bits = 0xFFF0 if self.control & PRECISE else 0xFF00
        self.result, self.due = self.levels[self.control % CHANNELS] & bits, None
        self.on_converted()
        return NEVER
