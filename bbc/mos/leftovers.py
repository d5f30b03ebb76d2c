"""What OSBYTE and OSWORD leave in the registers that they do not document.

Programs lean on these: the 1983 poker games count from the X that OSBYTE 15 leaves. Each was found
by making the call on the real machine, which tests/bbc/mos/register_sweep.py does again.
"""

from collections.abc import Callable
from typing import NamedTuple

from bbc.mos import addresses as at
from bbc.mos import buffers
from bbc.mos.kernel import Mos
from bbc.mos.keyboard import CTRL
from bbc.mos.vdu import variables as v

Rule = int | Callable[[Mos, int, int], int] | None
"""A value, or a function of the caller's X and Y; None keeps what the call itself left."""


class Left(NamedTuple):
    x: Rule = None
    y: Rule = None
    carry: Rule = None

    def apply(self, os: Mos, x: int, y: int) -> None:
        new_x, new_y, carry = (rule(os, x, y) if callable(rule) else rule for rule in self)
        if new_x is not None:
            os.x = new_x
        if new_y is not None:
            os.y = new_y
        if carry is not None:
            os.carry = bool(carry)


def _peek(address: int, plus: int = 0) -> Rule:
    return lambda os, x, y: os.memory[address] + plus


def _new_x(os: Mos, x: int, y: int) -> int:
    return os.x


def _ctrl(os: Mos, x: int, y: int) -> int:
    return os.keyboard.is_down(CTRL)


def _y_after_scan(os: Mos, x: int, y: int) -> int:
    return 0x7F if os.a == 121 and x & 0x80 else 0xEE


def _first_parameter(os: Mos, x: int, y: int) -> int:
    return os.memory[x | y << 8]


def _sound_buffer(os: Mos, x: int, y: int) -> int:
    return buffers.SOUND + _first_parameter(os, x, y) % 4


def _end_of_note(os: Mos, x: int, y: int) -> int:
    return buffers.latest_index(os.memory, _sound_buffer(os, x, y))


AFTER_OSBYTE = {
    0: Left(y=0),
    # A call that sets a variable gives the next one in Y, as those from 166 on do.
    1: Left(y=_peek(at.USER_FLAG + 1)),
    2: Left(y=0x9F),
    3: Left(y=_peek(at.OUTPUT_STREAMS + 1), carry=False),
    4: Left(y=_peek(at.CURSOR_KEYS + 1), carry=False),
    5: Left(y=_peek(at.PRINTER_TYPE + 1)),
    6: Left(y=_peek(at.PRINTER_IGNORES + 1)),
    9: Left(y=_new_x, carry=False),
    10: Left(y=_new_x),
    11: Left(y=_peek(at.REPEAT_DELAY + 1)),
    12: Left(y=_peek(at.REPEAT_PERIOD + 1)),
    15: Left(x=lambda os, x, y: 0 if x else 0xFF, y=0, carry=lambda os, x, y: not x),
    16: Left(y=lambda os, x, y: 0xFF if x else 0),
    17: Left(x=lambda os, x, y: min(x, 4), y=0xFF),
    18: Left(x=0, y=0),
    19: Left(  # as OSBYTE 160
        x=lambda os, x, y: os.memory[v.START + x], y=lambda os, x, y: os.memory[v.START + x + 1]
    ),
    20: Left(y=_peek(at.PAGE)),
    21: Left(y=0, carry=lambda os, x, y: x not in buffers.BUFFERS),
    118: Left(x=lambda os, x, y: 1 | _ctrl(os, x, y) << 7, y=0x7F, carry=_ctrl),
    119: Left(x=0xFF),
    **dict.fromkeys((121, 122), Left(y=_y_after_scan)),
    **dict.fromkeys((124, 125, 126, 135), Left(carry=False)),
    127: Left(carry=lambda os, x, y: os.x),
    128: Left(carry=lambda os, x, y: buffers.SERIAL_IN < x ^ 0xFF < len(buffers.BUFFERS)),
    139: Left(
        x=lambda os, x, y: x if x >= 3 else 0,
        y=lambda os, x, y: {0: 0, 1: y + 4, 2: y + 1}.get(x, y),
        carry=lambda os, x, y: x >= 3,
    ),
    **dict.fromkeys((140, 141), Left(x=0xFF, carry=lambda os, x, y: x >= 3)),
    **dict.fromkeys(range(146, 152), Left(carry=True)),
    158: Left(y=158),
}

AFTER_OSWORD = {
    1: Left(x=_peek(at.CLOCK_IN_USE, 5), y=0xFF),
    2: Left(x=lambda os, x, y: 20 - os.memory[at.CLOCK_IN_USE], y=0xFF, carry=False),
    **dict.fromkeys((3, 4), Left(x=20, y=0xFF)),
    **dict.fromkeys((5, 6), Left(x=1, y=4)),
    7: Left(x=_sound_buffer, y=_end_of_note, carry=False),
    8: Left(x=lambda os, x, y: (_first_parameter(os, x, y) - 1) * 16 - 1, y=0, carry=False),
    9: Left(x=0x28, y=4),
    10: Left(x=lambda os, x, y: _first_parameter(os, x, y) >> 5, y=8),
    11: Left(x=0, y=4),
    12: Left(x=0, y=0x10),
    13: Left(x=0xFF, y=3),
    **dict.fromkeys((0x7D, 0x7E), Left(x=0x0C)),
    0x7F: Left(x=0),
}
