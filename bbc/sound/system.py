"""Plays the note queues on the chip, a hundredth of a second at a time."""

from collections.abc import Callable
from dataclasses import asdict
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

from bbc.sound.chip import CHANNELS, NOISE, SILENT, Chip, sample_at
from bbc.sound.voice import Note, Phase, Voice

_STEPS_PER_OCTAVE = 48
_LOWEST_PERIOD = 1008
_NO_SAMPLES = np.zeros(0, np.int16)


class Queues(Protocol):
    @property
    def suppressed(self) -> bool: ...

    def sync_wanted(self, channel: int) -> int | None: ...

    def take(self, channel: int) -> Note: ...

    def envelope(self, index: int) -> bytearray: ...


def period(pitch: int, channel: int) -> int:
    """Pitch is in quarter semitones. Channels 2 and 3 are a little flat, so unisons beat."""
    return int(_LOWEST_PERIOD / 2 ** (pitch / _STEPS_PER_OCTAVE)) + channel - 1


class Sound:
    def __init__(self, queues: Queues, now: Callable[[], int]) -> None:
        self.chip = Chip()
        self.active = False
        self._queues, self._now = queues, now
        self._voices = [Voice() for _ in range(CHANNELS)]
        self._tape, self._tape_start = _NO_SAMPLES, 0

    def state(self) -> dict[str, Any]:
        voices = [asdict(voice) for voice in self._voices]
        return {"chip": self.chip.state(), "voices": voices, "active": self.active}

    def restore(self, state: dict[str, Any]) -> None:
        self.chip.restore(state["chip"])
        self._voices = [Voice(**voice) for voice in state["voices"]]
        self.active = state["active"]

    def reset(self) -> None:
        self.tape(_NO_SAMPLES)
        for channel in range(CHANNELS):
            self.silence(channel)

    def silence(self, channel: int) -> None:
        self._voices[channel] = Voice()
        self.chip.set(self._now(), 2 * (NOISE - channel) + 1, SILENT)

    def tape(self, samples: NDArray[np.int16]) -> None:
        """What the cassette recorder plays from now on."""
        self._tape, self._tape_start = samples, sample_at(self._now())

    def tick(self, cycle: int) -> None:
        voices, queues = self._voices, self._queues
        was_busy = [voice.busy or voice.level for voice in voices]
        for voice in voices:
            if voice.ticks_left > 0:
                voice.ticks_left -= 1
        free = [channel for channel, voice in enumerate(voices) if not voice.ticks_left]
        wanted = {channel: queues.sync_wanted(channel) for channel in free}
        in_chord = sum(map(bool, wanted.values()))
        for channel, others in wanted.items():
            voices[channel].release()
            if others is not None and (not others or others < in_chord):
                voices[channel].start(queues.take(channel))
                was_busy[channel] = True
        for channel, voice in enumerate(voices):
            if was_busy[channel]:
                self._sound(cycle, channel, voice)
        self.active = any(was_busy) or in_chord > 0

    def _sound(self, cycle: int, channel: int, voice: Voice) -> None:
        if voice.envelope is not None and (voice.ticks_left or voice.phase != Phase.OVER):
            voice.shape(self._queues.envelope(voice.envelope))
        pitch, register = voice.pitch + voice.bend & 0xFF, 2 * (NOISE - channel)
        self.chip.set(cycle, register, period(pitch, channel) if channel else pitch & 7)
        level = 0 if self._queues.suppressed else voice.level
        self.chip.set(cycle, register + 1, SILENT - (level >> 3))

    def samples(self, start: int, end: int) -> NDArray[np.int16]:
        """What was heard between two cycles; empty if that was nothing."""
        mixed = self.chip.render(start, end)
        first, last = sample_at(start) - self._tape_start, sample_at(end) - self._tape_start
        tape = self._tape[max(first, 0) : max(last, 0)]
        if tape.size:
            mixed = np.zeros(last - first) if mixed is None else mixed
            mixed[max(-first, 0) :][: tape.size] += tape
        return _NO_SAMPLES if mixed is None else mixed.clip(-32768, 32767).astype(np.int16)
