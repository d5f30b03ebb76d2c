"""SOUND, ENVELOPE and the bell: the calls that queue notes."""

from bbc.mos import addresses as at
from bbc.mos import buffers
from bbc.mos.events import Event, signal
from bbc.mos.kernel import Mos
from bbc.mos.sound.voice import ENVELOPE_SIZE, Note
from bbc.mos.tables import osword, step

_FLUSH = 0x10
_SPEECH = 0x20  # from this high byte on, the channel number is not for the sound chip
_SOUND_CYCLES, _ENVELOPE_CYCLES = 510, 310
_HEADS, _TAILS = (
    slice(indexes + buffers.SOUND, indexes + buffers.SOUND + 4)
    for indexes in (at.BUFFER_OUT, at.BUFFER_IN)
)


@osword(7)
def sound(os: Mos) -> None:
    channel, hold_and_sync, amplitude, _, pitch, _, duration = os.load(os.xy, 7)
    if hold_and_sync >= _SPEECH:
        return
    note = Note.ordered(hold_and_sync, amplitude, pitch, duration)
    os.charge(_SOUND_CYCLES)
    _play(os, channel, note)


def bell(os: Mos) -> None:
    channel, *note = os.memory[at.BELL : at.BELL + 4]
    _play(os, channel & 3, Note(*note))


def _play(os: Mos, channel: int, note: Note) -> None:
    if channel & 0xF0 >= _FLUSH:
        buffers.purge(os, buffers.SOUND + channel % 4)
    queue_note(os, channel % 4, list(note))


@step("queue-note")
def queue_note(os: Mos, channel: int, note: list[int]) -> None:
    """A full queue holds the program up, until there is room or Escape is pressed."""
    buffer = buffers.SOUND + channel
    if buffers.space(os.memory, buffer) >= len(note):
        for byte in note:
            buffers.put(os.memory, buffer, byte)
        os.sound.active = True
    elif not os.escaped:
        os.sleep()
        os.then(queue_note, channel, note)


@osword(8)
def envelope(os: Mos) -> None:
    number, *shape = os.load(os.xy, 14)
    address = at.ENVELOPES + (number - 1) % 16 * ENVELOPE_SIZE
    os.store(address, bytes(shape).ljust(ENVELOPE_SIZE, b"\0"))
    os.charge(_ENVELOPE_CYCLES)


class Queues:
    """The note queues and envelopes in RAM, as the sound system sees them."""

    def __init__(self, os: Mos) -> None:
        self._os, self._memory = os, os.memory

    @property
    def suppressed(self) -> bool:
        return bool(self._memory[at.SOUND_SUPPRESSED])

    def waiting(self) -> list[int]:
        """The channels that have a note queued."""
        heads, tails = self._memory[_HEADS], self._memory[_TAILS]
        return [] if heads == tails else [n for n, head in enumerate(heads) if head != tails[n]]

    def sync_wanted(self, channel: int) -> int:
        """How many other channels the next note waits for."""
        return Note(buffers.peek(self._memory, buffers.SOUND + channel) or 0, 0, 0).sync

    def take(self, channel: int) -> Note:
        buffer = buffers.SOUND + channel
        note = Note(*(buffers.take(self._memory, buffer) or 0 for _ in Note._fields))
        if not buffers.count(self._memory, buffer):
            signal(self._os, Event.OUTPUT_EMPTY, buffer)
        return note

    def envelope(self, index: int) -> bytearray:
        address = at.ENVELOPES + index * ENVELOPE_SIZE
        return self._memory[address : address + ENVELOPE_SIZE]
