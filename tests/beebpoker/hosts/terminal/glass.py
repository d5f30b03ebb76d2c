"""As much of an xterm as the games use. Any other control sequence fails the test."""

import re

TOKEN = re.compile(r"\x1b\[(\??[\d;]*)([A-Za-z])|([^\x1b])", re.DOTALL)
AS_FOUND = {"?1049": False, "?25": True, "?7": True}


class Glass:
    def __init__(self):
        self.modes = dict(AS_FOUND)
        self.style = ""
        self.scroll = ""  # all that has gone to the ordinary screen
        self.cells = {}  # of the other screen, by row and column: a character and its style
        self.row = self.column = 0
        self._unread = ""

    @property
    def as_found(self):
        return self.modes == AS_FOUND and not self.style

    @property
    def text(self):
        if not self.modes["?1049"]:
            return self.scroll.replace("\r", "")
        rows, columns = (max(axis) + 1 for axis in zip((0, 0), *self.cells, strict=True))
        return "\n".join(
            "".join(self.cells.get((row, column), " ")[0] for column in range(columns))
            for row in range(rows)
        )

    def styles_of(self, character):
        return {style for shown, style in self.cells.values() if shown == character}

    def feed(self, text):
        text, at = self._unread + text, 0
        while token := TOKEN.match(text, at):
            at = token.end()
            if token[3] is None:
                self._control(token[1], token[2])
            elif self.modes["?1049"]:
                self.cells[self.row, self.column] = token[3], self.style
                self.column += 1
            else:
                self.scroll += token[3]
        self._unread = text[at:]

    def _control(self, numbers, letter):
        if letter in "hl":
            assert numbers in self.modes
            self.modes[numbers] = letter == "h"
        elif letter == "m":
            self.style = "" if numbers == "0" else numbers
        elif letter == "H":
            self.row, self.column = (int(number) - 1 for number in numbers.split(";"))
        elif letter == "K":
            self.cells = {at: cell for at, cell in self.cells.items() if at[0] != self.row}
        else:
            assert numbers + letter == "2J"
            self.cells = {}
