"""The bulk of what is printed: text within the window, its colour and its place.

The driver tries `write` first, and the fast core has it compiled in.
"""

from bbc.cpu.aide import compilable
from bbc.mos.vdu import cells, colours, font, pace
from bbc.mos.vdu import variables as v

PARAMETERS = {1: 1, 17: 1, 18: 2, 19: 5, 22: 1, 23: 9, 24: 8, 25: 5, 28: 4, 29: 4, 31: 2}
_COUNTS = bytes(PARAMETERS.get(code, 0) for code in range(font.FIRST_CHARACTER))
_DOWN, _RETURN, _COLOUR, _WINDOW, _HOME, _TAB = 10, 13, 17, 28, 30, 31
_UNUSUAL = v.AT_GRAPHICS_CURSOR | v.EDITING | v.DISABLED | v.PAGED
_LAST = v.QUEUE_END - 1

LONGEST = pace.CALL + pace.character(32) + pace.STEP  # cycles


@compilable
def write(memory: bytearray, crtc: bytearray, byte: int) -> int:
    """Returns the cycles that it took, or 0 if the byte is left for the rest of the driver."""
    wanted = memory[v.QUEUE_WANTS] & 0xFF
    if 0 < wanted < 0xFF:
        memory[v.QUEUE_END - 0x100 + wanted], memory[v.QUEUE_WANTS] = byte, wanted + 1
        return pace.PARAMETER
    if not wanted and byte < font.FIRST_CHARACTER and _COUNTS[byte]:
        memory[v.QUEUED_CODE], memory[v.QUEUE_WANTS] = byte, 0x100 - _COUNTS[byte]
        return pace.CALL
    if memory[v.STATUS] & _UNUSUAL:
        return 0
    cycles = _finish_command(memory, crtc, byte) if wanted else _obey(memory, crtc, byte)
    return pace.CALL + cycles if cycles else 0


@compilable
def _obey(memory: bytearray, crtc: bytearray, code: int) -> int:
    column, row = memory[v.COLUMN] & 0xFF, memory[v.ROW] & 0xFF
    if code >= font.FIRST_CHARACTER and code != font.DELETE and column < memory[v.RIGHT]:
        return cells.draw(memory, code) + cells.step_right(memory, crtc)
    if code == _DOWN and row < memory[v.BOTTOM]:
        cells.move_to(memory, crtc, column, row + 1)
        return pace.PAGING_CHECK + pace.NEW_ROW
    if code == _RETURN:
        cells.move_to(memory, crtc, memory[v.LEFT] & 0xFF, row)
        return pace.NEW_ROW
    return cells.tab(memory, crtc, 0, 0) if code == _HOME else 0


@compilable
def _finish_command(memory: bytearray, crtc: bytearray, last: int) -> int:
    code, before = memory[v.QUEUED_CODE], memory[_LAST - 1] & 0xFF
    if code not in (_COLOUR, _WINDOW, _TAB):
        return 0
    memory[_LAST], memory[v.QUEUE_WANTS] = last, 0
    if code == _COLOUR:
        return colours.set_text_colour(memory, last)
    if code == _TAB:
        return cells.tab(memory, crtc, before, last)
    left, bottom = memory[_LAST - 3] & 0xFF, memory[_LAST - 2] & 0xFF
    if not cells.set_window(memory, crtc, left, bottom, before, last):
        return pace.IGNORED
    inside = cells.cursor_in_window(memory)
    return pace.TEXT_WINDOW + (0 if inside else cells.tab(memory, crtc, 0, 0))
