"""The PC speaker: one square wave, at the pitches that its timer can divide down to."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

SAMPLE_RATE = 44_100
_TIMER_HZ = 1_193_182
_LOUDNESS = 3_500
_NOTES = ["C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"]

Samples = NDArray[np.int16]
_SILENCE: Samples = np.zeros(0, np.int16)


def _tone(note: str, milliseconds: int) -> Samples:
    count = SAMPLE_RATE * milliseconds // 1000
    if note == "-":
        return np.zeros(count, np.int16)
    semitones_from_a4 = _NOTES.index(note[:-1]) - 9 + 12 * (int(note[-1]) - 4)
    divisor = round(_TIMER_HZ / (440 * 2 ** (semitones_from_a4 / 12)))
    half_cycles = np.arange(count, dtype=np.int64) * 2 * _TIMER_HZ // (divisor * SAMPLE_RATE)
    return np.where(half_cycles % 2, -_LOUDNESS, _LOUDNESS).astype(np.int16)


@lru_cache(maxsize=64)
def _rendered(tune: str) -> Samples:
    notes = (note.split(":") for note in tune.split())
    return np.concatenate([_SILENCE, *(_tone(note, int(length)) for note, length in notes)])


class Speaker:
    def __init__(self) -> None:
        self.muted = False
        self._unplayed = _SILENCE
        self._part_sample = 0.0

    def play(self, tune: str) -> None:
        """Cut off what is sounding for notes and rests in milliseconds: "C4:100 -:50 F#4:200"."""
        self._unplayed = _rendered(tune)

    def advance(self, seconds: float) -> Samples:
        """The samples for this much time, or none if it is all silence."""
        count, self._part_sample = divmod(seconds * SAMPLE_RATE + self._part_sample, 1)
        played, self._unplayed = self._unplayed[: int(count)], self._unplayed[int(count) :]
        if self.muted or not played.size:
            return _SILENCE
        return np.pad(played, (0, int(count) - played.size))
