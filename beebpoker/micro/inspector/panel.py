"""The look inside, as the window sees it: a panel with keys and buttons."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from bbc import Machine
from beebpoker.core.scene import Frame, Scene
from beebpoker.core.show import SHORTCUT_NAME, Shortcut
from beebpoker.micro.inspector import breakpoints, heap
from beebpoker.micro.inspector.breakpoints import NoSuchPlaceError
from beebpoker.micro.inspector.listing import KnownProgram, LineName, Source
from beebpoker.micro.inspector.memory_view import MemoryView
from beebpoker.micro.inspector.page import View, lay_out
from beebpoker.micro.inspector.question import Question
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
        self._view = View()
        self._question: Question | None = None
        self._age = 0.0
        self.sheet = Sheet(0, 0)
        self._frame = self.sheet.frame()
        self.shortcuts = [
            self._shortcut("g", "Stop/go", stepper.stop_or_go),
            self._shortcut("n", "Next line", stepper.step_line),
            self._shortcut("o", "Instruction", stepper.step_instruction),
            self._shortcut("w", "Slow motion", stepper.slow_down),
            self._shortcut("b", "Breakpoint", self._ask_for_breakpoint),
            self._shortcut("e", "Memory", self._ask_for_memory),
            self._shortcut("d", "More values", self._turn_page),
            self._shortcut("x", "Hidden cards", self._toggle_reveal),
        ]

    @property
    def asking(self) -> bool:
        return bool(self._question and self._question.open)

    def press(self, key: str) -> None:
        self._age = REFRESH_SECONDS
        if self._question:
            self._question.press(key)

    def close(self) -> None:
        self._stepper.breakpoints.clear()
        self._stepper.heed_breakpoints()

    def advance(self, seconds: float) -> bool:
        self._age += seconds
        self._stepper.heed_breakpoints()
        if self._stepper.pace is NORMAL:
            return False
        self._stepper.advance(seconds)
        return True

    def click(self, x: int, y: int) -> None:
        self._age = REFRESH_SECONDS
        match self.sheet.links.get(self.sheet.cell_at(x, y)):
            case Shortcut() as shortcut:
                shortcut.action()
            case int() as address:
                self._toggle(address)
            case LineName() as line if line in self._stepper.breakpoints.chosen:
                self._toggle(line)
            case LineName() as line:
                with suppress(NoSuchPlaceError):
                    self._toggle(breakpoints.runnable(line, self._stepper.listing))

    def frame(self, width: int, height: int) -> Frame:
        if self._age >= REFRESH_SECONDS or self.sheet.size != (width, height):
            before, self.sheet, self._age = self.sheet, self._write(Sheet(width, height)), 0
            if (before.size, before.cells) != (self.sheet.size, self.sheet.cells):
                self._frame = self.sheet.frame()
        return self._frame

    def _write(self, sheet: Sheet) -> Sheet:
        stepper, breaks = self._stepper, self._stepper.breakpoints.chosen
        if self._question and self.asking:
            rows = range(self._write_buttons(Sheet(*sheet.size)))  # it takes their place
            self._question.write(sheet, rows.stop + 1)
        else:
            rows = range(self._write_buttons(sheet))
        machine, listing, statement = stepper.machine, stepper.listing, stepper.statement
        lay_out(sheet, rows, machine, listing, statement, self._view, breaks)
        sheet.bar(rows.stop, f"{SHORTCUT_NAME}+I closes", stepper.status)
        return sheet

    def _write_buttons(self, sheet: Sheet) -> int:
        """Along the foot. Returns the row above them."""
        across = 3 if sheet.columns >= 3 * BUTTON_WIDTH else 2
        pitch, top = sheet.columns // across, sheet.rows + -len(self.shortcuts) // across
        for number, shortcut in enumerate(self.shortcuts):
            left, row = number % across * pitch, top + number // across
            key = f"{SHORTCUT_NAME}+{shortcut.key.upper()}"
            column = sheet.write(left + 1, row, key, Colour.YELLOW)
            sheet.write(column + 1, row, shortcut.label, Colour.WHITE)
            sheet.link(range(left, left + pitch), row, shortcut)
        return top - 1

    def _shortcut(self, letter: str, label: str, action: Callable[[], None]) -> Shortcut:
        def act() -> None:
            self._stepper.heed_breakpoints()  # one may have been met in this very frame
            action()
            self._age = REFRESH_SECONDS

        return Shortcut(letter, label, act)

    def _ask_for_breakpoint(self) -> None:
        stepper = self._stepper

        def take(answer: str) -> None:
            shown = stepper.listing.place(stepper.statement).file
            if answer:
                self._toggle(breakpoints.named(answer, stepper.listing, shown))

        line = "betting 40" if isinstance(stepper.listing, Source) else "120"
        self._question = Question("Stop at:", f"Such as {line}, PROCdeal or &FFEE", take)

    def _toggle(self, point: breakpoints.Breakpoint) -> None:
        self._stepper.breakpoints.toggle(point)
        self._stepper.heed_breakpoints()

    def _ask_for_memory(self) -> None:
        def take(answer: str) -> None:
            self._view.memory = MemoryView(self._address_of(answer)) if answer else None

        hint = "&70 or a variable; Return alone goes back"
        self._question = Question("Show memory at:", hint, take)

    def _address_of(self, text: str) -> int:
        """Here a bare number can be no line, so it is hex too."""
        listing, known = self._stepper.listing, heap.addresses(self._stepper.machine.memory)
        names = listing.game.map.names if isinstance(listing, Source) else {}
        for name in text.removesuffix(")"), f"{text}(":
            if (address := known.get(names.get(name, name))) is not None:
                return address
        for spelling in text, f"&{text}":
            if (address := breakpoints.address_named(spelling)) is not None:
                return address
        raise NoSuchPlaceError(f"{text} is no variable or &address")

    def _turn_page(self) -> None:
        if self._view.memory:
            self._view.memory.turn_page()
        else:
            self._view.page += 1

    def _toggle_reveal(self) -> None:
        self._view.reveal = not self._view.reveal
