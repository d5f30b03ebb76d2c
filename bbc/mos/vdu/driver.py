"""The stream of VDU codes, and the questions that the OS asks about the screen."""

from collections.abc import Callable
from functools import partial
from struct import Struct
from typing import Any

from bbc.devices.hardware import Hardware
from bbc.mos.vdu import cells, font, layout, pace, usual
from bbc.mos.vdu import variables as v
from bbc.mos.vdu.colours import Colours, set_text_colour
from bbc.mos.vdu.editor import COPY, Editor
from bbc.mos.vdu.lettering import Lettering
from bbc.mos.vdu.modes import MODES, TELETEXT_MODE
from bbc.mos.vdu.plotter import Plotter
from bbc.mos.vdu.readback import code_at_cursor
from bbc.mos.vdu.text import TextScreen
from bbc.saved import checked

_ENABLE = 6
_SPACE = 0x20

_Command = tuple[Callable[..., int], Struct]


class Vdu:
    """Methods that stand for work done by the real OS return the cycles it takes."""

    def __init__(
        self,
        memory: bytearray,
        hardware: Hardware,
        bell: Callable[[], object] = lambda: None,
        extension: Callable[[int, bool], object] = lambda code, carry: None,
    ) -> None:
        """`extension` is VDUV: it gets unknown PLOT codes, and VDU 23,2-31 with carry set."""
        self._memory = memory
        self._hardware = hardware
        self._video = video = hardware.video
        self._bell = bell
        self._extension = extension
        self._text = TextScreen(memory, video)
        self._colours = Colours(memory, video)
        self.vsync = self._colours.flash
        self._plotter = Plotter(memory, lambda code: extension(code, False))
        self._lettering = Lettering(memory, self._plotter)
        self._editor = Editor(memory, video, self._text)
        self._commands = self._command_table()
        self.paused = False
        """Paged mode is holding back a new line until `resume`."""

    def _command_table(self) -> list[_Command]:
        """For each control code, what it does and the layout of its parameters."""
        table: dict[int, tuple[Callable[..., int], str]] = {
            1: (self._ignore, "x"),
            2: (partial(self._switch, v.PRINTER, True), ""),
            3: (partial(self._switch, v.PRINTER, False), ""),
            4: (partial(self._write_at_graphics_cursor, False), ""),
            5: (partial(self._write_at_graphics_cursor, True), ""),
            7: (self._ring, ""),
            8: (lambda: self._cursor.left(), ""),
            9: (self._forward, ""),
            10: (self._line_feed, ""),
            11: (lambda: self._cursor.up(), ""),
            12: (lambda: self._cursor.clear(), ""),
            13: (self._carriage_return, ""),
            14: (self._start_paging, ""),
            15: (partial(self._switch, v.PAGED, False), ""),
            16: (self._plotter.clear, ""),
            17: (partial(set_text_colour, self._memory), "B"),
            18: (self._colours.graphics, "BB"),
            19: (self._colours.set_palette, "BB3x"),
            20: (self._colours.restore_defaults, ""),
            21: (partial(self._switch, v.DISABLED, True), ""),
            22: (self._select_mode, "B"),
            23: (self._define, "B8s"),
            24: (self._plotter.set_window, "4h"),
            25: (self._plotter.plot, "Bhh"),
            26: (self._reset_windows, ""),
            28: (self._set_text_window, "4B"),
            29: (self._plotter.set_origin, "hh"),
            30: (lambda: self._cursor.home(), ""),
            31: (lambda column, row: self._cursor.tab(column, row), "BB"),
        }
        entries = (table.get(code, (self._ignore, "")) for code in range(_SPACE))
        return [(action, Struct("<" + fields)) for action, fields in entries]

    def reset(self, mode: int = TELETEXT_MODE, *, clear: bool = True) -> None:
        """As at power-on or BREAK."""
        memory = self._memory
        memory[v.START : v.END] = bytes(v.END - v.START)
        memory[v.STATUS] = memory[v.QUEUE_WANTS] = 0
        memory[v.TELETEXT_CURSOR] = font.DELETE
        self.paused = False
        font.explode(memory, 0, 0)
        self._select_mode(mode, clear)

    def clear_screen(self) -> int:
        return self._text.clear_screen()

    def state(self) -> dict[str, Any]:
        """The little that is not in memory."""
        return {"paused": self.paused}

    def restore(self, state: dict[str, Any]) -> None:
        self.paused = checked(state["paused"], bool)

    def write(self, byte: int) -> int:
        memory = self._memory
        if cycles := usual.write(memory, self._video.crtc.registers, byte):
            return cycles
        if memory[v.QUEUE_WANTS]:
            memory[v.QUEUE_END - 1], memory[v.QUEUE_WANTS] = byte, 0
            action, fields = self._commands[memory[v.QUEUED_CODE] % _SPACE]
            return self._obey(action, *fields.unpack_from(memory, v.QUEUE_END - fields.size))
        if byte >= _SPACE:
            return self._obey(self._print, byte)
        if byte == _ENABLE:
            memory[v.STATUS] &= ~v.DISABLED
        return self._obey(self._commands[byte][0])

    def resume(self) -> int:
        """Go on with the next page."""
        self.paused = False
        self._memory[v.PAGED_LINES] = 0
        return self._obey(self._text.down)

    def _obey(self, action: Callable[..., int], *parameters: object) -> int:
        status = self._memory[v.STATUS]
        if status & v.DISABLED:
            return pace.CALL
        if status & v.EDITING:
            with self._editor.writing():
                return pace.CALL + action(*parameters)
        return pace.CALL + action(*parameters)

    @property
    def _cursor(self) -> TextScreen | Lettering:
        return self._lettering if self._memory[v.STATUS] & v.AT_GRAPHICS_CURSOR else self._text

    def _ignore(self) -> int:
        return pace.IGNORED

    def _ring(self) -> int:
        self._bell()
        return pace.BELL

    def _switch(self, flag: int, on: bool) -> int:
        self._memory[v.STATUS] = self._memory[v.STATUS] & ~flag | flag * on
        return pace.IGNORED

    def _write_at_graphics_cursor(self, on: bool) -> int:
        if self._memory[v.LAST_PIXEL]:
            self._switch(v.AT_GRAPHICS_CURSOR, on)
            layout.show_cursor(self._memory, self._video, not on)
        return pace.IGNORED

    def _print(self, code: int) -> int:
        if code == font.DELETE:
            return self._cursor.left() + self._cursor.erase()
        return self._cursor.draw(code) + self._forward()

    def _forward(self) -> int:
        if self._cursor is self._text and self._text.at_right_edge:
            self._text.carriage_return()
            return self._line_feed()
        return self._cursor.right()

    def _carriage_return(self) -> int:
        if self._memory[v.STATUS] & v.EDITING:
            self._editor.finish()
        return self._cursor.carriage_return()

    def _start_paging(self) -> int:
        self._memory[v.PAGED_LINES] = 0
        return self._switch(v.PAGED, True)

    def _line_feed(self) -> int:
        memory = self._memory
        if memory[v.STATUS] & v.AT_GRAPHICS_CURSOR:
            return self._lettering.down()
        if memory[v.STATUS] & v.PAGED:
            lines, bottom = memory[v.PAGED_LINES], memory[v.BOTTOM]
            if memory[v.ROW] >= bottom and memory[v.TOP] + lines + 1 >= bottom - bottom // 4:
                self.paused = True
                return 0
            memory[v.PAGED_LINES] = lines + 1 & 0xFF
        return pace.PAGING_CHECK + self._text.down()

    def _set_text_window(self, *edges: int) -> int:
        if not self._text.set_window(*edges):
            return pace.IGNORED
        inside = cells.cursor_in_window(self._memory)
        return pace.TEXT_WINDOW + (0 if inside else self._cursor.home())

    def _reset_windows(self) -> int:
        self._plotter.reset_window()
        self._text.reset_window()
        return pace.RESET_WINDOWS

    def _define(self, code: int, rows: bytes) -> int:
        if code >= _SPACE:
            return font.define(self._memory, code, rows)
        if code == 0:
            layout.set_crtc(self._memory, self._video, rows[0], rows[1])
        elif code > 1:
            self._extension(code, True)
        elif self._cursor is self._text:
            layout.show_cursor(self._memory, self._video, bool(rows[0]))
        return pace.DEFINE

    def _select_mode(self, number: int, clear: bool = True) -> int:
        self._memory[v.STATUS] &= v.EDITING
        layout.install(self._memory, self._hardware, number & 7)
        self._colours.set_ula_control(MODES[number & 7].ula_control)
        cycles = self._colours.restore_defaults() + self._reset_windows()
        return pace.MODE + cycles + (self.clear_screen() if clear else 0)

    def himem(self, mode: int | None = None) -> int:
        return MODES[(self._memory[v.MODE] if mode is None else mode) & 7].start

    def position(self) -> tuple[int, int]:
        """POS and VPOS."""
        memory = self._memory
        return memory[v.COLUMN] - memory[v.LEFT] & 0xFF, memory[v.ROW] - memory[v.TOP] & 0xFF

    def character(self) -> tuple[int, int]:
        """The code at the text cursor, or 0, and the mode."""
        return code_at_cursor(self._memory), self._memory[v.MODE]

    def explode_font(self, zones: int, first_page: int) -> int:
        return font.explode(self._memory, zones, first_page)

    def set_ula_control(self, value: int) -> None:
        self._colours.set_ula_control(value)

    def set_ula_palette(self, value: int) -> None:
        self._colours.set_ula_palette(value)

    def edit(self, key: int) -> int | None:
        """Act on COPY or an arrow key, 135-139. Returns the character copied, if any."""
        status = self._memory[v.STATUS]
        if self._memory[v.QUEUE_WANTS] or status & (v.DISABLED | v.AT_GRAPHICS_CURSOR):
            return None
        if key != COPY:
            self._editor.move(key)
        elif status & v.EDITING and (code := self._editor.copy()):
            return code
        else:
            self._ring()
        return None

    def osword(self, number: int, block: int) -> int:
        """9 reads a pixel, 10 a shape, 11 the palette, 13 the last two points; 12 sets a colour."""
        memory = self._memory
        given = bytes(memory[block : block + 4]).ljust(4, b"\0")
        if number == 9:
            v.store(memory, block + 4, bytes([self._plotter.colour_at(*v.POINT.unpack(given))]))
        elif number == 10:
            v.store(memory, block + 1, font.shape(memory, given[0]))
        elif number == 11:
            logical = given[0] & memory[v.LAST_COLOUR]
            v.store(memory, block + 1, bytes([memory[v.PALETTE + logical], 0, 0, 0]))
        elif number == 12:
            return self._colours.set_palette(given[0], given[1])
        elif number == 13:
            v.store(memory, block, self._plotter.last_points())
        return pace.READ
