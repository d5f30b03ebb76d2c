"""Screen memory as pixels, with y upwards, clipped to the graphics window."""

from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import chain

from bbc.mos.vdu import variables as v
from bbc.mos.vdu.cells import row_bytes
from bbc.mos.vdu.inks import Ink
from bbc.mos.vdu.modes import PIXELS_HIGH
from bbc.mos.vdu.pixels import bits_per_pixel, colour_of, pixel_masks, spread


def graphics_window(memory: bytearray) -> tuple[int, int, int, int]:
    return v.BOX.unpack_from(memory, v.GRAPHICS_WINDOW)


@lru_cache(maxsize=256)
def _painted(ink: Ink) -> bytes:
    return bytes((byte | ink[0]) ^ ink[1] for byte in range(256))


@cache
def _run_masks(bits: int) -> tuple[list[int], list[int]]:
    """From each pixel to the right end of its byte, and from the left end to each pixel."""
    masks = pixel_masks(bits)
    pixels = range(len(masks))
    return [sum(masks[n:]) for n in pixels], [sum(masks[: n + 1]) for n in pixels]


class Canvas:
    """The layout as it stands, good for one drawing operation."""

    def __init__(self, memory: bytearray) -> None:
        self._memory = memory
        self.left, self.bottom, self.right, self.top = graphics_window(memory)
        self._bits = bits_per_pixel(memory[v.LAST_COLOUR])
        self._masks = pixel_masks(self._bits)
        self.pixels_per_byte = len(self._masks)
        self._start = v.word(memory, v.SCREEN_START)
        self._row_bytes = row_bytes(memory)
        self._size = memory[v.SCREEN_PAGES] << 8

    def holds(self, x: int, y: int) -> bool:
        return self.left <= x <= self.right and self.bottom <= y <= self.top

    def misses(self, start: v.Point, end: v.Point) -> bool:
        """Both points are beyond the same edge of the window."""
        (left, right), (bottom, top) = (sorted(axis) for axis in zip(start, end, strict=True))
        return right < self.left or left > self.right or top < self.bottom or bottom > self.top

    def _address(self, byte_column: int, y: int) -> int:
        line = PIXELS_HIGH - 1 - y
        address = self._start + (line >> 3) * self._row_bytes + (line & 7) + byte_column * 8
        return (address - self._size if address >= v.RAM_END else address) & 0x7FFF

    def colour(self, x: int, y: int) -> int:
        column, pixel = divmod(x, self.pixels_per_byte)
        return colour_of(self._memory[self._address(column, y)], pixel, self._bits)

    def matches(self, x: int, y: int, colour_byte: int) -> bool:
        column, pixel = divmod(x, self.pixels_per_byte)
        return not (self._memory[self._address(column, y)] ^ colour_byte) & self._masks[pixel]

    def _paint(self, address: int, mask: int, ink: Ink) -> None:
        self._memory[address] = (self._memory[address] | ink[0] & mask) ^ ink[1] & mask

    def points(self, points: Iterable[v.Point], ink: Ink) -> int:
        """Returns how many were in the window."""
        drawn = 0
        for x, y in points:
            if self.left <= x <= self.right and self.bottom <= y <= self.top:
                column, pixel = divmod(x, self.pixels_per_byte)
                self._paint(self._address(column, y), self._masks[pixel], ink)
                drawn += 1
        return drawn

    def spans(self, runs: Iterable[tuple[int, int, int]], ink: Ink) -> list[int]:
        """Paint horizontal runs (left, right, y). Returns how many bytes each touched."""
        memory, (or_mask, eor_mask), painted = self._memory, ink, _painted(ink)
        heads, tails = _run_masks(self._bits)
        sizes = []
        for left, right, y in runs:
            left, right = max(left, self.left), min(right, self.right)
            if left > right or not self.bottom <= y <= self.top:
                sizes.append(0)
                continue
            first, first_pixel = divmod(left, self.pixels_per_byte)
            last, last_pixel = divmod(right, self.pixels_per_byte)
            sizes.append(last - first + 1)
            start, head, tail = self._address(first, y), heads[first_pixel], tails[last_pixel]
            if first == last:
                head &= tail
            else:
                end = start + 8 * (last - first)
                if end >= v.RAM_END:
                    end = self._address(last, y)
                    self._paint_across_wrap(start, end, painted)
                elif between := memory[start + 8 : end : 8]:
                    memory[start + 8 : end : 8] = between.translate(painted)
                memory[end] = (memory[end] | or_mask & tail) ^ eor_mask & tail
            memory[start] = (memory[start] | or_mask & head) ^ eor_mask & head
        return sizes

    def _paint_across_wrap(self, start: int, end: int, painted: bytes) -> None:
        resumed = (v.RAM_END - self._size & 0x7FFF) + (end & 7)
        for address in chain(range(start + 8, v.RAM_END, 8), range(resumed, end, 8)):
            self._memory[address] = painted[self._memory[address]]

    def stamp(self, shape: bytes, x: int, top: int, ink: Ink) -> int:
        """Paint a character's dots, from its top left. Returns how many were in the window."""
        hidden_left, hidden_right = max(0, self.left - x), max(0, x + 7 - self.right)
        visible = 0xFF >> hidden_left & 0xFF << min(8, hidden_right)
        first, shift = divmod(x, self.pixels_per_byte)
        drawn = 0
        for y, row in zip(range(top, top - 8, -1), shape, strict=True):
            if (dots := row & visible) and self.bottom <= y <= self.top:
                drawn += dots.bit_count()
                masks = spread(dots >> shift, self._bits)
                masks += spread(dots << 8 - shift & 0xFF, self._bits)[:1]
                for column, mask in enumerate(masks, first):
                    if mask:
                        self._paint(self._address(column, y), mask, ink)
        return drawn
