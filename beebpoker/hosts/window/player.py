"""Runs one show in the window: its input and its clock."""

import time
from pathlib import Path

import click

from beebpoker.core.scene import Scene
from beebpoker.core.show import FULL_SPEED, Show
from beebpoker.hosts.window import overlay, pygame
from beebpoker.hosts.window.controls import Controls
from beebpoker.hosts.window.display import Display
from beebpoker.hosts.window.gamepad import KEYS, Gamepads, Stick
from beebpoker.hosts.window.keyboard import Keyboard, with_typed_text
from beebpoker.hosts.window.margin import Margin
from beebpoker.hosts.window.speaker import Speaker

FRAME_SECONDS = 1 / 50
LONGEST_STEP = 0.1  # after a stall, time is dropped rather than rushed through
CALM_SECONDS = 0.35  # with nothing to see or hear, before it dozes; a cursor blinks sooner
DOZE_SECONDS = 0.07  # how long it may then go without a tick, if no input comes
AWAKE_SECONDS = 120  # with no screensaver after a gamepad's input, which the desktop does not see
JOYSTICKS = 2
JOYSTICK_HINT = "The gamepad is the joystick; Start shows the buttons"
ROWS_A_NOTCH = 2
REDRAW_EVENTS = {pygame.WINDOWSIZECHANGED, pygame.WINDOWEXPOSED, pygame.VIDEORESIZE}


class Player:
    def __init__(self, show: Show, display: Display, speaker: Speaker, gamepads: Gamepads) -> None:
        self.keyless = False  # a finger or a gamepad is in use, so the strip is wanted
        self._gamepads = gamepads
        self._show = show
        self._display = display
        display.set_panel(None)
        if show.size:
            display.make_room(0)
        display.suit(show.size)
        self._make_room()
        self._speaker = speaker
        self._keyboard = Keyboard(self)
        self._margin = Margin()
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
        scenes = self._show.scene, self._show.strip
        return not self._covered and any(scene and scene.finished for scene in scenes)

    def press(self, key: str) -> None:
        show = self._show
        if not (show.companion and show.companion.takes(key)):
            show.front.press(key)

    def release(self, key: str) -> None:
        self._show.scene.release(key)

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
        if self._show.companion:
            self._show.companion.update()
        self._controls.advance(seconds)
        text = self._controls.text()
        panel = overlay.render(text, self._display.size) if text else None
        front, margin = self._show.front, self._fill_the_margin(seconds)
        if self._display.show(front.frame(), front.aspect, panel, margin):
            self._calm_for = 0

    @property
    def _side_panel(self) -> Scene | None:
        """The look inside takes its place."""
        companion = self._show.companion
        return companion.panel if companion and not self._display.dock.panel else None

    @property
    def _covered(self) -> bool:
        return self._show.front is not self._show.scene

    @property
    def _strip(self) -> Scene | None:
        return None if self._covered else self._show.strip

    def _make_room(self) -> None:
        self._display.make_room(self._side_panel.aspect if self._side_panel else 0)

    def _fill_the_margin(self, seconds: float) -> Margin | None:
        strip = self._strip if self.keyless else None
        if strip:
            strip.advance(seconds)
        self._make_room()
        self._margin.scenes = [scene for scene in (self._side_panel, strip) if scene]
        return self._margin if self._margin.scenes else None

    def _advance(self, seconds: float) -> None:
        if (panel := self._display.dock.panel) and panel.advance(seconds):
            return
        scene, speed = self._show.front, self._speed_now()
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
        if self._keyboard.typing or self._show.idle() or self._covered:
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
            elif event.button == pygame.BUTTON_RIGHT:
                self._right_click()
        elif event.type == pygame.MOUSEMOTION:
            self._point(event.pos)
        elif event.type == pygame.MOUSEWHEEL and self._show.companion:
            self._show.companion.scroll(-ROWS_A_NOTCH * event.y)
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
            self._show.front.click(*position)
        elif position := self._display.strip_position(event.pos):
            self._margin.click(*position)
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
            scene = self._strip or self._show.front
            scene.press(KEYS[name])
            scene.release(KEYS[name])

    def _move_joysticks(self) -> None:
        if self._show.joystick:
            pads = [] if self.keyless else self._gamepads.sticks()
            for number, stick in enumerate([*pads, *[Stick()] * JOYSTICKS][:JOYSTICKS]):
                if stick != self._sticks[number]:
                    self._sticks[number] = stick
                    self._show.joystick(*stick, number)

    def _right_click(self) -> None:
        """Away from a table it gives the buttons, so that a mouse can always leave."""
        if self._show.companion and self._show.companion.at_table:
            self._show.companion.toggle()
        else:
            self.keyless = not self.keyless

    def _point(self, place: tuple[int, int]) -> None:
        show, position = self._show, self._display.frame_position(place)
        if position and show.companion and show.companion.cover:
            show.companion.point(*position)
        elif position and show.point:
            show.point(*position)

    def _drop(self, path: Path) -> None:
        if self._show.drop:
            try:
                self._show.drop(path)
            except click.ClickException as error:
                self._controls.tell(error.format_message())
