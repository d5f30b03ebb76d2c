"""The text cursor and its window: printing, moving, clearing and scrolling."""

from bbc.devices.video import Video
from bbc.devices.video.crtc import START
from bbc.mos.vdu import cells, pace
from bbc.mos.vdu import variables as v
from bbc.mos.vdu.modes import MODES, START_OF_MAP, Mode


def wrapped(memory: bytearray, address: int) -> int:
    """Screen memory is a ring, which hardware scrolling turns."""
    return address - (memory[v.SCREEN_PAGES] << 8) & 0xFFFF if address & v.RAM_END else address


class TextScreen:
    def __init__(self, memory: bytearray, video: Video) -> None:
        self._memory = memory
        self._crtc = video.crtc.registers

    @property
    def _mode(self) -> Mode:
        return MODES[self._memory[v.MODE] & 7]

    def _set_cursor_address(self, address: int) -> None:
        cells.set_cursor_address(self._memory, self._crtc, address)

    def _set_screen_start(self, address: int) -> None:
        v.set_word(self._memory, v.SCREEN_START, address)
        shown = cells.crtc_address(self._memory, address)
        self._crtc[START : START + 2] = shown.to_bytes(2)

    def move_to(self, column: int, row: int) -> None:
        cells.move_to(self._memory, self._crtc, column, row)

    def draw(self, code: int) -> int:
        return cells.draw(self._memory, code)

    def erase(self) -> int:
        memory = self._memory
        blank = bytes([memory[v.TEXT_BACKGROUND]]) * memory[v.CELL_BYTES]
        v.store(memory, v.word(memory, v.CELL_ADDRESS), blank)
        return pace.character(len(blank))

    @property
    def at_right_edge(self) -> bool:
        return self._memory[v.COLUMN] >= self._memory[v.RIGHT]

    def right(self) -> int:
        memory = self._memory
        if memory[v.COLUMN] >= memory[v.RIGHT]:
            memory[v.COLUMN] = memory[v.LEFT]
            return self.down()
        return cells.step_right(memory, self._crtc)

    def left(self) -> int:
        memory = self._memory
        if memory[v.COLUMN] <= memory[v.LEFT]:
            memory[v.COLUMN] = memory[v.RIGHT]
            return self.up()
        memory[v.COLUMN] -= 1
        address = v.word(memory, v.CURSOR_ADDRESS) - memory[v.CELL_BYTES]
        if address >> 8 < memory[v.SCREEN_PAGE]:
            address += memory[v.SCREEN_PAGES] << 8
        self._set_cursor_address(address)
        return pace.STEP

    def down(self) -> int:
        memory = self._memory
        if memory[v.ROW] >= memory[v.BOTTOM]:
            return self._pass_edge(1, memory[v.TOP], memory[v.BOTTOM])
        self.move_to(memory[v.COLUMN], memory[v.ROW] + 1)
        return pace.NEW_ROW

    def up(self) -> int:
        memory = self._memory
        memory[v.PAGED_LINES] = max(0, memory[v.PAGED_LINES] - 1)
        if memory[v.ROW] <= memory[v.TOP]:
            return self._pass_edge(-1, memory[v.BOTTOM], memory[v.TOP])
        self.move_to(memory[v.COLUMN], memory[v.ROW] - 1)
        return pace.NEW_ROW

    def carriage_return(self) -> int:
        self.move_to(self._memory[v.LEFT], self._memory[v.ROW])
        return pace.NEW_ROW

    def tab(self, column: int, row: int) -> int:
        return cells.tab(self._memory, self._crtc, column, row)

    def home(self) -> int:
        return self.tab(0, 0)

    def set_window(self, left: int, bottom: int, right: int, top: int) -> bool:
        return cells.set_window(self._memory, self._crtc, left, bottom, right, top)

    def reset_window(self) -> None:
        self.move_to(0, 0)
        self.set_window(0, self._mode.rows - 1, self._mode.columns - 1, 0)
        self._memory[v.STATUS] &= ~v.WINDOWED

    def clear(self) -> int:
        memory = self._memory
        if memory[v.STATUS] & v.WINDOWED:
            rows = range(memory[v.TOP], memory[v.BOTTOM] + 1)
            return sum(map(self._clear_row, rows)) + self.home()
        return self.clear_screen()

    def clear_screen(self) -> int:
        """It also undoes hardware scrolling. Games poke MEMORY_MAP, to spare what lies below."""
        memory = self._memory
        start = START_OF_MAP.get(memory[v.MEMORY_MAP], self._mode.start)
        memory[v.PAGED_LINES] = memory[v.COLUMN] = memory[v.ROW] = 0
        self._set_screen_start(memory[v.SCREEN_PAGE] << 8)
        self._set_cursor_address(memory[v.SCREEN_PAGE] << 8)
        memory[start : v.RAM_END] = bytes([memory[v.TEXT_BACKGROUND]]) * (v.RAM_END - start)
        return pace.clear_screen(v.RAM_END - start)

    def _row_pieces(self, row: int, size: int) -> tuple[int, int, int]:
        """Where the window's part of a row starts, how much precedes the wrap, where it goes on."""
        memory = self._memory
        start = wrapped(memory, cells.cell_address(memory, memory[v.LEFT], row))
        return start, min(size, max(0, v.RAM_END - start)), wrapped(memory, v.RAM_END)

    def _read_row(self, row: int) -> bytearray:
        size = v.word(self._memory, v.WINDOW_BYTES)
        start, length, rest = self._row_pieces(row, size)
        return self._memory[start : start + length] + self._memory[rest : rest + size - length]

    def _write_row(self, row: int, data: bytes | bytearray) -> None:
        start, length, rest = self._row_pieces(row, len(data))
        v.store(self._memory, start, data)
        if length < len(data):
            v.store(self._memory, rest, data[length:])

    def _clear_row(self, row: int) -> int:
        """From edge to edge: games poke those, and leave WINDOW_BYTES as it was."""
        memory = self._memory
        width = memory[v.RIGHT] - memory[v.LEFT] + 1 & 0xFF
        length = min(width * memory[v.CELL_BYTES], self._mode.size)
        self._write_row(row, bytes([memory[v.TEXT_BACKGROUND]]) * length)
        return pace.clear_row(width, length)

    def _pass_edge(self, direction: int, far_edge: int, edge: int) -> int:
        """Scroll, or wrap to the far edge if scrolling is off."""
        memory = self._memory
        if memory[v.STATUS] & v.NO_SCROLL:
            self.move_to(memory[v.COLUMN], far_edge)
            return pace.NEW_ROW
        if memory[v.STATUS] & v.EDITING and memory[v.OTHER_CURSOR + 1] != far_edge:
            memory[v.OTHER_CURSOR + 1] = memory[v.OTHER_CURSOR + 1] - direction & 0xFF
        cycles = pace.SCROLL
        if memory[v.STATUS] & v.WINDOWED:
            for row in range(far_edge, edge, direction):
                self._write_row(row, self._read_row(row + direction))
            cycles += abs(edge - far_edge) * pace.copy_row(v.word(memory, v.WINDOW_BYTES))
        else:
            start = v.word(memory, v.SCREEN_START) + direction * v.word(memory, v.ROW_BYTES)
            if start >> 8 < memory[v.SCREEN_PAGE]:
                start += memory[v.SCREEN_PAGES] << 8
            self._set_screen_start(wrapped(memory, start))
        cycles += self._clear_row(memory[v.ROW])
        self.move_to(memory[v.COLUMN], memory[v.ROW])
        return cycles
