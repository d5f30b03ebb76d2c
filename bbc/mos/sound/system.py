"""Plays the note queues on the chip, a hundredth of a second at a time."""

from collections.abc import Callable
from dataclasses import asdict
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

from bbc.devices.sound_chip import CHANNELS, NOISE, SILENT, Chip, sample_at
from bbc.mos.sound.voice import OVER, Note, Voice
from bbc.saved import checked

# The chip's period for each semitone of the lowest octave, and what each quarter takes from it.
_SEMITONES = 1008, 951, 898, 847, 800, 755, 712, 672, 635, 599, 565, 534
_QUARTERS = 14, 13, 12, 12, 11, 10, 10, 9, 9, 8, 8, 7
_NO_SAMPLES = np.zeros(0, np.int16)


class Queues(Protocol):
    @property
    def suppressed(self) -> bool: ...

    def waiting(self) -> list[int]: ...

    def sync_wanted(self, channel: int) -> int: ...

    def take(self, channel: int) -> Note: ...

    def envelope(self, index: int) -> bytearray: ...


def period(pitch: int, channel: int) -> int:
    """Pitch is in quarter semitones. Channels 2 and 3 are a little flat, so unisons beat."""
    octave, semitone = divmod(pitch // 4, 12)
    return (_SEMITONES[semitone] - pitch % 4 * _QUARTERS[semitone] >> octave) + channel - 1


class Sound:
    def __init__(self, chip: Chip, queues: Queues, now: Callable[[], int]) -> None:
        self.chip = chip
        self.active = False
        self._queues, self._now = queues, now
        self._voices = [Voice() for _ in range(CHANNELS)]
        self._tape, self._tape_start = _NO_SAMPLES, 0

    def state(self) -> dict[str, Any]:
        voices = [asdict(voice) for voice in self._voices]
        return {"voices": voices, "active": self.active}

    def restore(self, state: dict[str, Any]) -> None:
        self._voices = list(checked(state["voices"], tuple[Voice, Voice, Voice, Voice]))
        self.active = checked(state["active"], bool)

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
        # A note that starts on an idle channel is a tick shorter than one that follows another.
        changed, ended = self._start_notes(), False
        for voice in self._voices:
            if voice.ticks_left > 0:
                voice.ticks_left -= 1
                ended |= not voice.ticks_left
        if ended:
            changed += self._start_notes()
        self.active = bool(changed)
        for channel, voice in enumerate(self._voices):
            if voice.ticks_left or voice.level or voice.phase != OVER or channel in changed:
                self.active = True
                if not voice.ticks_left and channel not in changed:
                    voice.release()
                if voice.envelope is not None:
                    voice.shape(self._queues.envelope(voice.envelope))
                elif voice.ticks_left and channel not in changed:
                    continue
                self._sound(cycle, channel, voice)

    def _start_notes(self) -> list[int]:
        """Give free channels their next notes; a chord waits until enough of them are free."""
        if not (waiting := self._queues.waiting()):
            return waiting
        free = [channel for channel in waiting if not self._voices[channel].ticks_left]
        others = {channel: self._queues.sync_wanted(channel) for channel in free}
        in_chord = sum(map(bool, others.values()))
        started = [channel for channel in free if others[channel] < max(in_chord, 1)]
        for channel in started:
            self._voices[channel].start(self._queues.take(channel))
        return started

    def _sound(self, cycle: int, channel: int, voice: Voice) -> None:
        pitch, register = voice.bent, 2 * (NOISE - channel)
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
