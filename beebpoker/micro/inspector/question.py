"""A line that is typed into the panel."""

from collections.abc import Callable

from beebpoker.micro.inspector.breakpoints import NoSuchPlaceError
from beebpoker.micro.inspector.sheet import Sheet
from pyknock.ega import Colour

LONGEST_ANSWER = 32


class Question:
    """It stays open until Escape, or until `take` is given an answer that it does not refuse."""

    def __init__(self, label: str, hint: str, take: Callable[[str], None]) -> None:
        self.open = True
        self._label, self._hint, self._take = label, hint, take
        self._answer = self._refusal = ""

    def press(self, key: str) -> None:
        self._refusal = ""
        if key == "escape":
            self.open = False
        elif key == "return":
            try:
                self._take(self._answer.strip())
                self.open = False
            except NoSuchPlaceError as error:
                self._refusal = str(error)
        elif key in ("backspace", "delete"):
            self._answer = self._answer[:-1]
        elif len(key) == 1 and " " <= key <= "~":
            self._answer = (self._answer + key)[:LONGEST_ANSWER]

    def write(self, sheet: Sheet, row: int) -> None:
        asked = f" {self._label} {self._answer}_".ljust(sheet.columns)
        sheet.write(0, row, asked, Colour.BLACK, Colour.WHITE)
        ink = Colour.SCARLET if self._refusal else Colour.SILVER
        sheet.write(1, row + 1, self._refusal or self._hint, ink)
