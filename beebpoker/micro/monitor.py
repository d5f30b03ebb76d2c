"""What the BBC Micro shows, read from its screen memory and fitted to a terminal."""

from bbc import Machine
from bbc.mos import buffers
from bbc.mos.vdu import variables
from bbc.mos.vdu.readback import read_cells
from beebpoker.core.terminal import Picture

MOST_KEYS_AHEAD = 16  # half the machine's own buffer
_VDU_VARIABLES, _SCREEN_MEMORY = slice(0x300, 0x380), slice(0x3000, 0x8000)


class TextMonitor:
    at_table = False

    def __init__(self, machine: Machine) -> None:
        self.machine = machine
        self._seen: object = None
        self._text = Picture([])

    @property
    def buffer_is_full(self) -> bool:
        return buffers.count(self.machine.memory, buffers.KEYBOARD) >= MOST_KEYS_AHEAD

    def look(self) -> None:
        memory = self.machine.memory
        seen = memory[_VDU_VARIABLES], memory[_SCREEN_MEMORY]
        changed, self._seen = seen != self._seen, seen
        self.at_table = self.look_for_table(changed)
        if changed and not self.at_table:
            cursor = memory[variables.COLUMN], memory[variables.ROW]
            self._text = Picture(read_cells(memory), cursor)

    def look_for_table(self, changed: bool) -> bool:
        return False

    def picture(self, size: tuple[int, int], in_colour: bool) -> Picture:
        """Cut to `size`, keeping the cursor in view."""
        (columns, rows), (column, row) = size, self._text.cursor or (0, 0)
        left, top = max(0, column + 1 - columns), max(0, row + 1 - rows)
        cells = [line[left:][:columns] for line in self._text.cells[top:][:rows]]
        return Picture(cells, (column - left, row - top))
