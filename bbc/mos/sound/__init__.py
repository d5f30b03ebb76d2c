"""Sound: the OS's four voices."""

from bbc.mos.sound.system import Sound

__all__ = ["Sound"]
