"""The strip itself: a question, the buttons that answer it, and the ways out."""

from collections.abc import Callable
from functools import cache, partial

from beebpoker.core.buttons import Offer
from beebpoker.core.play import Play
from beebpoker.core.scene import Frame, QuietScene
from beebpoker.screens.buttons.keypad import Button, Keypad
from pyknock import ega
from pyknock.art import room
from pyknock.ega import HEIGHT, Box, Canvas, Colour, widgets

WIDTH = 212  # beside a 4:3 picture, it fills a 16:9 screen
ASPECT = ega.ASPECT * WIDTH / ega.WIDTH
DOWN_SECONDS = 0.2  # a button stays down this long, and meanwhile no other can be pressed
BUSY_SECONDS = 0.3  # a game that is busy for less does not make the buttons blink
_HEADING = Box(5, 3, WIDTH - 10, 51)
_CHOICES = Box(5, 59, WIDTH - 10, 237)
_FOOT = Box(5, 305, WIDTH - 10, 41)
_GAP = 4


@cache
def backdrop() -> Canvas:
    canvas = Canvas(WIDTH, HEIGHT, Colour.BLACK)
    room.wall(canvas, Box(2, 0, WIDTH - 2, HEIGHT))
    room.rail(canvas, Box(2, _FOOT.y - 6, WIDTH - 2, HEIGHT - _FOOT.y + 7))
    return canvas


def _grid(area: Box, columns: int, rows: int) -> list[Box]:
    width, height = (area.width + _GAP) // columns, (area.height + _GAP) // rows
    return [
        Box(area.x + column * width, area.y + row * height, width - _GAP, height - _GAP)
        for row in range(rows)
        for column in range(columns)
    ]


class Strip(QuietScene):
    """Plays for somebody with no keyboard. It finishes when he asks for the menu."""

    aspect = ASPECT

    def __init__(
        self, play: Play, on_help: Callable[[], None] | None = None, way_out: str = "Menu"
    ) -> None:
        self.keypad = Keypad()
        self.play = play
        ways = [("Help", on_help), (way_out, self.leave)] if on_help else [(way_out, self.leave)]
        self._foot = [
            Button(label, box, action, quiet=True)
            for (label, action), box in zip(ways, _grid(_FOOT, len(ways), 1), strict=True)
        ]
        self._down: Button | None = None
        self._down_for = self._busy_for = 0.0
        self._frame: Frame | None = None
        self._lay_out(play.offer())

    def leave(self) -> None:
        self.finished = True

    def light(self, lit: bool) -> None:
        if lit != self.keypad.lit:
            self.keypad.lit, self._frame = lit, None

    def press(self, key: str) -> None:
        self._frame = None
        self._push(self.keypad.press(key))

    def click(self, x: int, y: int) -> None:
        self._push(self.keypad.click(x, y))

    def choose(self, place: int) -> None:
        """Press a choice by its place, as a button of an arcade panel does."""
        self._push(self._by_place.get(place))

    def advance(self, seconds: float) -> None:
        self._down_for -= seconds
        offer = self.play.offer()
        self._busy_for = self._busy_for + seconds if offer.busy else 0
        if self._down_for <= 0:
            if offer != self.offer and not 0 < self._busy_for < BUSY_SECONDS:
                self._lay_out(offer)
            if self._down:
                self._down = self._frame = None

    def frame(self) -> Frame:
        if self._frame is None:
            canvas = backdrop().copy()
            title, hint, choices, *_ = self.offer
            if title:
                widgets.panel(canvas, _HEADING, Colour.NAVY if choices else Colour.BLACK)
                x, y = _HEADING.centre[0], _HEADING.y + (4 if hint else 12)
                ink = Colour.YELLOW if choices else Colour.SILVER
                canvas.text(title, x, y, ink, align="centre", scale=2)
                canvas.text(hint, x, y + 29, align="centre")
            self.keypad.paint(canvas, self._down)
            self._frame = canvas.frame()
        return self._frame

    def _lay_out(self, offer: Offer) -> None:
        self.offer, self._frame = offer, None
        placed = any(each.card is not None or each.place is not None for each in offer.choices)
        boxes = _grid(_CHOICES, 2 if placed or len(offer.choices) > 3 else 1, 3)
        self._by_place: dict[int, Button] = {}
        for index, choice in enumerate(offer.choices):
            place = index if choice.place is None else choice.place
            action = partial(self.play.enter, choice.keys)
            self._by_place[place] = Button(choice.label, boxes[place], action, choice.card)
        self.keypad.buttons = [*self._by_place.values(), *self._foot]
        # With nothing to choose, one press too many must not land on Menu.
        self.keypad.focus = offer.safest if offer.choices else None

    def _push(self, button: Button | None) -> None:
        stale = button not in self._foot and self.play.offer() != self.offer
        if button and not self._down and not stale:
            self._down, self._down_for, self._frame = button, DOWN_SECONDS, None
            button.action()
