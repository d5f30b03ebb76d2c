"""The video circuit: the CRTC and ULA as the bus sees them, the vertical sync, and the picture.

Usually the picture is drawn from the registers and memory as they are when it is asked for. While
`follow` is in force, each field is noted as the beam draws it, with every change on its own line.
"""

from collections.abc import Callable
from dataclasses import asdict
from itertools import takewhile
from typing import Annotated, Any, Literal

import numpy as np
from msgspec import Meta
from numpy.typing import NDArray

from bbc.cpu import HZ
from bbc.devices.video import picture
from bbc.devices.video.crtc import (
    CURSOR,
    H_DISPLAYED,
    REGISTER_MASKS,
    TIMING_REGISTERS,
    Beam,
    Crtc,
)
from bbc.devices.video.picture import RAM_SIZE, Band, Blinking, Look, Pixels
from bbc.devices.video.ula import COLOUR, CONTROL, FAST_CLOCK, TELETEXT, Ula
from bbc.saved import Byte, Count, checked
from bbc.scheduler import Scheduler

Frame = tuple[Pixels, NDArray[np.uint8]]

PALETTE = np.array([[255 * (colour >> gun & 1) for gun in range(3)] for colour in range(8)], "u1")
PALETTE.flags.writeable = False

FIELD = HZ // 50  # cycles, in the standard modes
SELECT, DATA = 0, 1  # the CRTC's two addresses

_FOLLOWED_FOR = 6 * FIELD
_MID_LINE = 40  # cycles: a change before the middle of the picture counts for the whole line
_BUSY_RAM = 0x300  # the bytes below this change all the time, and are hardly ever shown
_TELETEXT_FLASH, _TELETEXT_DARK = 64, 16  # fields
_Sixteen = Annotated[bytes, Meta(min_length=16, max_length=16)]


class Video:
    def __init__(self, memory: bytearray, scheduler: Scheduler) -> None:
        self.crtc, self.ula = Crtc(), Ula()
        self.wrap_size = 0x5000
        """How far an address past the end of RAM steps back, for hardware scrolling."""
        self.fields = 0
        """Vertical syncs so far, which time the cursor and teletext's flashing."""
        self.on_sync: Callable[[], None] = lambda: None
        self.followed_until = -1
        self._memory, self._ram = memory, memoryview(memory)[:RAM_SIZE]
        self._scheduler, self._now = scheduler, scheduler.now
        self.alarm = scheduler.alarm(self._ring)
        self._rising = False
        self._edge_due = False  # otherwise the alarm is only to look further ahead
        self._edges: list[int] = []  # since the timing last changed
        self._period = 0  # once it is known to repeat
        self._bands: list[Band] | None = None  # of this field, if it was followed from the top
        self._past_fields: list[list[Band]] = []  # the last two, if both were followed
        self._photograph, self._photographed = b"", -2 * FIELD  # the RAM, and when it was last so
        self._frame: Frame = (np.zeros((0, 0), np.uint8), PALETTE)
        self._drawn_from: object = None
        self._lowest, self._seen = 0, b""  # the RAM shown; that below it changes all the time

    # The bus.

    def read_crtc(self, port: int) -> int:
        return self.crtc.read() if port == DATA else 0

    def write_crtc(self, port: int, value: int) -> None:
        if port == SELECT:
            self.crtc.selected = value & 0x1F
        else:
            self.follow()
            self.set_crtc(self.crtc.selected, value)

    def set_crtc(self, register: int, value: int) -> None:
        registers = self.crtc.registers
        if register < len(registers) and registers[register] != value & REGISTER_MASKS[register]:
            retimed = register in TIMING_REGISTERS
            self._before_change(retimed)
            registers[register] = value & REGISTER_MASKS[register]
            if retimed:
                self._retime()

    def write_ula(self, port: int, value: int) -> None:
        retimed = port == CONTROL and bool((value ^ self.ula.control) & FAST_CLOCK)
        self._before_change(retimed)
        if port == COLOUR:
            self.ula.set_palette(value)
        else:
            self.ula.control = value
        if retimed:
            self._retime()

    def poke_ula(self, port: int, value: int) -> None:
        """A write by a program, which may be timing it by the beam."""
        self.follow()
        self.write_ula(port, value)

    def set_wrap_size(self, size: int) -> None:
        self._before_change(False)
        self.wrap_size = size

    def _before_change(self, retimed: bool) -> None:
        now = self._now()
        if retimed or now < self.followed_until:
            self._scheduler.ring(now)
            self._catch_up(now)

    # The vertical sync.

    def time_sync_by(self, rising: bool) -> None:
        """Choose the edge at which `on_sync` is called."""
        if rising != self._rising:
            self._rising = rising
            self._catch_up(self._now())
            self._retime()

    @property
    def beat(self) -> int:
        """The cycles from one sync to the next, once they are known to repeat; or 0."""
        return self._period if self._edge_due else 0

    def pass_beats(self, count: int) -> None:
        """So many syncs have come, and have been answered."""
        self.fields += count
        self._scheduler.set(self.alarm, self._scheduler.due(self.alarm) + count * self._period)

    def _retime(self) -> None:
        self.crtc.character_cycles = 1 if self.ula.control & FAST_CLOCK else 2
        self._edges, self._period = [], 0
        self._scheduler.set(self.alarm, self._next_edge(self._now()))

    def _next_edge(self, now: int) -> int:
        edge = self.crtc.next_sync(now, self._rising, now + 2 * FIELD)
        self._edge_due = edge is not None
        return now + 2 * FIELD if edge is None else edge

    def _ring(self, due: int) -> int:
        if self._edge_due:
            self.fields += 1
            self.on_sync()
            if self._period:
                return due + self._period
            self._edges = edges = [*self._edges[-2:], due]
            if len(edges) == 3 and due - edges[1] == edges[1] - edges[0]:
                self._period = due - edges[1]
        self._catch_up(due)
        return self._next_edge(due)

    # The beam.

    def follow(self) -> None:
        """Note what the beam draws for the next few fields."""
        now = self._now()
        if now >= self.followed_until:
            self._catch_up(now)
            self._bands, self._past_fields = None, []
        self.followed_until = now + _FOLLOWED_FOR

    def photograph(self) -> None:
        """The lines drawn since the last call show the memory as it is now.

        While the memory stays the same, that need not be noted until it changes.
        """
        now, then, self._photographed = self._now(), self._photographed, self._now()
        if now - then <= FIELD:
            if self._memory.startswith(memoryview(self._photograph)[_BUSY_RAM:], _BUSY_RAM):
                return
            self._develop(then)
        self._photograph = self._ram.tobytes()
        self._develop(now)

    def _develop(self, until: int) -> None:
        self._catch_up(until)
        for bands in [*self._past_fields[-1:], self._bands or []]:
            for band in takewhile(lambda band: band.ram is None, reversed(bands)):
                band.ram = self._photograph

    def _catch_up(self, now: int) -> None:
        beam, until = self.crtc.beam, now - _MID_LINE
        if beam.time > until:
            return
        if self._period and (pairs := (until - beam.time) // (2 * self._period) - 2) > 0:
            skipped = pairs * 2 * self._period  # the counters repeat every two fields
            beam.time += skipped
            beam.sync_start += skipped
            beam.sync_end += skipped
        field = beam.field
        strips = self.crtc.run(until)
        if now >= self.followed_until:
            return
        look = self._look() if strips else None
        for strip in strips:
            if strip.field != field:
                field = strip.field
                self._end_field()
            if self._bands is not None and look:
                self._bands.append(Band(strip, look))
        if beam.field != field:
            self._end_field()

    def _end_field(self) -> None:
        if self._bands is not None:
            self._past_fields = [*self._past_fields[-1:], self._bands]
        self._bands = []

    def _look(self) -> Look:
        crtc = self.crtc
        return Look(
            crtc.columns,
            crtc.registers[H_DISPLAYED],
            crtc.lines_per_row,
            crtc.cycles_after_sync,
            self.ula.control,
            bytes(self.ula.palette),
            self.wrap_size,
        )

    # The picture.

    def frame(self, at_rest: bool = False) -> Frame:
        """Physical colours 0-7 and their RGB: the same object until the picture changes.

        `at_rest` says that nothing is being drawn, so the memory as it is now is the best guide.
        """
        crtc, ula = self.crtc, self.ula
        lit = not ula.control & TELETEXT or self.fields % _TELETEXT_FLASH >= _TELETEXT_DARK
        cursor_lines = crtc.cursor_lines(self.fields)
        if (bands := self._followed_field(at_rest)) is not None:
            self._drawn_from = None
            self._show(bands, Blinking(crtc.address(CURSOR), cursor_lines, lit))
            return self._frame
        settings = bytes(crtc.registers), ula.appearance(), self.wrap_size, cursor_lines, lit
        if settings != self._drawn_from or not self._memory.startswith(self._seen, self._lowest):
            look = self._look()
            bands = [Band(strip, look) for strip in crtc.steady_field()]
            self._show(bands, Blinking(crtc.address(CURSOR), cursor_lines, lit))
            self._drawn_from, self._lowest = settings, picture.lowest_shown(bands)
            self._seen = self._ram[self._lowest :].tobytes()
        return self._frame

    def _followed_field(self, at_rest: bool) -> list[Band] | None:
        """The last whole field, if it shows more than the present registers and memory would."""
        if self._now() >= self.followed_until:
            return None
        self._catch_up(self._now())
        fields = self._past_fields
        if len(fields) == 2 and all(map(picture.is_split, fields)):
            return fields[-1]
        if fields and not at_rest and any(band.ram for band in fields[-1]):
            return fields[-1]
        return None

    def _show(self, bands: list[Band], blinking: Blinking) -> None:
        pixels = picture.draw(bands, self._look(), blinking, self._ram)
        if not np.array_equal(pixels, self._frame[0]):
            self._frame = (pixels, PALETTE)

    # Snapshots.

    def state(self) -> dict[str, Any]:
        self._catch_up(self._now())
        return {
            "crtc": bytes(self.crtc.registers),
            "selected": self.crtc.selected,
            "beam": asdict(self.crtc.beam),
            "control": self.ula.control,
            "palette": bytes(self.ula.palette),
            "wrap_size": self.wrap_size,
            "fields": self.fields,
        }

    def restore(self, state: dict[str, Any]) -> None:
        registers = zip(checked(state["crtc"], _Sixteen), REGISTER_MASKS, strict=True)
        self.crtc.registers[:] = (value & mask for value, mask in registers)
        self.crtc.selected = checked(state["selected"], Byte)
        self.crtc.beam = checked(state["beam"], Beam)
        self.ula.control = checked(state["control"], Byte)
        self.ula.palette[:] = checked(state["palette"], _Sixteen)
        self.wrap_size = checked(state["wrap_size"], Literal[0x2000, 0x2800, 0x4000, 0x5000])
        self.fields = checked(state["fields"], Count)
        if abs(self.crtc.beam.time - self._now()) > FIELD:
            raise ValueError("the beam is not where the clock says")
        self._retime()
