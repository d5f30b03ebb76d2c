"""Every variable of any BASIC program, as text. The memory may hold anything at all."""

import math
import re
from collections.abc import Iterator
from string import ascii_uppercase

from bbc.mos.vdu.variables import RAM_END
from beebpoker.micro.inspector.listing import PAGE, readable

_RESIDENT_INTEGERS = _LIST_HEADS = 0x0400
_HEAP_END, _HIMEM, _TOP = 0x02, 0x06, 0x12
_FIRST_LETTERS = range(ord("A"), ord("z") + 1)
_REST_OF_NAME = re.compile(rb"(\w{0,250}[%$]?\(?)\0")
_MOST_ELEMENTS = 12
_NAME = re.compile(r"(?<![\w&])[A-Za-z_]\w*[%$]?\(?")
_KEYWORD_OR_TEXT = re.compile(r'"[^"]*"|REM.*|(?:PROC|FN)\w+|&[0-9A-F]+|[A-Z]{2,}\$?(?![\w%(])')


def names_in(line: str) -> list[str]:
    """What may be variables in a line of BASIC. An array's name ends in a bracket."""
    return list(dict.fromkeys(_NAME.findall(_KEYWORD_OR_TEXT.sub(" ", line))))


def addresses(memory: bytearray) -> dict[str, int]:
    """Where each variable keeps its value, the resident integers last."""
    found = {
        name: address for letter in _FIRST_LETTERS for name, address in _list_of(memory, letter)
    }
    residents = enumerate(ascii_uppercase, 1)
    return found | {f"{letter}%": _RESIDENT_INTEGERS + 4 * n for n, letter in residents}


def limits(memory: bytearray) -> dict[str, str]:
    named = {"PAGE": memory[PAGE] << 8, "TOP": _word(memory, _TOP), "HIMEM": _word(memory, _HIMEM)}
    free = named["HIMEM"] - _word(memory, _HEAP_END)
    return {name: f"&{at:04X}" for name, at in named.items()} | {"free": f"{free:,} bytes"}


def value_text(memory: bytearray, name: str, address: int) -> str:
    if not name.endswith("("):
        return _scalar(memory, name, address)
    header = memory[address]
    count = math.prod(_word(memory, address + offset) for offset in range(1, header, 2))
    size = 4 if name[-2] in "%$" else 5
    places = range(address + header, RAM_END, size)[: min(count, _MOST_ELEMENTS)]
    values = [_scalar(memory, name[:-1], place) for place in places]
    return " ".join(values + ["..."] * (count > _MOST_ELEMENTS))


def _word(memory: bytearray, address: int) -> int:
    return int.from_bytes(memory[address : address + 2], "little")


def _list_of(memory: bytearray, letter: int) -> Iterator[tuple[str, int]]:
    """The heap grows upwards, so a link that does not rise is the end, or damage."""
    last, entry = 0xFF, _word(memory, _LIST_HEADS + 2 * letter)
    while last < entry < RAM_END and (rest := _REST_OF_NAME.match(memory, entry + 2)):
        yield chr(letter) + rest[1].decode(), rest.end()
        last, entry = entry, _word(memory, entry)


def _scalar(memory: bytearray, name: str, address: int) -> str:
    if name.endswith("%"):
        return str(int.from_bytes(memory[address : address + 4], "little", signed=True))
    if name.endswith("$"):
        start = _word(memory, address)
        return f'"{readable(memory[start : start + memory[address + 3]].decode("latin-1"))}"'
    exponent, mantissa = memory[address], int.from_bytes(memory[address + 1 : address + 5])
    size = math.ldexp(mantissa | 1 << 31, exponent - 0xA0) if exponent or mantissa else 0
    return f"{-size if mantissa >> 31 else size:.9G}"
