"""The PIN pad by which staff leave."""

from functools import partial

from beebpoker.core.scene import Frame
from beebpoker.hosts.kiosk.settings import LONGEST_PIN
from beebpoker.screens.buttons.keypad import Button, Keypad
from pyknock.ega import WIDTH, Box, Canvas, Colour, widgets

TRIES = 3
LOCKED_SECONDS = 60
PATIENCE = 20  # seconds without input, after which it closes
_LABELS = [*"123456789", "Back", "0", "OK"]


class PinPad:
    """It lasts as long as the kiosk, so that closing it does not forget wrong tries."""

    def __init__(self, pin: str) -> None:
        self.showing = False
        self.unlocked = False
        self._pin = pin
        self._typed = self._last_input = ""
        self._wrong = 0
        self._locked_for = 0.0
        self._frame: Frame | None = None
        self.keypad = Keypad(
            [
                Button(
                    label,
                    Box(170 + 102 * (place % 3), 96 + 54 * (place // 3), 96, 50),
                    partial(self._enter, label),
                    quiet=not label.isdigit(),
                )
                for place, label in enumerate(_LABELS)
            ]
        )

    def open(self) -> None:
        if not self.showing:
            self.showing, self._typed, self._frame = True, "", None
            self.keypad.lit, self.keypad.focus = False, 0

    def name_input(self, name: str) -> None:
        """Helps the operator to map his buttons."""
        secret = name.startswith("key") and name[-1].isdigit()
        self._last_input, self._frame = "" if secret else name, None

    def press(self, key: str) -> None:
        """From a keyboard."""
        if key in _LABELS:
            self.keypad.lit = False
            self._enter(key)
        elif key == "backspace" or (key == "return" and not self.keypad.lit):
            self._enter("OK" if key == "return" else "Back")
        else:
            self._steer(key)

    def act(self, action: str) -> None:
        """One of the settings' buttons."""
        if action == "menu":
            self.showing = False
        else:
            self._steer("return" if action == "select" else action)

    def _steer(self, key: str) -> None:
        self._frame = None
        if button := self.keypad.press(key):
            button.action()

    def click(self, x: int, y: int) -> None:
        if button := self.keypad.click(x, y):
            button.action()

    def advance(self, seconds: float) -> None:
        if self._locked_for:
            self._locked_for = max(0, self._locked_for - seconds)
            self._frame = self._frame if self._locked_for else None

    def _enter(self, label: str) -> None:
        self._frame = None
        if label == "Back":
            self.showing, self._typed = bool(self._typed), self._typed[:-1]
        elif self._locked_for:
            return
        elif label != "OK":
            self._typed = (self._typed + label)[:LONGEST_PIN]
        elif self._typed == self._pin:
            self.unlocked = True
        elif self._typed:
            self._typed, self._wrong = "", (self._wrong + 1) % TRIES
            self._locked_for = 0 if self._wrong else LOCKED_SECONDS

    def frame(self) -> Frame:
        if self._frame is None:
            canvas, middle = Canvas(ink=Colour.BLACK), WIDTH // 2
            widgets.panel(canvas, Box(150, 8, 340, 314), Colour.MAROON)
            canvas.text("Staff only", middle, 16, Colour.YELLOW, align="centre", scale=2)
            widgets.plate(canvas, Box(170, 50, 300, 38), Colour.BLACK, Colour.TAN)
            prompt = "Wrong: try again" if self._wrong else "Enter the PIN"
            words = "Wait a minute" if self._locked_for else "♦" * len(self._typed) or prompt
            canvas.text(words, middle, 55, align="centre", scale=2)
            self.keypad.paint(canvas)
            if self._last_input:
                canvas.text(
                    f'That was "{self._last_input}"', middle, 330, Colour.SILVER, align="centre"
                )
            self._frame = canvas.frame()
        return self._frame
