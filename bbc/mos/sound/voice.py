"""One channel of SOUND: a note's duration, and the envelope that shapes its pitch and volume."""

from dataclasses import dataclass
from struct import Struct
from typing import Annotated, NamedTuple, Self

from msgspec import Meta

from bbc.saved import Byte

ENVELOPE_SIZE = 16
FOR_EVER = 255
LOUDEST = 127
ATTACK, DECAY, SUSTAIN, RELEASE, OVER = range(5)
_TICKS_PER_UNIT = 5  # durations are in twentieths of a second
_NO_REPEAT = 0x80
_FIXED, _HOLD = 0x80, 0x04
_ENVELOPE = Struct("B3b3B4b2B")


class Note(NamedTuple):
    """The three bytes that a note takes in its queue."""

    kind: int  # fixed volume flag, four bits of volume or envelope, hold flag, two bits of sync
    pitch: int
    duration: int

    @classmethod
    def ordered(cls, hold_and_sync: int, amplitude: int, pitch: int, duration: int) -> Self:
        kind = (amplitude - 1) << 3 & 0xF8 | (_HOLD if hold_and_sync >> 4 else 0)
        return cls(kind | hold_and_sync & 3, pitch, duration)

    @property
    def sync(self) -> int:
        return self.kind & 3


@dataclass
class Voice:
    ticks_left: int = 0  # of the note; negative is for ever
    level: Annotated[int, Meta(ge=0, le=LOUDEST)] = 0
    pitch: Byte = 0
    envelope: Annotated[int, Meta(ge=0, le=15)] | None = None
    phase: Annotated[int, Meta(ge=ATTACK, le=OVER)] = OVER
    ticks_to_step: int = 0
    section: Annotated[int, Meta(ge=-1, le=3)] = -1  # of the pitch envelope
    steps_left: int = 0
    bend: int = 0
    bent: Byte = 0  # the pitch that sounds

    def start(self, note: Note) -> None:
        self.ticks_left = -1 if note.duration == FOR_EVER else note.duration * _TICKS_PER_UNIT
        if note.kind & _HOLD:
            self.release()
            return
        self.pitch, self.bent, self.bend = note.pitch, note.pitch, 0
        number = note.kind >> 3 & 0x0F
        if note.kind & _FIXED:
            self.envelope, self.phase, self.level = None, OVER, LOUDEST - number * 8
        else:
            self.envelope, self.phase = number, ATTACK
            self.ticks_to_step, self.section, self.steps_left = 0, -1, 0

    def release(self) -> None:
        if self.envelope is None:
            self.level = 0
        elif self.phase != OVER:
            self.phase = RELEASE

    def shape(self, envelope: bytearray) -> None:
        """A hundredth of a second of the envelope."""
        if self.ticks_to_step > 1:
            self.ticks_to_step -= 1
            return
        pace, *shape = _ENVELOPE.unpack_from(envelope)
        self.ticks_to_step = pace & ~_NO_REPEAT
        self._step_level(rates=shape[6:10], targets=[shape[10] + 1, shape[11] + 1, 0, 0])
        self._step_pitch(rates=shape[:3], lengths=shape[3:6], repeats=not pace & _NO_REPEAT)

    def _step_level(self, rates: list[int], targets: list[int]) -> None:
        if self.phase == OVER:
            return
        rate, target = rates[self.phase], targets[self.phase]
        level = self.level + rate
        if level >= target if rate > 0 else level < target:
            level = target
            self.phase += 1
        self.level = min(level, LOUDEST)

    def _step_pitch(self, rates: list[int], lengths: list[int], repeats: bool) -> None:
        if self.section == len(rates):
            return
        if not self.steps_left:
            self.section += 1
            if self.section == len(rates):
                if not repeats:
                    return
                self.section = self.bend = 0
            self.steps_left = lengths[self.section]
            if not self.steps_left:
                return
        self.steps_left -= 1
        self.bend = self.bend + rates[self.section] & 0xFF
        self.bent = self.pitch + self.bend & 0xFF
