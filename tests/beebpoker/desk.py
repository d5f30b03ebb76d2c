"""A window on SDL's dummy driver, worked through real pygame events."""

import numpy as np

from beebpoker.hosts.window import pygame
from beebpoker.hosts.window.keyboard import NAMES, SHORTCUT_MODIFIER
from beebpoker.hosts.window.player import FRAME_SECONDS, Player
from beebpoker.hosts.window.window import Window

HOST_KEYS = {name: key for key, name in reversed(NAMES.items())} | {"\n": pygame.K_RETURN}


class Desk:
    def __init__(self, show):
        self.show = show

    def __enter__(self):
        self.window = Window().__enter__()
        pygame.event.clear()
        window = self.window
        self.player = Player(self.show, window.display, window.speaker, window.gamepads)
        self.tick()
        return self

    def __exit__(self, *_):
        self.show.close()
        self.window.__exit__()

    def tick(self, seconds=FRAME_SECONDS):
        self.player.tick(seconds)

    def wait(self, seconds):
        for _ in range(round(seconds * 10)):
            self.tick(0.1)

    def post(self, kind, **fields):
        pygame.event.post(pygame.event.Event(kind, **fields))
        self.tick()

    def down(self, key, text="", mod=0):
        pygame.event.post(pygame.event.Event(pygame.KEYDOWN, key=key, unicode=text, mod=mod))
        if text and text.isprintable():
            pygame.event.post(pygame.event.Event(pygame.TEXTINPUT, text=text))
        self.tick()

    def up(self, key):
        self.post(pygame.KEYUP, key=key, mod=0)

    def press(self, key):
        """Press and release a character, or a key by its name."""
        host_key = HOST_KEYS.get(key) or ord(key.lower())
        self.down(host_key, "" if key in HOST_KEYS else key, pygame.KMOD_LSHIFT * key.isupper())
        self.up(host_key)

    def type(self, text):
        for character in text:
            self.press(character)

    def shortcut(self, letter):
        self.down(ord(letter), letter, SHORTCUT_MODIFIER)
        self.up(ord(letter))

    def click(self, position, button=pygame.BUTTON_LEFT):
        self.post(pygame.MOUSEBUTTONDOWN, pos=position, button=button, touch=False)

    def place_of(self, x, y, pane=0):
        """Where a pixel of the picture is in the window; in pane 1, of whatever is beside it."""
        pane = self.window.display.panes[pane]
        (rows, columns), area = pane._shown[0].shape, pane.area
        return area.x + (x + 0.5) * area.width // columns, area.y + (y + 0.5) * area.height // rows

    def click_at(self, x, y, pane=0):
        self.click(self.place_of(x, y, pane))

    def picture(self):
        """The window's pixels, by row, column and channel."""
        return np.swapaxes(pygame.surfarray.array3d(pygame.display.get_surface()), 0, 1)
