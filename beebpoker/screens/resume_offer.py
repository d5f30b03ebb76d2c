"""The screen that offers a saved game."""

from functools import partial

from beebpoker.core.game import Preview
from beebpoker.core.scene import Frame, QuietScene
from beebpoker.screens.buttons.keypad import Button, Keypad
from pyknock.art import cards, room
from pyknock.ega import ASPECT, HEIGHT, LINE_HEIGHT, WIDTH, Box, Canvas, Colour, widgets

KEY_HELP = (("Enter", "Carry on with what is saved"), ("N", "Start afresh"), ("Esc", "Leave"))
_ANSWERS = {"y": True, "r": True, "n": False, "escape": None}
_RAIL = Box(0, 62, WIDTH, 12)
_PANEL = Box(70, 98, 500, 150)
_RESUME, _NEW = Box(70, 262, 240, 46), Box(330, 262, 240, 46)
_ROW = LINE_HEIGHT + 3
_FAN = 40


class ResumeOffer(QuietScene):
    """When it finishes, `resume` is the answer, or None if the player left without one."""

    aspect = ASPECT

    def __init__(self, title: str, preview: Preview) -> None:
        self.resume: bool | None = None
        self._title, self._preview = title, preview
        self._keypad = Keypad(
            [
                Button(preview.wording.yes, _RESUME, partial(self._answer, True)),
                Button(preview.wording.no, _NEW, partial(self._answer, False)),
            ]
        )
        self._keypad.lit = True
        self._frame: Frame | None = None

    def press(self, key: str) -> None:
        self._frame = None
        if key.lower() in _ANSWERS:
            self._answer(_ANSWERS[key.lower()])
        elif button := self._keypad.press(key):
            button.action()

    def click(self, x: int, y: int) -> None:
        if button := self._keypad.click(x, y):
            button.action()

    def frame(self) -> Frame:
        if self._frame is None:
            self._frame = self._paint().frame()
        return self._frame

    def _answer(self, resume: bool | None) -> None:
        self.resume, self.finished = resume, True

    def _paint(self) -> Canvas:
        canvas, middle = Canvas(ink=Colour.BLACK), WIDTH // 2
        room.wall(canvas, Box(0, 0, WIDTH, _RAIL.y))
        room.baize(canvas, Box(0, _RAIL.bottom, WIDTH, HEIGHT - _RAIL.bottom))
        room.rail(canvas, _RAIL)
        widgets.panel(canvas, Box(middle - 200, 10, 400, 42), Colour.MAROON)
        canvas.text(self._title, middle, 17, Colour.YELLOW, align="centre", scale=2)
        words = self._preview.wording
        widgets.panel(canvas, _PANEL, Colour.NAVY, f"Your saved {words.subject}")
        if self._preview.money:
            _paint_table(canvas, self._preview)
        else:
            widgets.paragraph(canvas, self._preview.summary, _PANEL)
        self._keypad.paint(canvas)
        for box, hint in (_RESUME, words.yes_hint), (_NEW, words.no_hint):
            canvas.text(hint, box.centre[0], box.bottom + 5, align="centre")
        return canvas


def _paint_table(canvas: Canvas, preview: Preview) -> None:
    rows, held = preview.money.items(), preview.cards
    top = _PANEL.centre[1] - len(rows) * _ROW // 2 + 5
    for row, (name, cash) in enumerate(rows):
        ink = Colour.WHITE if row else Colour.YELLOW
        canvas.text(name, _PANEL.right - 170, top + row * _ROW, ink)
        canvas.text(cash, _PANEL.right - 40, top + row * _ROW, ink, align="right")
    middle = _PANEL.x + 160
    left = middle - (cards.CARD_WIDTH + _FAN * (len(held) - 1)) // 2
    canvas.text(preview.heading, middle, _PANEL.y + 26, align="centre")
    for place, card in enumerate(held):
        cards.lay(canvas, cards.face(card), left + place * _FAN, _PANEL.y + 50)
