"""The keys that are pressed at a disc."""

import re
from dataclasses import dataclass

from bbc.devices.keyboard import NUMBERS

FRAMES_A_SECOND = 50
START_FRAMES = 25  # before SHIFT+BREAK, and again before the first move

# Half a second each. These turn the pages of instructions, and answer most menus.
THROUGH_A_LOADER = "space space return space n space 1 return k space s y " * 4

# Only a machine that has fallen back to BASIC's prompt obeys this line, which sets Z%.
PROMPT_MARK, PROMPT_MARK_ADDRESS = (1234567).to_bytes(4, "little"), 0x468
_PROMPT_TEST = "\x15Z%=1234567\r"

_WORD = re.compile(r"(.+?)(?:\*(\d+))?")


@dataclass(frozen=True)
class Move:
    keys: tuple[str, ...] = ()
    typed: str = ""
    held: int = 10
    frames: int = 25
    picture: bool = False


def parse(script: str) -> list[Move]:
    """Words such as `space`, `z+shift`, `wait*4`; `look` takes a picture."""
    moves = []
    for word, times in (found.groups() for found in map(_WORD.fullmatch, script.split()) if found):
        if word in ("wait", "look"):
            move = Move(picture=word == "look")
        else:
            move = Move(tuple(" " if key == "space" else key for key in word.split("+")))
            if not set(move.keys) <= NUMBERS.keys():
                raise ValueError(f"{word} is not a key")
        moves += [move] * int(times or 1)
    return [*moves, Move(typed=_PROMPT_TEST)]
