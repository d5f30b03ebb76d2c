"""The real kiosk on SDL's dummy screen, worked through pygame events, with a clock of our own."""

from datetime import datetime, timedelta
from random import Random
from unittest.mock import patch

import numpy as np

from beebpoker.hosts.kiosk.hardware import Hardware
from beebpoker.hosts.kiosk.kiosk import Kiosk
from beebpoker.hosts.kiosk.own_files import OwnFiles
from beebpoker.hosts.kiosk.settings import parse_settings
from beebpoker.hosts.window import pygame
from tests.beebpoker.desk import HOST_KEYS

MONDAY_MORNING = datetime(2024, 1, 1, 10)
DRAWN_ONE_IN = 5  # drawing is most of the cost; whatever looks at the screen draws it first


def post(kind, **fields):
    pygame.event.post(pygame.event.Event(kind, **fields))


class Gallery:
    def __init__(
        self,
        folder,
        settings="",
        *,
        size=(800, 480),
        step=0.25,
        seed=1,
        files=None,
        can_speak=False,
    ):
        self.now, self.step, self.size = MONDAY_MORNING, step, size
        chosen = parse_settings(settings, OwnFiles(files or folder))
        self.kiosk = Kiosk(chosen, folder, lambda: self.now, Random(seed), can_speak=can_speak)
        self.hardware = Hardware(self.kiosk)
        self._ticks = 0

    def __enter__(self):
        # The dummy driver's fullscreen has one size, so the screen is a window of ours.
        set_mode = pygame.display.set_mode
        with patch.object(pygame.display, "set_mode", lambda *_: set_mode(self.size)):
            self.hardware.__enter__()
        pygame.event.clear()
        self.tick()
        return self

    def __exit__(self, *_):
        self.hardware.__exit__()

    def tick(self, seconds=None):
        seconds = self.step if seconds is None else seconds
        self.now += timedelta(seconds=seconds)
        self.hardware.advance(seconds)
        self._ticks += 1
        if self._ticks % DRAWN_ONE_IN == 0:
            self.hardware.draw()

    def wait(self, seconds):
        for _ in range(round(seconds / self.step)):
            self.tick()

    def walk_away(self):
        settings = self.kiosk.settings
        self.tick(settings.idle_seconds + settings.countdown_seconds - 1)
        self.tick(1)

    def wait_for_choices(self):
        """Returns how long that took."""
        start = self.now
        while (activity := self.kiosk.activity) and not self._asked(activity):
            assert self.now - start < timedelta(seconds=80), "the game has hung"
            self.tick()
        return (self.now - start).total_seconds()

    def _asked(self, activity):
        return activity.offer == activity.play.offer() and self.labels()

    def labels(self):
        """Of the game's own choices, in English."""
        return [choice.label for choice in self.kiosk.activity.offer.choices]

    def buttons(self):
        return [button.label for button in self.kiosk.sheet.buttons]

    def words(self):
        """All that is written round the picture, as the visitor reads it."""
        return "\n".join(words.shown for words in self.kiosk.sheet.words)

    @property
    def scene(self):
        return self.kiosk.activity.play.scene

    def finger(self, kind, point, finger=1):
        """As SDL reports it: as a mouse as well."""
        mouse = {pygame.FINGERDOWN: pygame.MOUSEBUTTONDOWN, pygame.FINGERUP: pygame.MOUSEBUTTONUP}
        post(pygame.MOUSEMOTION, pos=point, touch=True)
        if kind in mouse:
            post(mouse[kind], pos=point, button=1, touch=True)
        post(kind, finger_id=finger, x=point[0] / self.size[0], y=point[1] / self.size[1])

    def tap(self, point=(100, 100)):
        self.finger(pygame.FINGERDOWN, point)
        self.finger(pygame.FINGERUP, point)
        self.tick()

    def point_of(self, label):
        return next(b.box.centre for b in self.kiosk.sheet.buttons if b.label == label)

    def tap_button(self, *labels):
        for label in labels:
            assert label in self.buttons()
            self.tap(self.point_of(label))

    def tap_entry(self, entry):
        titles = entry.title, f"{entry.title} (EGA)"
        while not (offered := [title for title in titles if title in self.buttons()]):
            self.tap_button("More")
        self.tap_button(offered[0])

    def sit_at(self, entry):
        self.tap()
        self.tap_entry(entry)
        self.wait_for_choices()

    def play_on(self):
        """One move, as a demonstration would make it."""
        activity = self.kiosk.activity
        self.tap_button(self.labels()[activity.play.suggestion(activity.offer)])
        self.wait_for_choices()

    def keys(self, *codes, text="", mod=0):
        """Hold these keys together, and let go."""
        for code in codes:
            post(pygame.KEYDOWN, key=code, unicode=text, mod=mod)
        self.tick(min(self.step, 0.05))
        for code in codes:
            post(pygame.KEYUP, key=code, mod=0)
        self.tick()

    def press(self, key):
        self.keys(HOST_KEYS.get(key) or ord(key.lower()), text="" if key in HOST_KEYS else key)

    def type(self, text):
        for character in text:
            self.press(character)

    def button(self, number):
        post(pygame.JOYBUTTONDOWN, instance_id=0, button=number)
        post(pygame.JOYBUTTONUP, instance_id=0, button=number)
        self.tick()

    def hat(self, x, y):
        for value in (x, y), (0, 0):
            post(pygame.JOYHATMOTION, instance_id=0, value=value)
        self.tick()

    def picture(self):
        self.hardware.draw()
        return np.swapaxes(pygame.surfarray.array3d(pygame.display.get_surface()), 0, 1)
