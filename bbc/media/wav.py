"""A tape as sound: at 1200 baud, a 0 is one cycle of 1200 Hz and a 1 is two of 2400 Hz."""

import io
import wave

import numpy as np
from numpy.typing import NDArray

from bbc.media.tape import BAUD, LAST, TRAILER, Block, Tape, blocks_on

WAV_RATE = 48_000  # a whole number of samples to each cycle
WAV_LEVEL = 24_000
# A phone or a laptop has no motor to stop, so the tone runs on while a loader does its work.
BETWEEN_FILES = 10.0
BITS_PER_BYTE = 10  # with the start and stop bits


def tone(seconds: float) -> NDArray[np.uint8]:
    return np.ones(round(seconds * BAUD), np.uint8)


def block_bits(block: Block) -> NDArray[np.uint8]:
    """The block's bytes, each sent as a 0, its bits from the lowest, and a 1."""
    column = np.frombuffer(bytes(block), np.uint8)[:, None]
    bits = np.unpackbits(column, axis=1, bitorder="little")
    return np.hstack([np.zeros_like(column), bits, np.ones_like(column)]).ravel()


def modulate(bits: NDArray[np.uint8], rate: int, level: int) -> NDArray[np.int16]:
    """Each cycle swings negative first, as the machine's own output does."""
    cycle = np.round(-level * np.sin(2 * np.pi * np.arange(rate) / rate)).astype(np.int16)
    seconds = []  # one at a time, since the working takes sixteen times the room of the result
    for second in np.split(bits, range(BAUD, len(bits), BAUD)):
        bit, phase = np.divmod(np.arange(len(second) * rate // BAUD) * BAUD, rate)
        seconds.append(cycle[phase * (second[bit] + 1) % rate])
    return np.concatenate(seconds)


def write_wav(tape: Tape) -> bytes:
    output = io.BytesIO()
    with wave.open(output, "wb") as wav:
        wav.setparams((1, 2, WAV_RATE, 0, "NONE", ""))
        for place, block in enumerate(blocks_on(tape)):
            pause = BETWEEN_FILES if place and not block.number else 0
            trailer = tone(TRAILER if block.flags & LAST else 0)
            bits = np.concatenate([tone(pause + block.lead_in), block_bits(block), trailer])
            wav.writeframes(modulate(bits, WAV_RATE, WAV_LEVEL).tobytes())
    return output.getvalue()
