"""The names by which the settings know keys and gamepad buttons."""

from beebpoker.hosts.window import pygame
from beebpoker.hosts.window.gamepad import INPUT_NAME

_CODES = {name[2:].lower(): code for name, code in vars(pygame).items() if name.startswith("K_")}
_NAMES = {code: name for name, code in sorted(_CODES.items(), reverse=True)}


def key_name(code: int) -> str:
    return f"key {_NAMES.get(code, 'unknown')}"


def input_name(text: str) -> str:
    """The usual spelling, since some keys have several names."""
    name = " ".join(text.lower().split())
    kind, _, key = name.partition(" ")
    if kind == "key" and key in _CODES:
        return key_name(_CODES[key])
    if INPUT_NAME.fullmatch(name):
        return name
    raise ValueError(f'has "{text}", which is not like "pad a", "button 0", "hat up" or "key z"')
