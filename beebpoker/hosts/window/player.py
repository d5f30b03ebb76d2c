"""Runs one show in the window: its input and its clock."""

import time
from pathlib import Path

import click

from beebpoker.core.show import FULL_SPEED, Show
from beebpoker.hosts.window import overlay, pygame
from beebpoker.hosts.window.controls import Controls
from beebpoker.hosts.window.display import Display
from beebpoker.hosts.window.gamepad import KEYS, Gamepads, Stick
from beebpoker.hosts.window.keyboard import Keyboard, with_typed_text
from beebpoker.hosts.window.speaker import Speaker

FRAME_SECONDS = 1 / 50
LONGEST_STEP = 0.1  # after a stall, time is dropped rather than rushed through
CALM_SECONDS = 0.35  # with nothing to see or hear, before it dozes; a cursor blinks sooner
DOZE_SECONDS = 0.07  # how long it may then go without a tick, if no input comes
AWAKE_SECONDS = 120  # with no screensaver after a gamepad's input, which the desktop does not see
JOYSTICKS = 2
JOYSTICK_HINT = "The gamepad is the joystick; Start shows the buttons"
REDRAW_EVENTS = {pygame.WINDOWSIZECHANGED, pygame.WINDOWEXPOSED, pygame.VIDEORESIZE}


class Player:
    def __init__(self, show: Show, display: Display, speaker: Speaker, gamepads: Gamepads) -> None:
        self.keyless = False  # a finger or a gamepad is in use, so the strip is wanted
        self._gamepads = gamepads
        self._show = show
        self._display = display
        display.set_panel(None)
        display.suit(show.size)
        self._speaker = speaker
        self._keyboard = Keyboard(show.scene)
        self._controls = Controls(show, display, speaker)
        self._events: list[pygame.event.Event] = []
        self._calm_for = self._awake_for = 0.0
        self._sticks = [Stick()] * JOYSTICKS
        self._hinted = False

    @property
    def closed(self) -> bool:
        return self._controls.closed

    @property
    def finished(self) -> bool:
        return any(scene and scene.finished for scene in (self._show.scene, self._show.strip))

    def dozes(self, seconds: float) -> bool:
        """Whether this frame can go without a tick, so long after the last. It saves power."""
        self._events += pygame.event.get()
        calm = self._calm_for > CALM_SECONDS and self._speed_now() <= 1
        return calm and not self._events and seconds < DOZE_SECONDS

    def tick(self, seconds: float) -> None:
        """One frame: take the input, let `seconds` pass, and draw."""
        events, self._events = self._events + pygame.event.get(), []
        self._calm_for = 0 if events else self._calm_for + seconds
        for event in with_typed_text(events):
            self._handle(event)
        if events:
            self._move_joysticks()
        self._awake_for -= seconds
        pygame.display.set_allow_screensaver(self._awake_for <= 0)
        if not self._controls.paused:
            self._advance(min(seconds, LONGEST_STEP))
        self._controls.advance(seconds)
        text = self._controls.text()
        panel = overlay.render(text, self._display.size[0]) if text else None
        strip = self._show.strip if self.keyless else None
        if strip:
            strip.advance(seconds)
        if self._display.show(self._show.scene.frame(), self._show.scene.aspect, panel, strip):
            self._calm_for = 0

    def _advance(self, seconds: float) -> None:
        if (panel := self._display.dock.panel) and panel.advance(seconds):
            return
        scene, speed = self._show.scene, self._speed_now()
        deadline = time.perf_counter() + FRAME_SECONDS
        scene.advance(seconds * min(speed, 1))
        if speed == 1:
            samples = scene.sound()
            self._speaker.play(samples, seconds)
            if len(samples):
                self._calm_for = 0
        owed = seconds * (speed - 1)
        while owed > 0 and self._speed_now() > 1 and time.perf_counter() < deadline:
            scene.advance(min(owed, FRAME_SECONDS))
            owed -= FRAME_SECONDS

    def _speed_now(self) -> float:
        # A held key would repeat at once on a hurried machine, and an idle one gains nothing.
        if self._keyboard.typing or self._show.idle():
            return min(self._controls.speed, 1)
        return FULL_SPEED if self._show.pasting() else self._controls.speed

    def _handle(self, event: pygame.event.Event) -> None:
        if event.type == pygame.QUIT:
            self._controls.close()
        elif event.type in REDRAW_EVENTS:
            self._display.invalidate()
        elif event.type == pygame.DROPFILE:
            self._drop(Path(event.file))
        elif event.type == pygame.MOUSEBUTTONDOWN:  # SDL sends a tap as a click too
            if event.button == pygame.BUTTON_LEFT and not self._controls.paused:
                self._click(event)
        elif event.type == pygame.MOUSEMOTION:
            if self._show.point and (position := self._display.frame_position(event.pos)):
                self._show.point(*position)
        elif changes := self._gamepads.handle(event):
            self._awake_for = AWAKE_SECONDS
            for change in changes:
                if change.down:
                    self._press_on_gamepad(change.standard)
        elif event.type == pygame.KEYDOWN and self._controls.take_key(event):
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

    def _press_on_gamepad(self, name: str) -> None:
        if self._show.joystick and name == "pad start":
            self.keyless = not self.keyless
        elif self._show.joystick and not self.keyless:
            if not self._hinted:
                self._hinted = True
                self._controls.tell(JOYSTICK_HINT)
        elif name in KEYS:
            self.keyless = True
            scene = self._show.strip or self._show.scene
            scene.press(KEYS[name])
            scene.release(KEYS[name])

    def _move_joysticks(self) -> None:
        if self._show.joystick:
            pads = [] if self.keyless else self._gamepads.sticks()
            for number, stick in enumerate([*pads, *[Stick()] * JOYSTICKS][:JOYSTICKS]):
                if stick != self._sticks[number]:
                    self._sticks[number] = stick
                    self._show.joystick(*stick, number)

    def _drop(self, path: Path) -> None:
        if self._show.drop:
            try:
                self._show.drop(path)
            except click.ClickException as error:
                self._controls.tell(error.format_message())
