"""A gamepad made inside SDL itself, so that SDL's own mappings and events are used."""

import ctypes
import os
import sys

import pytest

from beebpoker.hosts.window import pygame

needs_sdl = pytest.mark.skipif(sys.platform == "win32", reason="finds SDL through pygame's module")
os.environ["SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS"] = "1"  # a dummy window never has the focus


class VirtualPad:
    """Plugged in, with a line of SDL's mappings."""

    def __init__(self, mapping):
        sdl = self._sdl = ctypes.CDLL(pygame.base.__file__)
        sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
        sdl.SDL_InitSubSystem(0x2000)  # of controllers
        index = self._index = sdl.SDL_JoystickAttachVirtual(1, 4, 16, 1)
        self._stick = ctypes.c_void_p(sdl.SDL_JoystickOpen(index))
        guid = pygame.joystick.Joystick(index).get_guid()
        assert sdl.SDL_GameControllerAddMapping(f"{guid},Test pad,{mapping},".encode()) >= 0

    def set(self, kind, number, value):
        getattr(self._sdl, f"SDL_JoystickSetVirtual{kind}")(self._stick, number, value)

    def unplug(self):
        """The last to be plugged in must go first."""
        self._sdl.SDL_JoystickDetachVirtual(self._index)
