"""The operating system calls. Importing the package fills the tables that find them."""

from bbc.mos import (  # noqa: F401
    buffers,
    clock,
    commands,
    devices,
    dispatch,
    errors,
    extended,
    input,
    keyboard,
    output,
    paged,
    reset,
    screen,
    serial,
    settings,
    softkeys,
    sounds,
    strings,
)
