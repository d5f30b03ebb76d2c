"""Gamepads and arcade sticks, which may come and go at any time.

Each of their inputs has a name: "button 3", "hat left", "axis 1+".
"""

import contextlib
import re

from beebpoker.hosts.window import pygame

INPUT_NAME = re.compile(r"button \d+|hat (up|down|left|right)|axis \d+[+-]")

# PlayStation and Switch pads report their cross as buttons 11 to 14.
_INPUTS = {
    "up": ("hat up", "axis 1-", "button 11"),
    "down": ("hat down", "axis 1+", "button 12"),
    "left": ("hat left", "axis 0-", "button 13"),
    "right": ("hat right", "axis 0+", "button 14"),
    "return": ("button 0",),
}
KEYS = {name: key for key, names in _INPUTS.items() for name in names}

# Two thresholds, so that a stick trembling at one of them presses only once.
PUSHED, LET_GO = 0.6, 0.35

Change = tuple[str, bool]
"""An input's name, and whether it has gone down."""


class Gamepads:
    def __init__(self) -> None:
        self._devices: dict[int, pygame.joystick.JoystickType] = {}
        self._held: set[tuple[int, str]] = set()
        with contextlib.suppress(pygame.error):
            pygame.joystick.init()

    def handle(self, event: pygame.event.Event) -> list[Change]:
        match event.type:
            case pygame.JOYDEVICEADDED:
                with contextlib.suppress(pygame.error):  # it may be gone again already
                    device = pygame.joystick.Joystick(event.device_index)
                    self._devices[device.get_instance_id()] = device
                return []
            case pygame.JOYDEVICEREMOVED:
                self._devices.pop(event.instance_id, None)
                now = {name: False for owner, name in self._held if owner == event.instance_id}
            case pygame.JOYBUTTONDOWN | pygame.JOYBUTTONUP:
                now = {f"button {event.button}": event.type == pygame.JOYBUTTONDOWN}
            case pygame.JOYHATMOTION:
                x, y = event.value
                now = {"hat left": x < 0, "hat right": x > 0, "hat up": y > 0, "hat down": y < 0}
            case pygame.JOYAXISMOTION:
                now = {}
                for sign, push in ("-", -event.value), ("+", event.value):
                    name = f"axis {event.axis}{sign}"
                    held = (event.instance_id, name) in self._held
                    now[name] = push > (LET_GO if held else PUSHED)
            case _:
                return []
        changes = [
            (name, down)
            for name, down in now.items()
            if down != ((event.instance_id, name) in self._held)
        ]
        self._held ^= {(event.instance_id, name) for name, _ in changes}
        return changes
