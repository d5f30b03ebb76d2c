"""The keys that are pressed at a disc."""

import re
import tomllib
from dataclasses import dataclass
from pathlib import Path

from bbc.devices.keyboard import NUMBERS

FRAMES_A_SECOND = 50
START_FRAMES = 25  # before SHIFT+BREAK, and again before the first move

# Half a second each, so 40 s in all. These turn the pages of instructions, and answer most menus.
THROUGH_A_LOADER = "space,space,return,space,n,space,1,return,k,space,s,y,space,return,z,x*5"

# Only a machine that has fallen back to BASIC's prompt obeys this line, which sets Z%.
PROMPT_MARK, PROMPT_MARK_ADDRESS = (1234567).to_bytes(4, "little"), 0x468
_PROMPT_TEST = "\x15Z%=1234567\r"

_WORD = re.compile(r"(.+?)(?:\*(\d+))?")
_BETWEEN_WORDS = re.compile(r"(?<=[^+]),(?=[^+])")  # a comma by itself is a key


@dataclass(frozen=True)
class Move:
    keys: tuple[str, ...] = ()
    typed: str = ""
    held: int = 10
    frames: int = 25
    picture: bool = False


def _move(word: str) -> Move:
    if word in ("wait", "look"):
        return Move(picture=word == "look")
    keys = tuple(" " if key == "space" else key for key in word.split("+"))
    if not set(keys) <= NUMBERS.keys():
        raise ValueError(f"{word} is not a key")
    return Move(keys)


def parse(script: str) -> list[Move]:
    """Words such as `space`, `z+shift`, `wait*4` or `space,wait*3`; `look` takes a picture."""
    moves = []
    for words, times in (found.groups() for found in map(_WORD.fullmatch, script.split()) if found):
        moves += [_move(word) for word in _BETWEEN_WORDS.split(words)] * int(times or 1)
    return [*moves, Move(typed=_PROMPT_TEST)]


def known_games() -> dict[str, tuple[str, list[Move]]]:
    """By title, the name of each one's disc and the moves that get into play."""
    games = tomllib.loads(Path(__file__).with_name("known_games.toml").read_text("utf-8"))
    return {title: (game["disc"], parse(game["keys"])) for title, game in games.items()}
