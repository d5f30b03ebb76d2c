"""Gives back the memory that a game leaves behind, so that it does not creep up all day."""

import ctypes
import gc
import sys

from bbc.mos.vdu import pixels
from bbc.video import teletext
from beebpoker.hosts.window import scaler
from pokerref import ranking
from pokerref.knock import card_choice, experience, opponents
from pyknock.art import cards, chips
from pyknock.ega import font, speaker, widgets

# Their caches take days to fill: with hands dealt, lines typed, words shown and tunes played.
_MODULES_THAT_REMEMBER = (
    *(card_choice, experience, opponents, cards, chips),
    *(pixels, teletext, scaler),
    *(font, widgets, speaker),
)


def sweep() -> None:
    for module in _MODULES_THAT_REMEMBER:
        for function in vars(module).values():
            if hasattr(function, "cache_clear"):
                function.cache_clear()
    ranking.forget_strengths()
    # A machine's parts refer to each other, and Python looks for old cycles only once in hours.
    gc.collect()
    # The GNU C library keeps the gaps in its heap until it is asked for them.
    if sys.platform == "linux" and hasattr(libc := ctypes.pythonapi, "malloc_trim"):
        libc.malloc_trim(0)
