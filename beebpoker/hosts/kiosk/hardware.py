"""The kiosk's screen and loudspeaker."""

import contextlib
import logging
import os
from typing import Self

from beebpoker.hosts.kiosk.controls import Controls
from beebpoker.hosts.kiosk.kiosk import Kiosk
from beebpoker.hosts.kiosk.screen import Screen
from beebpoker.hosts.kiosk.voice import Voice
from beebpoker.hosts.window import pygame
from beebpoker.hosts.window.display import Display
from beebpoker.hosts.window.speaker import Speaker

# Told to hide the pointer while the keyboard is grabbed, pygame reports only how far a mouse has
# moved, and a touch screen that acts as a mouse then clicks in the wrong place.
_CLEAR_POINTER = pygame.Cursor((8, 8), (0, 0), (0,) * 8, (0,) * 8)
_ARROW = pygame.Cursor(pygame.SYSTEM_CURSOR_ARROW)

log = logging.getLogger(__name__)


class Hardware:
    def __init__(self, kiosk: Kiosk) -> None:
        self.kiosk = kiosk
        self._visited = False
        self._pointer = _ARROW
        self._had_sound = True

    def __enter__(self) -> Self:
        os.environ["SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS"] = "0"
        self.display = Display(fullscreen=True)
        self.kiosk.size = self.display.size
        self.screen = Screen(crt=self.kiosk.settings.crt)
        pygame.display.set_caption("beebpoker")
        # Alt+Tab and Alt+F4 come here, not to the desktop. pygame-ce has no set_keyboard_grab.
        os.environ["SDL_GRAB_KEYBOARD"] = "1"
        pygame.event.set_grab(True)
        self.speaker, self.voice = self._find_speaker(), Voice()
        self._controls = Controls(self.kiosk, self.screen)
        return self

    def __exit__(self, *_: object) -> None:
        self.speaker.close()
        self.voice.close()
        pygame.quit()

    def advance(self, seconds: float) -> None:
        """Take the input, and let `seconds` pass."""
        kiosk = self.kiosk
        kiosk.size = self.display.size  # a compositor may settle it late
        self._controls.advance(seconds)
        kiosk.advance(seconds)
        if kiosk.visit and not self._visited:
            # Nothing says that a sound device has come if none was open, so each visit looks.
            self.speaker.close()
            self.speaker = self._find_speaker()
        self._visited = bool(kiosk.visit)
        self.speaker.volume = kiosk.volume
        self.voice.say(kiosk.speech)
        self.speaker.play(self.voice.over(kiosk.sound(), seconds), seconds)

    def on_screen(self) -> bool:
        """A still picture is never redrawn, so this puts the screen to the test."""
        pygame.display.update(pygame.Rect(0, 0, 1, 1))
        return pygame.display.get_active()

    def draw(self) -> None:
        kiosk, surface = self.kiosk, pygame.display.get_surface()
        assert surface is not None
        if changed := self.screen.paint(surface, kiosk.sheet, kiosk.page.frame(), kiosk.highlights):
            pygame.display.update(changed)
        wanted = self._controls.pointing and kiosk.awake
        if (pointer := _ARROW if wanted else _CLEAR_POINTER) is not self._pointer:
            self._pointer = pointer
            with contextlib.suppress(pygame.error):  # some screens have no pointer
                pygame.mouse.set_cursor(pointer)

    def _find_speaker(self) -> Speaker:
        speaker = Speaker()
        if bool(speaker.trouble) == self._had_sound:
            self._had_sound = not speaker.trouble
            log.warning(
                f"There is no sound: {speaker.trouble}"
                if speaker.trouble
                else "There is sound again"
            )
        return speaker
