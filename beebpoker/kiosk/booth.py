"""The kiosk's screen, inputs and loudspeaker.

Only the events named here do anything, so a close request, a dropped file and the window's usual
shortcuts all do nothing.
"""

import math
from typing import Self

from beebpoker.kiosk.inputs import key_name
from beebpoker.kiosk.kiosk import TO_THE_MENU, Kiosk
from beebpoker.window import pygame
from beebpoker.window.display import Display
from beebpoker.window.gamepad import Gamepads
from beebpoker.window.keyboard import NAMES, Keyboard, with_typed_text
from beebpoker.window.player import REDRAW_EVENTS
from beebpoker.window.speaker import Speaker

BOUNCE_SECONDS = 0.15  # a second touch or press this soon is the same one again
HOLD_SECONDS = 3
CORNER = 0.12  # of the screen's height
NUDGE = 12  # pixels; a mouse that moves less has only been jogged
POINTER_SECONDS = 5
MOUSE = "mouse"

Point = tuple[float, float]


class Booth:
    def __init__(self, kiosk: Kiosk) -> None:
        self.kiosk = kiosk
        self._keyboard = Keyboard(kiosk)
        self._clock = 0.0
        self._held: set[str] = set()
        self._last_press = "", -math.inf
        self._hold: tuple[object, float] | None = None  # what is in the corner, and since when
        self._mouse_at: Point | None = None
        self._mouse_moved = -math.inf
        self._visited = False

    def __enter__(self) -> Self:
        self.display = Display(fullscreen=True, crt=self.kiosk.settings.crt)
        pygame.display.set_caption("beebpoker")
        pygame.event.set_keyboard_grab(True)  # Alt+Tab and Alt+F4 come here, not to the desktop
        self.speaker = Speaker()
        self._gamepads = Gamepads()
        return self

    def __exit__(self, *_: object) -> None:
        self.speaker.close()
        pygame.quit()

    def tick(self, seconds: float) -> None:
        """One frame: take the input, let `seconds` pass, and draw."""
        self.advance(seconds)
        self.draw()

    def draw(self) -> None:
        frame, aspect, strip = self.kiosk.pictures()
        self.display.show(frame, aspect, strip=strip)
        pointing = self._clock - self._mouse_moved < POINTER_SECONDS
        pygame.mouse.set_visible(pointing and self.kiosk.open)

    def advance(self, seconds: float) -> None:
        kiosk = self.kiosk
        for event in with_typed_text(pygame.event.get()):
            self._handle(event)
        self._clock += seconds
        if self._hold and self._clock - self._hold[1] >= HOLD_SECONDS:
            self._hold = None
            kiosk.call_staff()
        kiosk.advance(seconds)
        if kiosk.visit and not self._visited:
            # Nothing says that a sound device has come if none was open, so each visit looks.
            self.speaker.close()
            self.speaker = Speaker()
        self._visited = bool(kiosk.visit)
        self.speaker.volume = kiosk.volume
        self.speaker.play(kiosk.sound(), seconds)

    def _handle(self, event: pygame.event.Event) -> None:
        width, height = self.display.size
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
                self.display.invalidate()
            case _:
                for name, down in self._gamepads.handle(event):
                    if down:
                        self._input(name)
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
                if self.kiosk.stir(deliberate=False):
                    # Some touch screens are mice, and move to the spot before they click on it.
                    self._last_press = MOUSE, self._clock
                elif position := self.display.frame_position(event.pos):
                    self.kiosk.point(*position)
        elif event.button == pygame.BUTTON_LEFT:
            self._touch(MOUSE, event.pos)
        else:
            self.kiosk.stir()

    def _touch(self, pointer: object, point: Point) -> None:
        if self._in_corner(point):
            self._hold = pointer, self._clock
        if self._bounced(MOUSE) or self.kiosk.stir():
            return
        if position := self.display.frame_position(point):
            self.kiosk.click(*position)
        elif position := self.display.strip_position(point):
            self.kiosk.click_strip(*position)

    def _slide(self, pointer: object, point: Point | None) -> None:
        """It has moved, or with None been lifted."""
        if self._hold and self._hold[0] == pointer and not (point and self._in_corner(point)):
            self._hold = None

    def _in_corner(self, point: Point) -> bool:
        return max(point) < CORNER * self.display.size[1]

    def _bounced(self, name: str) -> bool:
        last, when = self._last_press
        if name == last and self._clock - when < BOUNCE_SECONDS:
            return True
        self._last_press = name, self._clock
        return False

    def _key_down(self, event: pygame.event.Event) -> None:
        if not self._input(key_name(event.key)):
            self._keyboard.handle(event)
        elif NAMES.get(event.key) in TO_THE_MENU and key_name(event.key) not in self._actions:
            self.kiosk.act("menu")

    @property
    def _actions(self) -> dict[str, str]:
        return self.kiosk.settings.actions

    def _input(self, name: str) -> bool:
        """A key or a button has gone down. False if it is left for the keyboard to type."""
        kiosk, chord = self.kiosk, self.kiosk.settings.chord
        self._held.add(name)
        if name in chord and chord <= self._held and kiosk.settings.pin:
            kiosk.call_staff()
            return True
        if kiosk.pin_pad.showing:
            kiosk.pin_pad.name_input(name)
        if name not in self._actions:
            return kiosk.stir()
        if not self._bounced(name) and not kiosk.stir():
            kiosk.act(self._actions[name])
        return True
