"""Large buttons, worked by a finger or by moving a highlight."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from beebpoker.screens.buttons.focus import DIRECTIONS, box_at, moved
from pyknock.art import cards
from pyknock.ega import LINE_HEIGHT, Box, Canvas, Colour, text_width, widgets

FACES = {  # with the light and the shade of their edges, and the ink of their labels
    "plain": (Colour.SILVER, Colour.WHITE, Colour.SLATE, Colour.BLACK),
    "quiet": (Colour.NAVY, Colour.SKY, Colour.BLACK, Colour.WHITE),
    "lit": (Colour.YELLOW, Colour.WHITE, Colour.BROWN, Colour.BLACK),
    "down": (Colour.TAN, Colour.BROWN, Colour.YELLOW, Colour.BLACK),
}


class Button(NamedTuple):
    label: str
    box: Box
    action: Callable[[], None]
    card: int | None = None  # shown in place of the label
    quiet: bool = False


class Keypad:
    """The highlight shows only once somebody has used it."""

    def __init__(self, buttons: Sequence[Button] = ()) -> None:
        self.buttons = buttons
        self.focus: int | None = 0
        self.lit = False

    def press(self, key: str) -> Button | None:
        """The button that this key works, if any."""
        if key not in (*DIRECTIONS, "return") or not self.buttons:
            return None
        if not self.lit:
            self.lit = True
        elif self.focus is None:
            self.focus = None if key == "return" else 0
        elif key == "return":
            return self.buttons[self.focus]
        else:
            self.focus = moved([button.box for button in self.buttons], self.focus, key)
        return None

    def click(self, x: int, y: int) -> Button | None:
        place = box_at([button.box.inset(-2, -2) for button in self.buttons], x, y)
        return None if place is None else self.buttons[place]

    def paint(self, canvas: Canvas, down: Button | None = None) -> None:
        for place, button in enumerate(self.buttons):
            look = "quiet" if button.quiet else "plain"
            if self.lit and place == self.focus:
                look = "lit"
            _paint(canvas, button, "down" if button is down else look)


def _paint(canvas: Canvas, button: Button, look: str) -> None:
    face, light, dark, ink = FACES[look]
    box = button.box
    widgets.plate(canvas, box, Colour.BLACK)
    for depth in 1, 2:
        widgets.bevel(canvas, box.inset(depth, depth), face, light, dark)
    x, y = box.centre
    if button.card is not None:
        canvas.blit(cards.face(button.card), x - cards.CARD_WIDTH // 2, y - cards.CARD_HEIGHT // 2)
        return
    lines = button.label.split("\n")
    scale = 2 if 2 * max(map(text_width, lines)) <= box.width - 6 else 1
    top = y - len(lines) * LINE_HEIGHT * scale // 2 + 1
    for row, line in enumerate(lines):
        canvas.text(line, x + 1, top + row * LINE_HEIGHT * scale, ink, align="centre", scale=scale)
