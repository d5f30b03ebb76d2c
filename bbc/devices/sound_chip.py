"""The SN76489: three square waves and noise. It keeps a log, and makes samples only on request."""

import functools
from collections import deque
from typing import Annotated, Any

import numpy as np
from msgspec import Meta
from numpy.typing import NDArray

from bbc.cpu import HZ
from bbc.saved import Word, checked

SAMPLE_RATE = 44_100
CHANNELS, NOISE = 4, 3
SILENT = 15
_COUNTER_HZ = 250_000  # a tone's output turns over each time its counter runs out
_LATCH = 0x80
_WHITE, _FOLLOWS_TONE = 4, 3  # in the noise control register
_PEAK = 5000  # of one channel at full volume
_SHIFT_BITS = 15

_Registers = Annotated[list[Word], Meta(min_length=2 * CHANNELS, max_length=2 * CHANNELS)]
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
        self._latched = 0
        self._heard = self.registers.copy()  # as they were at the start of the log
        self._log: deque[tuple[int, int, int]] = deque()  # cycle, register, value
        self._phases = [0.0] * CHANNELS

    def state(self) -> dict[str, Any]:
        return {"registers": self.registers.copy(), "latched": self._latched}

    def restore(self, state: dict[str, Any]) -> None:
        self.registers = checked(state["registers"], _Registers)
        self._latched = checked(state["latched"], Annotated[int, Meta(ge=0, lt=2 * CHANNELS)])
        self._heard = self.registers.copy()

    def set(self, cycle: int, register: int, value: int) -> None:
        if self.registers[register] != value:
            self.registers[register] = value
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
        registers, first = self._heard.copy(), sample_at(start)
        changes = [change for change in self._log if change[0] < end]
        if not changes and min(registers[1::2]) == SILENT:
            return None
        samples, done = np.zeros(sample_at(end) - first), 0
        for cycle, register, value in [*changes, (end, 0, 0)]:
            upto = max(sample_at(cycle) - first, done)
            for channel in range(CHANNELS):
                if upto > done and registers[2 * channel + 1] != SILENT:
                    samples[done:upto] += self._channel(registers, channel, upto - done)
            registers[register], done = value, upto
        return samples if samples.any() else None

    def _channel(self, registers: list[int], channel: int, count: int) -> _Wave:
        """Each sample is the wave's mean over its span, which keeps high notes from aliasing."""
        setting, attenuation = registers[2 * channel : 2 * channel + 2]
        if channel != NOISE:
            wave, period = _SQUARE, setting or 1024
        else:
            wave, rate = _white() if setting & _WHITE else _PERIODIC, setting & 3
            tone = registers[2 * (NOISE - 1)] or 1024
            period = 2 * (tone if rate == _FOLLOWS_TONE else 16 << rate)
        step = _COUNTER_HZ / period / SAMPLE_RATE
        places = (self._phases[channel] + step * np.arange(count + 1)) % (len(wave) - 1)
        self._phases[channel] = float(places[-1])
        whole = places.astype(np.intp)
        totals = wave[whole] + (wave[whole + 1] - wave[whole]) * (places - whole)
        volume = _PEAK * 10 ** (-attenuation / 10)  # 2 dB a step
        return np.asarray(np.diff(totals) * (volume / step))
