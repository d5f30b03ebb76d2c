"""What each GCOL action does to a pixel."""

from bbc.mos.vdu.modes import MODES
from bbc.mos.vdu.pixels import solid

Ink = tuple[int, int]
"""A pixel becomes (pixel OR the first) EOR the second."""

INVERT: Ink = (0, 0xFF)
NO_INK: Ink = (0, 0)

_PLAIN_ACTIONS = 6
_ONE_OF_EACH_MAP = [MODES[number] for number in (0, 3, 4, 6, 7)]
# Later actions draw stripes, by mixing the colour with six of these bytes. Drawing with each on the
# real machine shows that up to 137 they are figures of the screen modes. Above that they seem to be
# program, which we do not copy, so ours start again.
_STRIPES = [
    *(0xFF, 0xFF, 0xFF, 0x00),
    *(solid(colour, bits) for bits in (1, 2, 4) for colour in range(1 << bits)),
    *((8 // mode.bits_per_pixel - 1) * mode.has_graphics for mode in MODES[:6]),
    *(mode.memory_map for mode in MODES),
    *bytes.fromhex("00 06 02 0d 05 0d 05 04 04 0c 0c 04 02 32 7a 92 e6"),
    *(mode.size >> 8 for mode in _ONE_OF_EACH_MAP),
    *(mode.start >> 8 for mode in _ONE_OF_EACH_MAP),
    *bytes.fromhex("28 40 80 b5 75 75 0b 17 23 2f 3b"),
    *(register for mode in _ONE_OF_EACH_MAP for register in mode.crtc),
]


def ink(action: int, colour: int) -> Ink:
    """GCOL's actions: set, OR, AND, EOR, invert, leave alone; and then stripes."""
    if action < _PLAIN_ACTIONS:
        inverse = colour ^ 0xFF
        inks = ((0xFF, inverse), (colour, 0), (inverse, inverse), (0, colour), INVERT, NO_INK)
        return inks[action]
    last = _PLAIN_ACTIONS + (action - _PLAIN_ACTIONS) % (len(_STRIPES) - _PLAIN_ACTIONS)
    eor_cover, or_cover, or_flip, _, _, eor_flip = _STRIPES[last - 5 : last + 1]
    return (colour | or_cover) ^ or_flip, (colour | eor_cover) ^ eor_flip
