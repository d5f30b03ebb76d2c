"""Turns touches, clicks, keys and buttons into the kiosk's input.

Only the events named here do anything, so a close request, a dropped file and the window's usual
shortcuts all do nothing.
"""

import math

from beebpoker.hosts.kiosk.inputs import key_name
from beebpoker.hosts.kiosk.kiosk import Kiosk
from beebpoker.hosts.kiosk.screen import Screen
from beebpoker.hosts.window import pygame
from beebpoker.hosts.window.gamepad import Gamepads
from beebpoker.hosts.window.keyboard import Keyboard, with_typed_text
from beebpoker.hosts.window.player import REDRAW_EVENTS

BOUNCE_SECONDS = 0.15  # a second touch or press this soon is the same one again
HOLD_SECONDS = 3
CORNER = 0.12  # of the screen's height
SAME_SPOT = 0.05  # of the screen's height; a quick typist's next key is further off
NUDGE = 12  # pixels; a mouse that moves less has only been jogged
POINTER_SECONDS = 5
MOUSE = "mouse"

Point = tuple[float, float]


class Controls:
    def __init__(self, kiosk: Kiosk, screen: Screen) -> None:
        self._kiosk, self._screen = kiosk, screen
        self._actions = kiosk.settings.actions
        self._named = self._actions.keys() | kiosk.settings.chord
        self._keyboard, self._gamepads = Keyboard(kiosk), Gamepads()
        self._clock = 0.0
        self._held: set[str] = set()
        self._last_press = "", -math.inf
        self._hold: tuple[object, float] | None = None  # what is in the corner, and since when
        self._mouse_at: Point | None = None
        self._mouse_moved = -math.inf
        self._touched_at: Point = 0, 0

    @property
    def pointing(self) -> bool:
        """Somebody is using a mouse."""
        return self._clock - self._mouse_moved < POINTER_SECONDS

    def advance(self, seconds: float) -> None:
        for event in with_typed_text(pygame.event.get()):
            self._handle(event)
        self._clock += seconds
        if self._hold and self._clock - self._hold[1] >= HOLD_SECONDS:
            self._hold = None
            self._kiosk.call_staff()

    def _handle(self, event: pygame.event.Event) -> None:
        width, height = self._kiosk.size
        match event.type:
            case pygame.FINGERDOWN:
                self._touch(event.finger_id, (event.x * width, event.y * height))
            case pygame.FINGERMOTION:
                self._slide(event.finger_id, (event.x * width, event.y * height))
            case pygame.FINGERUP:
                self._slide(event.finger_id, None)
            case pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP | pygame.MOUSEMOTION:
                if not event.touch:  # SDL reports each finger as a mouse as well
                    self._mouse(event)
            case pygame.KEYDOWN:
                self._key_down(event)
            case pygame.KEYUP:
                self._held.discard(key_name(event.key))
                self._keyboard.handle(event)
            case pygame.WINDOWFOCUSLOST:
                self._held.clear()
                self._keyboard.release_all()
            case kind if kind in REDRAW_EVENTS:
                self._screen.invalidate()
            case _:
                for change in self._gamepads.handle(event):
                    name = change.raw if change.raw in self._named else change.standard
                    if change.down:
                        self._input(name, change.standard)
                    else:
                        self._held.discard(name)

    def _mouse(self, event: pygame.event.Event) -> None:
        if event.type == pygame.MOUSEBUTTONUP:
            self._slide(MOUSE, None)
        elif event.type == pygame.MOUSEMOTION:
            self._slide(MOUSE, event.pos)
            self._mouse_at = self._mouse_at or event.pos
            if math.dist(event.pos, self._mouse_at) >= NUDGE:
                self._mouse_at, self._mouse_moved = event.pos, self._clock
                if self._kiosk.stir():
                    # Some touch screens are mice, and move to the spot before they click on it.
                    self._last_press, self._touched_at = (MOUSE, self._clock), event.pos
        elif event.button == pygame.BUTTON_LEFT:
            self._touch(MOUSE, event.pos)
        else:
            self._kiosk.stir()

    def _touch(self, pointer: object, point: Point) -> None:
        if self._in_corner(point):
            self._hold = pointer, self._clock
        near = math.dist(point, self._touched_at) < SAME_SPOT * self._kiosk.size[1]
        self._touched_at = point
        if not (self._bounced(MOUSE) and near) and not self._kiosk.stir():
            self._kiosk.touch(pointer, int(point[0]), int(point[1]))

    def _slide(self, pointer: object, point: Point | None) -> None:
        """It has moved, or with None been lifted."""
        if point is None:
            self._kiosk.lift(pointer)
        if self._hold and self._hold[0] == pointer and not (point and self._in_corner(point)):
            self._hold = None

    def _in_corner(self, point: Point) -> bool:
        return max(point) < CORNER * self._kiosk.size[1]

    def _bounced(self, name: str) -> bool:
        last, when = self._last_press
        if name == last and self._clock - when < BOUNCE_SECONDS:
            return True
        self._last_press = name, self._clock
        return False

    def _key_down(self, event: pygame.event.Event) -> None:
        if not self._input(key_name(event.key)):
            self._keyboard.handle(event)

    def _input(self, name: str, standard: str = "") -> bool:
        """A key or a button has gone down. False if it is left for the keyboard to type."""
        kiosk, chord = self._kiosk, self._kiosk.settings.chord
        self._held.add(name)
        if name in chord and chord <= self._held and kiosk.settings.pin:
            kiosk.call_staff()
            return True
        if kiosk.page is kiosk.pin_pad:
            kiosk.pin_pad.name_input(name)
        if not (action := self._actions.get(name) or self._actions.get(standard)):
            return kiosk.stir(steering=True)
        if not self._bounced(name) and not kiosk.stir(steering=True):
            kiosk.act(action)
        return True
