"""Gamepads and arcade sticks, which may come and go at any time.

Each input has a raw name, such as "button 3", "hat left" or "axis 1+", whose meaning differs from
pad to pad. SDL's mappings give most of them a standard name too: "pad up", "pad a".
"""

import contextlib
import re
from collections import defaultdict
from typing import NamedTuple

from beebpoker.hosts.window import pygame

_DIRECTIONS = "up", "right", "down", "left"  # in the order of a hat's bits
_BUTTONS = "a", "b", "x", "y", "back", "start", "leftshoulder", "rightshoulder"
INPUT_NAME = re.compile(
    rf"button \d+|(hat|pad) (up|down|left|right)|axis \d+[+-]|pad ({'|'.join(_BUTTONS)})"
)
KEYS = {f"pad {way}": way for way in _DIRECTIONS} | {"pad a": "return"}

# By SDL's names. The cross and the left stick do the same.
_STANDARD_NAMES = (
    {button: f"pad {button}" for button in _BUTTONS}
    | {f"dp{way}": f"pad {way}" for way in _DIRECTIONS}
    | {"-leftx": "pad left", "+leftx": "pad right", "-lefty": "pad up", "+lefty": "pad down"}
)
# For a pad that SDL does not know. Copies of PlayStation and Switch pads have the cross at 11.
_BEST_GUESS = (
    {f"hat {way}": f"pad {way}" for way in _DIRECTIONS}
    | {"axis 0-": "pad left", "axis 0+": "pad right", "axis 1-": "pad up", "axis 1+": "pad down"}
    | {f"button {n}": f"pad {way}" for n, way in enumerate(("up", "down", "left", "right"), 11)}
    | {"button 0": "pad a", "button 3": "pad y", "button 6": "pad back", "button 7": "pad start"}
)

# Two thresholds, so that a stick trembling at one of them presses only once.
PUSHED, LET_GO = 0.6, 0.35
_DEAD_ZONE = 0.12  # a worn stick rests this far from the middle
_FIRE = "pad a", "pad b", "pad x", "pad y"


class Change(NamedTuple):
    raw: str
    standard: str  # or the raw name again, if it has no other
    down: bool


class Stick(NamedTuple):
    """A whole pad, taken as one analogue joystick. Each way is from -1 to 1."""

    right: float = 0
    down: float = 0
    fire: bool = False


def _standard_names(device_index: int) -> dict[str, str]:
    """By raw name."""
    from pygame._sdl2 import controller

    controller.init()
    if not controller.is_controller(device_index):
        return _BEST_GUESS
    pad = controller.Controller(device_index)
    mapping = pad.get_mapping()
    pad.quit()
    for axis in "leftx", "lefty":
        if (source := mapping.get(axis, "")).startswith("a"):
            less, more = "+-" if source.endswith("~") else "-+"  # ~ marks an inverted axis
            mapping |= {f"-{axis}": less + source, f"+{axis}": more + source}
    return {
        _raw_name(mapping[sdl]): ours for sdl, ours in _STANDARD_NAMES.items() if sdl in mapping
    }


def _raw_name(source: str) -> str:
    """From SDL's spelling: "b3", "h0.8", "-a1"."""
    if found := re.fullmatch(r"h\d+\.([1248])", source):
        return f"hat {_DIRECTIONS[int(found[1]).bit_length() - 1]}"
    if found := re.fullmatch(r"([+-]?)a(\d+)~?", source):
        return f"axis {found[2]}{found[1] or '+'}"
    return f"button {source[1:]}"


class Gamepads:
    def __init__(self) -> None:
        self._devices: dict[int, pygame.joystick.JoystickType] = {}
        self._names: dict[int, dict[str, str]] = {}
        self._held: set[tuple[int, str]] = set()
        self._pushes: dict[int, dict[str, float]] = {}  # how far, from 0 to 1, by raw name
        with contextlib.suppress(pygame.error):
            pygame.joystick.init()

    def sticks(self) -> list[Stick]:
        """In the order in which the pads were first used."""
        return [self._stick(pad) for pad in self._pushes]

    def _stick(self, pad: int) -> Stick:
        names = self._names.get(pad, _BEST_GUESS)
        push: defaultdict[str, float] = defaultdict(float)
        for raw, amount in self._pushes[pad].items():
            name = names.get(raw, raw)
            push[name] = max(push[name], (amount - _DEAD_ZONE) / (1 - _DEAD_ZONE))
        right, down = push["pad right"] - push["pad left"], push["pad down"] - push["pad up"]
        return Stick(right, down, any(push[button] for button in _FIRE))

    def handle(self, event: pygame.event.Event) -> list[Change]:
        now: dict[str, float]
        match event.type:
            case pygame.JOYDEVICEADDED:
                with contextlib.suppress(pygame.error):  # it may be gone again already
                    device = pygame.joystick.Joystick(event.device_index)
                    self._devices[device.get_instance_id()] = device
                    self._names[device.get_instance_id()] = _standard_names(event.device_index)
                return []
            case pygame.JOYDEVICEREMOVED:
                now = {name: 0 for owner, name in self._held if owner == event.instance_id}
            case pygame.JOYBUTTONDOWN | pygame.JOYBUTTONUP:
                now = {f"button {event.button}": event.type == pygame.JOYBUTTONDOWN}
            case pygame.JOYHATMOTION:
                x, y = event.value
                now = {"hat left": x < 0, "hat right": x > 0, "hat up": y > 0, "hat down": y < 0}
            case pygame.JOYAXISMOTION:
                now = {f"axis {event.axis}-": -event.value, f"axis {event.axis}+": event.value}
            case _:
                return []
        pad, changes = event.instance_id, []
        names = self._names.get(pad, _BEST_GUESS)
        for raw, push in now.items():
            held = (pad, raw) in self._held
            if held != (push > (LET_GO if held else PUSHED)):
                self._held ^= {(pad, raw)}
                changes.append(Change(raw, names.get(raw, raw), not held))
        if event.type == pygame.JOYDEVICEREMOVED:
            for table in self._devices, self._names, self._pushes:
                table.pop(pad, None)
        elif pad in self._pushes or any(now[raw] > _DEAD_ZONE for raw in now.keys() & names):
            self._pushes.setdefault(pad, {}).update(now)
        return changes
