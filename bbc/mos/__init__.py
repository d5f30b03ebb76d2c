"""The operating system calls. Importing the package fills the tables that find them."""

from bbc.mos import (
    buffers,
    clock,
    commands,
    input,
    keyboard,
    output,
    paged,
    reset,
    screen,
    softkeys,
    sounds,
    strings,
    system,
)

__all__ = [
    "buffers",
    "clock",
    "commands",
    "input",
    "keyboard",
    "output",
    "paged",
    "reset",
    "screen",
    "softkeys",
    "sounds",
    "strings",
    "system",
]
