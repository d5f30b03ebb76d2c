"""Sound: the OS's four voices, and the chip that they play."""

from bbc.sound.system import Sound

__all__ = ["Sound"]
