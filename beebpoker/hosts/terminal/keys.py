"""From what a terminal sends to a scene's keys."""

import re

from beebpoker.core.scene import KEY_NAMES

_SEQUENCE = re.compile(r"\x1b(?:\[\[[A-E]|\[[0-?]*[ -/]*[@-~]|O[0-9]?[A-Z])|\r\n|.", re.DOTALL)
_UNFINISHED = re.compile(r"\x1b(?:\[\[|\[[0-?]*|O)?\Z")
_BY_LETTER = dict(
    zip(
        "ABCDHFMPQRS",
        ("up", "down", "right", "left", "home", "end", "return", "f1", "f2", "f3", "f4"),
        strict=True,
    )
)
_FUNCTION_NUMBERS = (11, 12, 13, 14, 15, 17, 18, 19, 20, 21, 23, 24)
_BY_NUMBER = {1: "home", 2: "insert", 3: "delete", 4: "end", 5: "pageup", 6: "pagedown"}
_BY_NUMBER |= {7: "home", 8: "end"} | {n: f"f{f}" for f, n in enumerate(_FUNCTION_NUMBERS, 1)}


def unfinished(text: str) -> bool:
    """It ends in Escape, or in what may be the start of a longer key."""
    return bool(_UNFINISHED.search(text))


def keys_in(text: str) -> list[str]:
    """A sequence that is not known is dropped whole, so that its digits place no bet."""
    return [key for sequence in _SEQUENCE.findall(text) if (key := _key(sequence))]


def _key(sequence: str) -> str | None:
    if len(sequence) == 1 or sequence == "\r\n":
        return KEY_NAMES.get(sequence[0], sequence[0])
    if sequence.startswith("\x1b[["):  # the Linux console's F1 to F5
        return f"f{ord(sequence[-1]) - ord('@')}"
    if number := re.fullmatch(r"\x1b\[(\d{1,2})(;\d+)?~", sequence):
        return _BY_NUMBER.get(int(number[1]))
    return _BY_LETTER.get(sequence[-1])
