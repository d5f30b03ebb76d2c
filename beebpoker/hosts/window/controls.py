"""The window's own keys, the switches that they work, and the notices that they give."""

from functools import partial
from pathlib import Path

import click
import platformdirs

from bbc.media.safe_files import unused_name, write_atomically
from beebpoker.core.show import FULL_SPEED, SHORTCUT_NAME, Copy, Shortcut, Show, shortcut_key
from beebpoker.hosts.window import clipboard, pygame
from beebpoker.hosts.window.display import Display
from beebpoker.hosts.window.keyboard import NAMES, is_shortcut
from beebpoker.hosts.window.screenshot import png_of
from beebpoker.hosts.window.speaker import Speaker

NOTICE_SECONDS = 4.0
LETTERS_READ_A_SECOND = 25
KEYS_HINT = f"{SHORTCUT_NAME}+{shortcut_key('h').upper()} lists the keys"


class Controls:
    def __init__(self, show: Show, display: Display, speaker: Speaker) -> None:
        self.closed = False
        self.paused = False
        self.speed = show.speed
        self._show = show
        self._display = display
        self._speaker = speaker
        self._helping = False
        self._notice = KEYS_HINT if show.greeting is None else show.greeting
        self._hint = show.hint or ""
        self._notice_left = 0 if self._hint else NOTICE_SECONDS
        self._usual_shortcuts = [
            *show.shortcuts,
            *(Shortcut(c.letter, f"Copy {c.what}", partial(_copy, c)) for c in show.copies),
            *([Shortcut("v", "Paste", self._paste)] if show.paste else []),
            *([Shortcut("i", "Look inside", self._toggle_panel)] if show.look_inside else []),
            Shortcut("f", "Full speed on or off", self._toggle_speed),
            Shortcut("p", "Pause", self._toggle_pause),
            Shortcut("m", "Sound on or off", self._toggle_sound),
            Shortcut("t", "Picture tube on or off", self._toggle_tube),
            Shortcut("s", "Save a screenshot", self._screenshot),
            Shortcut("h", "This list", self._toggle_help),
            Shortcut("q", "Close the window", self.close),
        ]

    @property
    def _shortcuts(self) -> list[Shortcut]:
        panel = self._display.dock.panel
        return [*self._usual_shortcuts, *(panel.shortcuts if panel else ())]

    def take_key(self, event: pygame.event.Event) -> bool:
        """Act on a key that belongs to the window, and say whether it did."""
        if event.key == pygame.K_F11 or (is_shortcut(event) and event.key == pygame.K_RETURN):
            self._display.toggle_fullscreen()
        elif is_shortcut(event):
            for shortcut in self._shortcuts:
                if event.key == ord(shortcut.key):
                    self.tell(shortcut.action())
        elif self._helping and event.unicode:
            self._helping = False
        elif (panel := self._display.dock.panel) and panel.asking:
            panel.press(NAMES.get(event.key, event.unicode))
        else:
            if event.key in (pygame.K_RETURN, pygame.K_KP_ENTER):
                self._hint = ""
            return self.paused
        return True

    def advance(self, seconds: float) -> None:
        self._notice_left -= seconds
        self.tell("\n".join(self._show.notices()))

    def tell(self, notice: str | None) -> None:
        if notice:
            self._notice = notice
            self._notice_left = NOTICE_SECONDS + len(notice) / LETTERS_READ_A_SECOND

    def text(self) -> str:
        """What is to be laid over the picture, if anything."""
        if self._helping:
            keys = [
                *self._show.key_help,
                ("F11", "Fullscreen"),
                *((f"{SHORTCUT_NAME}+{s.key.upper()}", s.label) for s in self._shortcuts),
            ]
            width = max(len(key) for key, _ in keys)
            return "\n".join(f"{key:<{width}}  {label}" for key, label in keys)
        if self.paused:
            return f"Paused: {SHORTCUT_NAME}+P goes on"
        return self._notice if self._notice_left > 0 else self._hint

    def close(self) -> None:
        self.closed = True

    def _paste(self) -> str | None:
        text = clipboard.read()
        if not text or not self._show.paste:
            return "The clipboard holds no text"
        try:
            self._show.paste(text)
        except click.ClickException as error:
            return error.format_message()
        return None

    def _toggle_panel(self) -> None:
        opener = None if self._display.dock.panel else self._show.look_inside
        self._display.set_panel(opener() if opener else None)

    def _toggle_speed(self) -> str:
        usual = 1 if self._show.speed == FULL_SPEED else self._show.speed
        self.speed = usual if self.speed == FULL_SPEED else FULL_SPEED
        return "Full speed" if self.speed == FULL_SPEED else "Normal speed"

    def _toggle_pause(self) -> None:
        self.paused = not self.paused

    def _toggle_sound(self) -> str:
        self._speaker.volume = float(not self._speaker.volume)
        return "Sound on" if self._speaker.volume else "Sound off"

    def _toggle_tube(self) -> str:
        return "Picture tube on" if self._display.toggle_tube() else "Picture tube off"

    def _toggle_help(self) -> None:
        self._helping = not self._helping

    def _screenshot(self) -> str:
        pictures = platformdirs.user_pictures_path()
        path = unused_name((pictures if pictures.is_dir() else Path.cwd()) / "beebpoker.png")
        try:
            write_atomically(path, png_of(self._show.front.frame()))
        except OSError as error:
            return f"Could not write {path}: {error.strerror}"
        return f"Saved {path}"


def _copy(copy: Copy) -> str:
    try:
        text = copy.text()
        clipboard.write(text)
    except click.ClickException as error:
        return error.format_message()
    except pygame.error as error:
        return f"Could not use the clipboard: {error}"
    lines = text.count("\n")
    return f"Copied {copy.what}: {lines} line{'s' * (lines != 1)}"
