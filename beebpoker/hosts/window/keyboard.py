"""Turns the host's key events into a scene's keys, following the host's layout."""

import sys
from itertools import pairwise
from typing import Protocol

from beebpoker.hosts.window import pygame

NAMES = {
    pygame.K_RETURN: "return",
    pygame.K_KP_ENTER: "return",
    pygame.K_ESCAPE: "escape",
    pygame.K_BACKSPACE: "backspace",
    pygame.K_DELETE: "delete",
    pygame.K_TAB: "tab",
    pygame.K_UP: "up",
    pygame.K_DOWN: "down",
    pygame.K_LEFT: "left",
    pygame.K_RIGHT: "right",
    pygame.K_HOME: "home",
    pygame.K_END: "end",
    pygame.K_PAGEUP: "pageup",
    pygame.K_PAGEDOWN: "pagedown",
    pygame.K_INSERT: "insert",
    pygame.K_LSHIFT: "shift",
    pygame.K_RSHIFT: "shift",
    pygame.K_LCTRL: "ctrl",
    pygame.K_RCTRL: "ctrl",
    pygame.K_CAPSLOCK: "capslock",
} | {pygame.K_F1 + number: f"f{number + 1}" for number in range(12)}

# A Mac's Option key types characters, as AltGr does elsewhere, so Cmd makes the shortcuts there.
SHORTCUT_MODIFIER = pygame.KMOD_GUI if sys.platform == "darwin" else pygame.KMOD_LALT


def is_shortcut(event: pygame.event.Event) -> bool:
    # Ctrl with Alt is how Windows spells AltGr.
    return bool(event.mod & SHORTCUT_MODIFIER) and not event.mod & pygame.KMOD_CTRL


def with_typed_text(events: list[pygame.event.Event]) -> list[pygame.event.Event]:
    """Give each key the text that it typed. pygame-ce's own guess misses AltGr."""
    for event, following in pairwise(events):
        if (event.type, following.type) == (pygame.KEYDOWN, pygame.TEXTINPUT):
            event.unicode = following.text
    return events


class TakesKeys(Protocol):
    def press(self, key: str) -> None: ...

    def release(self, key: str) -> None: ...


class Keyboard:
    def __init__(self, scene: TakesKeys) -> None:
        self._scene = scene
        self._held: dict[int, str] = {}  # by host key, since Shift may change before the release
        self._typed = ""  # by the last key down; its text events are echoes and host repeats

    @property
    def typing(self) -> bool:
        return any(key not in ("shift", "ctrl", "capslock") for key in self._held.values())

    def handle(self, event: pygame.event.Event) -> None:
        if event.type == pygame.KEYDOWN:
            self._key_down(event)
        elif event.type == pygame.KEYUP:
            self._key_up(event.key)
        elif event.type == pygame.TEXTINPUT and event.text != self._typed:
            for character in event.text:  # composed from dead keys, or by an input method
                self._scene.press(character)
                self._scene.release(character)
        elif event.type == pygame.WINDOWFOCUSLOST:
            self.release_all()

    def swallow(self, event: pygame.event.Event) -> None:
        """The host used this key itself, so its text is not for the scene."""
        self._typed = event.unicode

    def release_all(self) -> None:
        for host_key in list(self._held):
            self._key_up(host_key)

    def _key_down(self, event: pygame.event.Event) -> None:
        if event.key in (pygame.K_RALT, pygame.K_MODE) or event.mod & pygame.KMOD_ALT:
            self._key_up(pygame.K_LCTRL)  # the Ctrl that Windows sends with AltGr
        self._typed = event.unicode or self._typed
        if key := NAMES.get(event.key) or _character(event):
            self._key_up(event.key)
            self._held[event.key] = key
            self._scene.press(key)

    def _key_up(self, host_key: int) -> None:
        key = self._held.pop(host_key, None)
        if key and key not in self._held.values():
            self._scene.release(key)


def _character(event: pygame.event.Event) -> str:
    character: str = event.unicode[:1]
    if character.isascii() and character.isalpha():
        # The BBC has a Caps Lock of its own, so the host's must not count as well.
        return character.upper() if event.mod & pygame.KMOD_SHIFT else character.lower()
    return character
