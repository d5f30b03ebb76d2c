"""Runs one show in the window: its input, its clock and the window's own keys."""

import time
from pathlib import Path

import click
import platformdirs

from beebpoker.screenshot import save_screenshot
from beebpoker.show import FULL_SPEED, Shortcut, Show
from beebpoker.storage import unused_name
from beebpoker.window import overlay, pygame
from beebpoker.window.display import Display
from beebpoker.window.gamepad import KEYS, Gamepads
from beebpoker.window.keyboard import SHORTCUT_NAME, Keyboard, is_shortcut, with_typed_text
from beebpoker.window.speaker import Speaker

FRAME_SECONDS = 1 / 50
LONGEST_STEP = 0.1  # after a stall, time is dropped rather than rushed through
NOTICE_SECONDS = 4.0
KEYS_HINT = f"{SHORTCUT_NAME}+H lists the keys"
REDRAW_EVENTS = {pygame.WINDOWSIZECHANGED, pygame.WINDOWEXPOSED, pygame.VIDEORESIZE}


class Player:
    def __init__(self, show: Show, display: Display, speaker: Speaker, gamepads: Gamepads) -> None:
        self.closed = False
        self.keyless = False  # a finger or a gamepad is in use, so the strip is wanted
        self._gamepads = gamepads
        self._show = show
        self._display = display
        display.set_panel(None)
        display.suit(show.size)
        self._speaker = speaker
        self._keyboard = Keyboard(show.scene)
        self._speed = show.speed
        self._paused = False
        self._helping = False
        self._notice = KEYS_HINT if show.greeting is None else show.greeting
        self._notice_left = NOTICE_SECONDS
        self._usual_shortcuts = [
            *show.shortcuts,
            *([Shortcut("v", "Paste", self._paste)] if show.paste else []),
            *([Shortcut("i", "Look inside", self._toggle_panel)] if show.look_inside else []),
            Shortcut("f", "Full speed on or off", self._toggle_speed),
            Shortcut("p", "Pause", self._toggle_pause),
            Shortcut("m", "Sound on or off", self._toggle_sound),
            Shortcut("s", "Save a screenshot", self._screenshot),
            Shortcut("h", "This list", self._toggle_help),
            Shortcut("q", "Close the window", self._close),
        ]

    @property
    def finished(self) -> bool:
        return any(scene and scene.finished for scene in (self._show.scene, self._show.strip))

    @property
    def _shortcuts(self) -> list[Shortcut]:
        panel = self._display.dock.panel
        return [*self._usual_shortcuts, *(panel.shortcuts if panel else ())]

    def tick(self, seconds: float) -> None:
        """One frame: take the input, let `seconds` pass, and draw."""
        for event in with_typed_text(pygame.event.get()):
            self._handle(event)
        if not self._paused:
            self._advance(min(seconds, LONGEST_STEP))
        self._notice_left -= seconds
        if notices := self._show.notices():
            self._tell("\n".join(notices))
        text = self._overlay_text()
        panel = overlay.render(text, self._display.size[0]) if text else None
        strip = self._show.strip if self.keyless else None
        if strip:
            strip.advance(seconds)
        self._display.show(self._show.scene.frame(), self._show.scene.aspect, panel, strip)

    def _advance(self, seconds: float) -> None:
        if (panel := self._display.dock.panel) and panel.advance(seconds):
            return
        scene, speed = self._show.scene, self._speed_now()
        deadline = time.perf_counter() + FRAME_SECONDS
        scene.advance(seconds * min(speed, 1))
        if speed == 1:
            self._speaker.play(scene.sound(), seconds)
        owed = seconds * (speed - 1)
        while owed > 0 and self._speed_now() > 1 and time.perf_counter() < deadline:
            scene.advance(min(owed, FRAME_SECONDS))
            owed -= FRAME_SECONDS

    def _speed_now(self) -> float:
        # A held key would repeat at once on a hurried machine, and an idle one gains nothing.
        if self._keyboard.typing or self._show.idle():
            return min(self._speed, 1)
        return FULL_SPEED if self._show.pasting() else self._speed

    def _handle(self, event: pygame.event.Event) -> None:
        if event.type == pygame.QUIT:
            self._close()
        elif event.type in REDRAW_EVENTS:
            self._display.invalidate()
        elif event.type == pygame.DROPFILE:
            self._drop(Path(event.file))
        elif event.type == pygame.MOUSEBUTTONDOWN:  # SDL sends a tap as a click too
            if event.button == pygame.BUTTON_LEFT and not self._paused:
                self._click(event)
        elif event.type == pygame.MOUSEMOTION:
            if self._show.point and (position := self._display.frame_position(event.pos)):
                self._show.point(*position)
        elif changes := self._gamepads.handle(event):
            for name, down in changes:
                if down and name in KEYS:
                    self._press_on_gamepad(KEYS[name])
        elif event.type == pygame.KEYDOWN and self._take_key(event):
            self._keyboard.swallow(event)
        else:
            self._keyboard.handle(event)
        if event.type == pygame.KEYDOWN and not self._show.strip:
            self.keyless = False

    def _click(self, event: pygame.event.Event) -> None:
        self.keyless |= getattr(event, "touch", False)
        if position := self._display.frame_position(event.pos):
            self._show.scene.click(*position)
        elif self._show.strip and (position := self._display.strip_position(event.pos)):
            self._show.strip.click(*position)
        else:
            self._display.dock.click(event.pos)

    def _press_on_gamepad(self, key: str) -> None:
        self.keyless = True
        scene = self._show.strip or self._show.scene
        scene.press(key)
        scene.release(key)

    def _take_key(self, event: pygame.event.Event) -> bool:
        """Act on a key that belongs to the window, and say whether it did."""
        if event.key == pygame.K_F11 or (is_shortcut(event) and event.key == pygame.K_RETURN):
            self._display.toggle_fullscreen()
        elif is_shortcut(event):
            for shortcut in self._shortcuts:
                if event.key == ord(shortcut.letter):
                    self._tell(shortcut.action())
        elif self._helping and event.unicode:
            self._helping = False
        else:
            return self._paused
        return True

    def _tell(self, notice: str | None) -> None:
        if notice:
            self._notice, self._notice_left = notice, NOTICE_SECONDS + len(notice) / 25

    def _overlay_text(self) -> str:
        if self._helping:
            keys = [
                *self._show.key_help,
                ("F11", "Fullscreen"),
                *((f"{SHORTCUT_NAME}+{s.letter.upper()}", s.label) for s in self._shortcuts),
            ]
            width = max(len(key) for key, _ in keys)
            return "\n".join(f"{key:<{width}}  {label}" for key, label in keys)
        if self._paused:
            return f"Paused: {SHORTCUT_NAME}+P goes on"
        return self._notice if self._notice_left > 0 else ""

    def _drop(self, path: Path) -> None:
        if self._show.drop:
            try:
                self._show.drop(path)
            except click.ClickException as error:
                self._tell(error.format_message())

    def _paste(self) -> str | None:
        text = _clipboard_text()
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
        self._speed = usual if self._speed == FULL_SPEED else FULL_SPEED
        return "Full speed" if self._speed == FULL_SPEED else "Normal speed"

    def _toggle_pause(self) -> None:
        self._paused = not self._paused

    def _toggle_sound(self) -> str:
        self._speaker.volume = float(not self._speaker.volume)
        return "Sound on" if self._speaker.volume else "Sound off"

    def _toggle_help(self) -> None:
        self._helping = not self._helping

    def _screenshot(self) -> str:
        pictures = platformdirs.user_pictures_path()
        path = unused_name(pictures if pictures.is_dir() else Path.cwd(), "beebpoker", ".png")
        try:
            save_screenshot(self._show.scene.frame(), path)
        except OSError as error:
            return f"Could not write {path}: {error.strerror}"
        return f"Saved {path}"

    def _close(self) -> None:
        self.closed = True


def _clipboard_text() -> str:
    if hasattr(pygame.scrap, "get_text"):  # pygame-ce
        return str(pygame.scrap.get_text())
    pygame.scrap.init()
    data = pygame.scrap.get("text/plain;charset=utf-8") or pygame.scrap.get(pygame.SCRAP_TEXT)
    if not data:
        return ""
    # Windows hands over UTF-16 under the name of UTF-8.
    wide = len(data) > 1 and data[1] == 0
    return data.decode("utf-16-le" if wide else "utf-8", "replace").rstrip("\0")
