"""A BBC Micro Model B, as its hosts see it."""

import math
from collections.abc import Callable
from typing import TYPE_CHECKING, Self

import numpy as np
from numpy.typing import NDArray

from bbc import firmware, migration, snapshot
from bbc.board import Board
from bbc.cpu import HZ, Registers
from bbc.cpu.stepping import run_until
from bbc.mos import analogue, reset
from bbc.mos.filing import Filing
from bbc.mos.input import key_codes

if TYPE_CHECKING:
    from bbc.media import Disc, Tape

BASIC_SOCKET = 15
BREAK_KEY = "f12"


class Machine:
    """A machine that has just been switched on. Bad arguments raise ValueError.

    `cpu` is auto, fast or py65. `roms` fills other paged ROM sockets, by number.
    """

    aspect = 5 / 4
    finished = False
    stop_when: Callable[[int], bool] | None = None
    """`advance` asks it before each instruction, with its address, and ends there if it is true."""

    def __init__(
        self,
        *,
        cpu: str = "auto",
        basic_rom: bytes | None = None,
        font: bytes | None = None,
        tape: "Tape | None" = None,
        disc: "Disc | None" = None,
        real_tape: bool = False,
        roms: dict[int, bytes] | None = None,
    ) -> None:
        if not set(roms or ()) <= set(range(BASIC_SOCKET)):
            raise ValueError(f"the free ROM sockets are 0 to {BASIC_SOCKET - 1}")
        sockets = {socket: firmware.paged_rom(rom) for socket, rom in (roms or {}).items()}
        language = firmware.basic_rom() if basic_rom is None else basic_rom
        sockets[BASIC_SOCKET] = firmware.language_rom(language)
        self._wire(Board(cpu, firmware.os_rom(font), sockets, Filing(tape, disc, real_tape)))
        self._os.perform(reset.power_on)

    def _wire(self, board: Board) -> None:
        self._board, self._os = board, board.os
        self._heard = 0, 0  # the cycles that the last `advance` covered
        self._time = 0.0  # how far the host has asked to go; the 6502 stops a little after

    def snapshot(self) -> bytes:
        """Everything needed to carry on, ROMs and media included, at any moment."""
        return snapshot.encode(self._board.state())

    @classmethod
    def restore(cls, data: bytes, *, cpu: str = "auto") -> Self:
        version, state = snapshot.decode(data)
        machine = cls.__new__(cls)
        machine._wire(Board(cpu, bytes(firmware.ROM_SIZE), {}, Filing(None, None, False)))
        try:
            machine._board.restore(migration.from_version_1(state) if version == 1 else state)
        except (LookupError, TypeError, ValueError, OverflowError) as error:
            raise ValueError("this snapshot is damaged") from error
        machine._time = machine.cycles
        return machine

    def rewind(self, data: bytes) -> None:
        """Go back to a snapshot. The tape and disc stay in, with all that has been saved since."""
        earlier = self.restore(data, cpu=self.core)
        earlier.on_key_read = self.on_key_read
        earlier._os.filing.take_media_from(self._os.filing)
        self._wire(earlier._board)
        self._time = self.cycles

    @property
    def cycles(self) -> int:
        return self._os.now

    @property
    def cycles_since_first_key(self) -> int:
        """Counted from the first time that the machine waited for one."""
        return self.cycles - (self._os.typist.first_wait or 0)

    @property
    def registers(self) -> Registers:
        return self._board.cpu.registers

    @property
    def core(self) -> str:
        """fast or py65."""
        return self._board.cpu.name

    @property
    def memory(self) -> bytearray:
        """All 64K as the 6502 sees it, to read or to poke."""
        return self._board.memory

    @property
    def tape(self) -> "Tape":
        return self._os.filing.cassette.tape

    @property
    def disc(self) -> "Disc | None":
        return self._os.filing.disc

    def offer_blank_disc(self) -> "Disc":
        """Let *DISC work though there is no disc. Gives the disc that it will select."""
        self._os.filing.disc_on_request = True
        return self._os.filing.drives.disc

    @property
    def waiting(self) -> bool:
        """It waits for a key, without a time limit, and has none."""
        return self._os.waiting

    @property
    def pasting(self) -> bool:
        return bool(self._os.typist.pasted)

    @property
    def fault(self) -> str | None:
        """The last thing that a program needed and this machine lacks. It is on the screen too."""
        return self._board.fault

    @property
    def on_key_read(self) -> Callable[[int], None] | None:
        """Called with the code of each key, as the program takes it."""
        return self._os.on_key_read

    @on_key_read.setter
    def on_key_read(self, callback: Callable[[int], None] | None) -> None:
        self._os.on_key_read = callback

    def insert(self, *, tape: "Tape | None" = None, disc: "Disc | None" = None) -> None:
        """Change the tape or the disc. A first disc brings DFS with it, at the next BREAK."""
        self._os.filing.insert(tape, disc)
        if tape is not None:
            self._board.hardware.serial.wind_on()

    def press(self, key: str) -> None:
        """A character, or a name such as "return" or "f12". Any other key does nothing."""
        os = self._os
        if key == BREAK_KEY:
            os.typist.pasted.clear()
            self._board.cpu.reset()
            os.waiting = False
            os.perform(reset.press_break)
            return
        os.hardware.keyboard.press(key)
        os.waiting &= not os.hardware.keyboard.strokes
        if key == "escape":
            os.typist.pasted.clear()
        self._board.notice_keys()

    def release(self, key: str) -> None:
        self._board.hardware.keyboard.release(key)

    def joystick(self, right: float, down: float, fire: bool, number: int = 0) -> None:
        """Where joystick 0 or 1 is, from -1 to 1 each way, and whether its button is down."""
        if number not in (0, 1):
            raise ValueError("the joysticks are 0 and 1")
        self._board.hardware.analogue.move(number, right, down, fire)
        analogue.keep_converting(self._os)

    def click(self, x: int, y: int) -> None:
        """A Model B has no mouse."""

    def type(self, text: str) -> None:
        """Line up keys, of which one is handed over at each wait without a time limit."""
        self._os.typist.scripted.extend(key_codes(text))
        self._os.waiting &= not self._os.typist.scripted

    def paste(self, text: str) -> None:
        """Line up keys for any kind of read, INKEY too. Escape or BREAK drops what is left."""
        codes = key_codes(text.replace("\t", " ").replace("\N{NO-BREAK SPACE}", " "))
        self._os.typist.pasted.extend(code for code in codes if code < 0x80)
        self._os.waiting &= not self.pasting

    def advance(self, seconds: float) -> None:
        """Run for this much emulated time."""
        start = round(self._time)
        self._time += seconds * HZ
        self._heard = start, round(self._time)
        self._os.sound.chip.forget_before(start)
        board, deadline = self._board, round(self._time)
        if not self.stop_when:
            board.run_watched(deadline)
        elif run_until(self.stop_when, board.cpu, lambda: board.run_watched(deadline)):
            self._catch_up()

    def run_until_input(self, seconds: float) -> bool:
        """Run until the keys are used up and it waits for another. False if time ran out first."""
        os = self._os
        end = os.now + seconds * HZ
        while not os.waiting and (now := os.now) < end:
            self._board.run(math.ceil(min(end, now + 10 * HZ)), until_input=True)
            self._catch_up()
        return os.waiting

    def step(self, *, whole_wait: bool = False) -> None:
        """One instruction, or one cycle of a wait: with `whole_wait`, up to the next interrupt."""
        self._board.wakes_at = 0
        self._board.run(self.cycles + 1)
        if whole_wait:
            self._board.run(self._board.wakes_at)
        self._catch_up()

    def _catch_up(self) -> None:
        self._time, self._heard = (now := self._os.now), (0, 0)
        self._os.sound.chip.forget_before(now)

    def take_transcript(self) -> str:
        """The text printed since the last call, from the first wait for a key on."""
        text = self._os.transcript.take()
        return "" if self._os.typist.first_wait is None else text

    def frame(self) -> tuple[NDArray[np.uint8], NDArray[np.uint8]]:
        """Rows of colour numbers, and the red, green and blue of each number."""
        return self._board.hardware.video.frame(at_rest=self.waiting)

    def sound(self) -> NDArray[np.int16]:
        """The samples for the last `advance`, or none if it was silent."""
        return self._os.sound.samples(*self._heard)
