"""The look inside, as the window sees it: a panel with keys and buttons."""

from collections.abc import Callable, Sequence

from bbc import Machine
from beebpoker.core.scene import Frame, Scene
from beebpoker.core.show import SHORTCUT_NAME, Shortcut
from beebpoker.micro.inspector.listing import KnownProgram
from beebpoker.micro.inspector.page import lay_out
from beebpoker.micro.inspector.sheet import Sheet
from beebpoker.micro.inspector.stepper import NORMAL, Stepper
from pyknock.ega import Colour

REFRESH_SECONDS = 0.1  # any quicker could not be read
BUTTON_WIDTH = 20


class Inspector:
    """The keyboard stays the machine's, so the panel's own keys are all shortcuts.

    A replay changes its machine at every hand.
    """

    def __init__(
        self, scene: Scene, machine_now: Callable[[], Machine], known: Sequence[KnownProgram]
    ) -> None:
        self._stepper = stepper = Stepper(scene, machine_now, known)
        self._reveal = False
        self._page = 0
        self._age = 0.0
        self.sheet = Sheet(0, 0)
        self._frame = self.sheet.frame()
        self._buttons: dict[tuple[int, int], Shortcut] = {}
        self.shortcuts = [
            self._shortcut("g", "Stop/go", stepper.stop_or_go),
            self._shortcut("n", "Next line", stepper.step_line),
            self._shortcut("o", "Instruction", stepper.step_instruction),
            self._shortcut("w", "Slow motion", stepper.slow_down),
            self._shortcut("d", "More values", self._turn_page),
            self._shortcut("c", "Hidden cards", self._toggle_reveal),
        ]

    def advance(self, seconds: float) -> bool:
        self._age += seconds
        if self._stepper.pace is NORMAL:
            return False
        self._stepper.advance(seconds)
        return True

    def click(self, x: int, y: int) -> None:
        if shortcut := self._buttons.get(self.sheet.cell_at(x, y)):
            shortcut.action()

    def frame(self, width: int, height: int) -> Frame:
        if self._age >= REFRESH_SECONDS or self.sheet.size != (width, height):
            before, self.sheet, self._age = self.sheet, self._write(Sheet(width, height)), 0
            if (before.size, before.cells) != (self.sheet.size, self.sheet.cells):
                self._frame = self.sheet.frame()
        return self._frame

    def _write(self, sheet: Sheet) -> Sheet:
        stepper = self._stepper
        rows = range(self._write_buttons(sheet))
        machine, listing, statement = stepper.machine, stepper.listing, stepper.statement
        lay_out(sheet, rows, machine, listing, statement, reveal=self._reveal, page=self._page)
        sheet.bar(rows.stop, f"{SHORTCUT_NAME}+I closes", stepper.status)
        return sheet

    def _write_buttons(self, sheet: Sheet) -> int:
        """Along the foot. Returns the row above them."""
        across = 3 if sheet.columns >= 3 * BUTTON_WIDTH else 2
        pitch, top = sheet.columns // across, sheet.rows - len(self.shortcuts) // across
        self._buttons = {}
        for number, shortcut in enumerate(self.shortcuts):
            left, row = number % across * pitch, top + number // across
            key = f"{SHORTCUT_NAME}+{shortcut.key.upper()}"
            column = sheet.write(left + 1, row, key, Colour.YELLOW)
            sheet.write(column + 1, row, shortcut.label, Colour.WHITE)
            self._buttons |= {(left + offset, row): shortcut for offset in range(pitch)}
        return top - 1

    def _shortcut(self, letter: str, label: str, action: Callable[[], None]) -> Shortcut:
        def act() -> None:
            action()
            self._age = REFRESH_SECONDS

        return Shortcut(letter, label, act)

    def _turn_page(self) -> None:
        self._page += 1

    def _toggle_reveal(self) -> None:
        self._reveal = not self._reveal
