"""Gives back the memory that a game leaves behind, so that it does not creep up all day."""

import gc

from bbc.video import teletext
from pokerref.knock import drawing, lore, opponents

# Their caches take days to fill: with hands that were dealt, and with lines that were typed.
_MODULES_THAT_REMEMBER = drawing, lore, opponents, teletext


def sweep() -> None:
    for module in _MODULES_THAT_REMEMBER:
        for function in vars(module).values():
            if hasattr(function, "cache_clear"):
                function.cache_clear()
    # A machine's parts refer to each other, and Python looks for old cycles only once in hours.
    gc.collect()
