"""The SN76489: three square waves and noise. It keeps a log, and makes samples only on request."""

import functools
from collections import deque
from typing import Annotated, Any

import numpy as np
from msgspec import Meta
from numpy.typing import NDArray

from bbc.cpu import HZ
from bbc.saved import checked

SAMPLE_RATE = 44_100
CHANNELS, NOISE = 4, 3
SILENT = 15
_COUNTER_HZ = 250_000  # a tone's output turns over each time its counter runs out
_LATCH = 0x80
_WHITE, _FOLLOWS_TONE = 4, 3  # in the noise control register
_PEAK = 5000  # of one channel at full volume
_SHIFT_BITS = 15
_ULTRASONIC = 6  # the longest period that is above 20 kHz
_PERIODS = np.array([1024, *range(1, 1024)])  # by register
_VOLUMES = np.array([*(_PEAK * 10 ** (-step / 10) for step in range(SILENT)), 0])  # 2 dB a step

_Period = Annotated[int, Meta(ge=0, le=1023)]
_Nibble = Annotated[int, Meta(ge=0, le=15)]
_Registers = tuple[_Period, _Nibble, _Period, _Nibble, _Period, _Nibble, _Period, _Nibble]
_Wave = NDArray[np.float64]


def sample_at(cycle: int) -> int:
    return cycle * SAMPLE_RATE // HZ


def _integral(levels: list[int]) -> _Wave:
    """The running total of one period of a wave, centred so that it starts without a thump."""
    return np.concatenate([[0], np.cumsum(2 * (np.array(levels) - np.mean(levels)))])


_SQUARE = _integral([1, 0])
_PERIODIC = _integral([1] + [0] * (_SHIFT_BITS - 1))


@functools.cache
def _white() -> _Wave:
    bits = [1] + [0] * (_SHIFT_BITS - 1)
    while len(bits) < 2**_SHIFT_BITS - 1:
        bits.append(bits[-_SHIFT_BITS] ^ bits[1 - _SHIFT_BITS])
    return _integral(bits)


class Chip:
    """Each channel has two registers: its period (for noise, its control), then its attenuation."""

    def __init__(self) -> None:
        self.registers = [0, SILENT] * CHANNELS
        self.changes = 0  # how many there have been
        self._latched = 0
        self._heard = self.registers.copy()  # as they were at the start of the log
        self._log: deque[tuple[int, int, int]] = deque()  # cycle, register, value
        self._phases = [0.0] * (CHANNELS + 1)  # noise has two kinds
        self._recent = np.zeros(SAMPLE_RATE // 100)  # the last steady levels

    def state(self) -> dict[str, Any]:
        return {"registers": self.registers.copy(), "latched": self._latched}

    def restore(self, state: dict[str, Any]) -> None:
        self.registers = list(checked(state["registers"], _Registers))
        self._latched = checked(state["latched"], Annotated[int, Meta(ge=0, lt=2 * CHANNELS)])
        self._heard = self.registers.copy()

    def set(self, cycle: int, register: int, value: int) -> None:
        if self.registers[register] != value:
            self.registers[register] = value
            self.changes += 1
            self._log.append((cycle, register, value))

    def write(self, cycle: int, byte: int) -> None:
        """A byte on the chip's data bus."""
        if byte & _LATCH:
            self._latched = byte >> 4 & 7
        old = self.registers[self._latched]
        if self._latched % 2 or self._latched == 2 * NOISE:
            value = byte & 0x0F
        else:
            value = old & 0x3F0 | byte & 0x0F if byte & _LATCH else (byte & 0x3F) << 4 | old & 0x0F
        self.set(cycle, self._latched, value)

    def forget_before(self, cycle: int) -> None:
        while self._log and self._log[0][0] <= cycle:
            _, register, value = self._log.popleft()
            self._heard[register] = value

    def render(self, start: int, end: int) -> _Wave | None:
        """The samples between two cycles, or None for silence."""
        self.forget_before(start)
        changes = [change for change in self._log if change[0] < end]
        if not changes and min(self._heard[1::2]) == SILENT and not self._recent.any():
            return None
        first, count = sample_at(start), sample_at(end) - sample_at(start)
        if not count:
            return None
        # Each register's value: a number, or if it changes, one for each sample.
        values: list[Any] = self._heard.copy()
        for register in {register for _, register, _ in changes}:
            cycles, _, new = np.array([each for each in changes if each[1] == register]).T
            lengths = np.diff(
                np.maximum.accumulate([0, *(cycles * SAMPLE_RATE // HZ - first), count])
            )
            values[register] = np.repeat([values[register], *new], lengths)
        samples, levels = np.zeros(count), np.zeros(count)
        for channel in range(CHANNELS):
            volume = _VOLUMES[values[2 * channel + 1]]
            if not volume.any():
                continue
            if channel == NOISE:
                samples += volume * self._noise(values[2 * NOISE], values[2 * NOISE - 2], count)
            else:
                period = _PERIODS[values[2 * channel]]
                samples += volume * self._wave(channel, _SQUARE, period, count)
                levels += volume * (period <= _ULTRASONIC)
        samples += self._without_offset(levels)
        return samples if samples.any() else None

    def _noise(self, control: Any, tone: Any, count: int) -> _Wave:
        rate, is_white = control & 3, np.asarray(control & _WHITE)
        period = 2 * np.where(rate == _FOLLOWS_TONE, _PERIODS[tone], 16 << rate)
        white = self._wave(NOISE, _white(), period, count) if is_white.any() else 0
        periodic = 0 if is_white.all() else self._wave(NOISE + 1, _PERIODIC, period, count)
        return np.where(is_white, white, periodic)

    def _wave(self, voice: int, wave: _Wave, period: Any, count: int) -> _Wave:
        """Each sample is the wave's mean over its span, which keeps high notes from aliasing."""
        steps = np.empty(count + 1)
        steps[0], steps[1:] = self._phases[voice], _COUNTER_HZ / SAMPLE_RATE / period
        places = steps.cumsum() % (len(wave) - 1)
        self._phases[voice] = float(places[-1])
        whole = places.astype(np.intp)
        totals = wave[whole] + (wave[whole + 1] - wave[whole]) * (places - whole)
        return np.asarray((totals[1:] - totals[:-1]) / steps[1:])

    def _without_offset(self, levels: _Wave) -> _Wave:
        """A tone too high to hear is a steady level, which is how programs play samples and speech.

        The amplifier passes on only its changes.
        """
        if not levels.any() and not self._recent.any():
            return levels
        span = len(self._recent)
        joined = np.concatenate([self._recent, levels])
        self._recent, totals = joined[-span:], joined.cumsum()
        return np.asarray(levels - (totals[span:] - totals[:-span]) / span)
