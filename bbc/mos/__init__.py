"""The operating system calls. Importing the package fills the tables that find them."""

from bbc.mos import (  # noqa: F401
    analogue,
    buffers,
    clock,
    commands,
    devices,
    dispatch,
    errors,
    extended,
    input,
    interrupts,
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
