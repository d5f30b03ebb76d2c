"""The instructions, in a scrolling text viewer."""

from collections.abc import Callable
from importlib.resources import files

from pyknock.ega import HEIGHT, LINE_HEIGHT, WIDTH, Box, Canvas, Colour, Dither, widgets
from pyknock.knock.controls import Control, button, draw_buttons

_ROWS = 21
_PAGE = Box(0, 22, WIDTH, _ROWS * LINE_HEIGHT + 4)
_SCROLL_BAR = Box(WIDTH - 16, _PAGE.y, 16, _PAGE.height)
_STEPS = {"up": -1, "down": 1, "pageup": 1 - _ROWS, "pagedown": _ROWS - 1, " ": _ROWS - 1}


def instructions() -> str:
    return files(__package__).joinpath("instructions.txt").read_text(encoding="utf-8")


class InstructionsDialog:
    """`write_text` files the text and returns a line about it. Without it, T is not offered."""

    def __init__(self, write_text: Callable[[str], str] | None) -> None:
        self._write_text = write_text
        self._lines = instructions().splitlines()
        self._top = 0
        self._message = ""

    def controls(self) -> list[Control]:
        keys = [("Up", "up"), ("Down", "down"), ("Back", "pageup"), ("Forward", "pagedown")]
        keys += [("Write to file", "t")] * bool(self._write_text) + [("Leave", "escape")]
        width = (WIDTH - 4) // len(keys)
        return [
            button(label, key, Box(3 + width * index, _PAGE.bottom + 3, width - 2, 24))
            for index, (label, key) in enumerate(keys)
        ]

    def press(self, key: str) -> bool:
        self._message = ""
        last = len(self._lines) - _ROWS
        wanted = {"home": 0, "end": last}.get(key, self._top + _STEPS.get(key, 0))
        self._top = min(max(wanted, 0), last)
        if key.lower() == "t" and self._write_text:
            self._message = self._write_text(instructions())
        return key == "escape"

    def paint(self, canvas: Canvas) -> None:
        canvas.fill(Box(0, 0, WIDTH, HEIGHT), Colour.SLATE)
        canvas.fill(_PAGE, Colour.NAVY)
        widgets.bevel(canvas, Box(0, 0, WIDTH, _PAGE.y), Colour.SILVER, Colour.WHITE, Colour.BLACK)
        canvas.text("♠ Knock Poker instructions", 12, 4, Colour.BLACK)
        where = f"Lines {self._top + 1}-{self._top + _ROWS} of {len(self._lines)}"
        canvas.text(where, WIDTH - 12, 4, Colour.BLACK, align="right")
        for row, line in enumerate(self._lines[self._top : self._top + _ROWS]):
            heading, table = line.isupper() and line[0] != " ", line.startswith("    ")
            ink = Colour.YELLOW if heading else Colour.SKY if table else Colour.WHITE
            canvas.text(line, 16, _PAGE.y + 2 + row * LINE_HEIGHT, ink, fixed=True)

        canvas.fill(_SCROLL_BAR, Dither(Colour.BLACK, Colour.SLATE))
        top, height = (_PAGE.height * rows // len(self._lines) for rows in (self._top, _ROWS))
        thumb = Box(_SCROLL_BAR.x, _PAGE.y + top, _SCROLL_BAR.width, height + 1)
        widgets.bevel(canvas, thumb, Colour.SILVER, Colour.WHITE, Colour.BLACK)
        draw_buttons(canvas, self.controls())
        if self._message:
            box = Box(60, 130, 520, 80)
            widgets.panel(canvas, box)
            widgets.paragraph(canvas, self._message, box.inset(12, 0))
