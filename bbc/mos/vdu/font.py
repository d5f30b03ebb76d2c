"""Character shapes: in the OS ROM, or in RAM by zones of 32 characters once redefined."""

from struct import Struct

from bbc.cpu.aide import compilable
from bbc.mos.vdu import pace
from bbc.mos.vdu import variables as v

ROM_FONT = 0xC000
SOFT_FONT_PAGE = 0x0C
FIRST_CHARACTER = 0x20
DELETE = 0x7F

_SHAPE = Struct("8s")
_ZONES = 7
_ALWAYS_SOFT = 0x0F
_EXPLOSION_ORDER = (5, 6, 7, 1, 2, 3)

# MODE 7 has these three at other codes.
_HASH, _LINE, _POUND = b"#_`"
FROM_TELETEXT = bytes.maketrans(b"_`#", b"#_`")


@compilable
def to_teletext(code: int) -> int:
    if code == _HASH:
        return _LINE
    return _POUND if code == _LINE else _HASH if code == _POUND else code


@compilable
def address(memory: bytearray, code: int) -> int:
    zone = code >> 5
    if memory[v.SOFT_FONT_FLAGS] & 0x80 >> zone:
        return memory[v.SOFT_FONT_PAGES - 1 + zone] * 256 + (code << 3 & 0xFF)
    return ROM_FONT + (code - FIRST_CHARACTER) * 8


def shape(memory: bytearray, code: int) -> bytes:
    rows: bytes = _SHAPE.unpack_from(memory, address(memory, code))[0]
    return rows


def define(memory: bytearray, code: int, rows: bytes) -> int:
    """The first change to a zone in ROM copies the whole zone to its page of RAM."""
    zone, cycles = code >> 5, pace.DEFINE
    if not memory[v.SOFT_FONT_FLAGS] & 0x80 >> zone:
        in_rom = address(memory, zone << 5)
        memory[v.SOFT_FONT_FLAGS] |= 0x80 >> zone
        v.store(memory, address(memory, zone << 5), memory[in_rom : in_rom + 0x100])
        cycles += pace.COPY_ZONE
    v.store(memory, address(memory, code), rows)
    return cycles


def explode(memory: bytearray, zones: int, first_page: int) -> int:
    """Give this many zones a page of their own, and return the first page left free."""
    zones = min(zones, len(_EXPLOSION_ORDER))
    memory[v.FONT_EXPLOSION] = zones
    memory[v.SOFT_FONT_FLAGS] = _ALWAYS_SOFT
    memory[v.SOFT_FONT_PAGES : v.SOFT_FONT_PAGES + _ZONES] = [SOFT_FONT_PAGE] * _ZONES
    for page, zone in enumerate(_EXPLOSION_ORDER[:zones], first_page):
        memory[v.SOFT_FONT_PAGES - 1 + zone] = page & 0xFF
    return first_page + zones & 0xFF


def codes_by_shape(memory: bytearray) -> dict[bytes, int]:
    """Where two characters look alike, the lower code."""
    codes = range(0xFF, FIRST_CHARACTER - 1, -1)
    return {shape(memory, code): code for code in codes if code != DELETE}
