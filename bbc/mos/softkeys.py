"""*KEY. Page &B holds sixteen offsets, the offset of the end, and then the strings."""

import re

from bbc.mos import addresses as at
from bbc.mos.kernel import Mos, MosError
from bbc.mos.strings import translate
from bbc.mos.tables import command, osbyte

KEYS = 16
_CYCLES = 3100
_END = at.SOFT_KEYS + KEYS


def definition(memory: bytearray, key: int) -> bytearray:
    """A string follows its key's offset, and runs to the next greater one."""
    start = memory[at.SOFT_KEYS + key]
    end = min((each for each in memory[at.SOFT_KEYS : _END + 1] if each > start), default=start)
    return memory[at.SOFT_KEYS + start + 1 : at.SOFT_KEYS + end + 1]


def expand(memory: bytearray, key: int) -> None:
    memory[at.SOFT_KEY_LEFT] = len(definition(memory, key))
    memory[at.SOFT_KEY_POINTER] = memory[at.SOFT_KEYS + key]


def next_character(memory: bytearray) -> int:
    memory[at.SOFT_KEY_LEFT] -= 1
    memory[at.SOFT_KEY_POINTER] = memory[at.SOFT_KEY_POINTER] + 1 & 0xFF
    return memory[at.SOFT_KEYS + memory[at.SOFT_KEY_POINTER]]


@osbyte(18)
def clear(os: Mos) -> None:
    os.store(at.SOFT_KEYS, bytes([KEYS]) * 256)


def _bad_key() -> MosError:
    return MosError(251, "Bad key")


@command("KEY")
def define(os: Mos, text: int) -> None:
    memory = os.memory
    parts = re.fullmatch(rb"(\d+) *,?(.*)", os.line(text), re.DOTALL)
    if not parts or int(parts[1]) >= KEYS:
        raise _bad_key()
    if memory[at.SOFT_KEY_LEFT]:
        raise MosError(250, "Key in use")
    os.charge(_CYCLES)
    key = int(parts[1])
    others = sorted(set(range(KEYS)) - {key}, key=lambda other: memory[at.SOFT_KEYS + other])
    strings = {other: bytes(definition(memory, other)) for other in others}
    if (new := translate(parts[2])) is None:
        raise _bad_key()
    strings[key] = new
    text_of_all = b"".join(strings.values())
    end = KEYS + len(text_of_all)
    if end > 255:
        raise _bad_key()
    offset = KEYS
    for each, string in strings.items():
        memory[at.SOFT_KEYS + each] = offset if string else end
        offset += len(string)
    os.store(_END, bytes([end]) + text_of_all)
