"""Screen editing: the arrow keys part the cursor in two, and COPY reads from the second."""

from collections.abc import Iterator
from contextlib import contextmanager

from bbc.devices.video import Video
from bbc.devices.video.crtc import CURSOR_START
from bbc.mos.vdu import variables as v
from bbc.mos.vdu.cells import cell_address
from bbc.mos.vdu.pixels import bits_per_pixel
from bbc.mos.vdu.readback import code_at_cursor
from bbc.mos.vdu.text import TextScreen, wrapped

COPY, LEFT, RIGHT, DOWN, UP = range(135, 140)

_SLOW_BLINK = 0x20


class Editor:
    """While editing, COLUMN and ROW are the reading cursor's, except inside `writing`."""

    def __init__(self, memory: bytearray, video: Video, text: TextScreen) -> None:
        self._memory = memory
        self._video = video
        self._text = text
        self._moves = {LEFT: text.left, RIGHT: text.right, DOWN: text.down, UP: text.up}

    def move(self, key: int) -> None:
        memory = self._memory
        if not memory[v.STATUS] & v.EDITING:
            self._video.set_crtc(CURSOR_START, memory[v.CURSOR_SHAPE] & ~_SLOW_BLINK)
            memory[v.OTHER_CURSOR : v.OTHER_CURSOR + 2] = memory[v.COLUMN : v.ROW + 1]
            self._toggle_block()
            memory[v.STATUS] |= v.EDITING | v.NO_SCROLL
        self._moves[key]()

    def copy(self) -> int:
        """The character at the reading cursor, which then moves on; 0 if there is none."""
        code = code_at_cursor(self._memory)
        if code:
            self._text.right()
        return code

    @contextmanager
    def writing(self) -> Iterator[None]:
        self._swap_cursors()
        self._toggle_block()
        self._memory[v.STATUS] &= ~v.NO_SCROLL
        yield
        if self._memory[v.STATUS] & v.EDITING:
            self._memory[v.STATUS] |= v.NO_SCROLL
            self._toggle_block()
            self._swap_cursors()

    def finish(self) -> None:
        self._memory[v.STATUS] &= ~(v.EDITING | v.NO_SCROLL)
        self._video.set_crtc(CURSOR_START, self._memory[v.CURSOR_SHAPE])

    def _swap_cursors(self) -> None:
        memory = self._memory
        other = memory[v.OTHER_CURSOR : v.OTHER_CURSOR + 2]
        memory[v.OTHER_CURSOR : v.OTHER_CURSOR + 2] = memory[v.COLUMN : v.ROW + 1]
        self._text.move_to(*other)

    def _toggle_block(self) -> None:
        """Show or remove the block that marks where typing will go."""
        memory = self._memory
        address = wrapped(memory, cell_address(memory, memory[v.COLUMN], memory[v.ROW]))
        if memory[v.LAST_COLOUR]:
            bits = bits_per_pixel(memory[v.LAST_COLOUR])
            white = 0x3F if bits == 4 else 0xFF
            v.store(memory, address, bytes(b ^ white for b in memory[address : address + 8 * bits]))
        else:
            hidden = memory[address]
            v.store(memory, address, memory[v.TELETEXT_CURSOR : v.TELETEXT_CURSOR + 1])
            memory[v.TELETEXT_CURSOR] = hidden
