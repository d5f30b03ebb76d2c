"""The system VIA, with what hangs on its ports: the latch, the keyboard and the sound chip."""

from functools import partial

from bbc.devices.analogue import AnaloguePort
from bbc.devices.keyboard import KeyboardMatrix
from bbc.devices.sound_chip import Chip
from bbc.devices.via import CA1, CA1_RISING, CA2, CB1, IFR, PCR, Via
from bbc.devices.video import Video
from bbc.saved import Byte
from bbc.scheduler import IrqLine, Scheduler

# Port B's low three bits choose an output of the latch, and the next bit is its new level.
SOUND_IDLE, SPEECH_READ, SPEECH_WRITE, AUTO_SCAN, WRAP_LOW, WRAP_HIGH = range(6)  # then two lamps
HIGH = 8
WRAP_SIZES = 0x4000, 0x2000, 0x5000, 0x2800
KEY_DOWN = 0x80  # on port A, for the key that the other bits choose
_FIRST_BUTTON = 4  # on port B, low while it is pressed
_CA2_OUTPUT = 0x08


class SystemVia(Via):
    """CA1 is the vertical sync, CA2 a key, and CB1 the end of a conversion."""

    latch: Byte = 0xFF

    def __init__(
        self,
        scheduler: Scheduler,
        irq: IrqLine,
        keyboard: KeyboardMatrix,
        sound_chip: Chip,
        video: Video,
        analogue: AnaloguePort,
    ) -> None:
        super().__init__(scheduler, irq)
        self._keyboard, self._sound_chip = keyboard, sound_chip
        self._video, self._analogue = video, analogue
        self._key_found = False
        self._sound_byte: int | None = None  # the last that the chip took, while it still listens
        keyboard.on_change = self._scan
        video.on_sync = partial(self.signal, CA1)
        analogue.on_converted = partial(self.signal, CB1)

    def restore(self, state: dict[str, object]) -> None:
        super().restore(state)
        self._video.time_sync_by(rising=bool(self.pcr & CA1_RISING))
        self._sound_byte = None if self.latch >> SOUND_IDLE & 1 else self._pins_a()

    def contents(self) -> object:
        return super().contents(), self.latch

    # A game may come here a million times a minute, and `super` is slow.

    def read(self, register: int) -> int:
        if register == IFR:  # which is how a program waits for the beam
            self._video.follow()
        return Via.read(self, register)

    def write(self, register: int, value: int) -> None:
        Via.write(self, register, value)
        if register == PCR:
            self._video.time_sync_by(rising=bool(value & CA1_RISING))
        if self._keyboard.down:
            self._scan()

    def _scan(self) -> None:
        """The keyboard scans itself over and over, so the flag comes back while a key is down."""
        scanning = self.latch >> AUTO_SCAN & 1
        found = self._keyboard.any_down(None if scanning else Via._pins_a(self) & 0x0F)
        if found and (scanning or not self._key_found) and not self.pcr & _CA2_OUTPUT:
            self.signal(CA2)
        self._key_found = found

    def _pins_a(self) -> int:
        pins = self.output_a | self.direction_a ^ 0xFF
        if self.latch >> AUTO_SCAN & 1 or pins & ~KEY_DOWN in self._keyboard.down:
            return pins
        return pins & ~KEY_DOWN

    def _pins_b(self) -> int:
        return super()._pins_b() & ~(self._analogue.buttons << _FIRST_BUTTON)

    def _ports_written(self) -> None:
        pins = self.output_b | self.direction_b ^ 0xFF
        output = pins % HIGH
        self.latch = self.latch & ~(1 << output) | (pins & HIGH) >> 3 << output
        if output in (WRAP_LOW, WRAP_HIGH):
            self._video.set_wrap_size(WRAP_SIZES[self.latch >> WRAP_LOW & 3])
        if self.latch >> SOUND_IDLE & 1:
            self._sound_byte = None
        elif (byte := self.output_a | self.direction_a ^ 0xFF) != self._sound_byte:
            self._sound_byte = byte
            self._sound_chip.write(self._now(), byte)
